export interface Random {
  below(limit: number): number;
  pick<Item>(items: readonly Item[]): Item;
}

/** A 32-bit linear congruential generator, read from its high bits: quick enough for ten million URLs. */
export function seededRandom(seed: number): Random {
  let state = seed;
  const below = (limit: number): number => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return { below, pick: (items) => items[below(items.length)]! };
}
