/** The trie in which tldts keeps the Public Suffix List. It offers no other way to list the rules. */
interface Trie {
  nodeFlags: Uint8Array;
  edgeStart: Uint16Array;
  edgeLength: Uint8Array;
  edgeChild: Uint16Array;
  labelText: string;
  rulesRoot: number;
}

const ICANN_FLAG = 1;

/** The rules of the list's ICANN section, each as its labels from the last to the first. */
export function publicRules(): string[][] {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- the file has no declarations beside it
  const trie = require("tldts/dist/cjs/src/data/trie") as Trie;
  let offset = 0;
  const labels = Array.from(trie.edgeLength, (length) => trie.labelText.slice(offset, (offset += length)));
  const rules: string[][] = [];
  const visit = (node: number, rule: string[]): void => {
    if (trie.nodeFlags[node]! & ICANN_FLAG) rules.push(rule);
    for (let edge = trie.edgeStart[node]!; edge < trie.edgeStart[node + 1]!; edge++) {
      visit(trie.edgeChild[edge]!, [...rule, labels[edge]!]);
    }
  };
  visit(trie.rulesRoot, []);
  // Each international rule is there in ASCII too.
  return rules.filter((rule) => /^[ -~]+$/.test(rule.join("")));
}
