// Usage: npm run fuzz -- [COUNT] [SEED]
import { fuzz } from "./fuzz";

const [count = 10_000_000, seed = 1] = process.argv.slice(2).map(Number);
console.log(`${count} cells of seed ${seed} passed. Comparisons reached:`, fuzz(seed, count));
