import { REFERRERS } from "../../core";
import type { Family } from "../family";
import { table } from "../markdown-table";

export const family: Family = {
  examples: {
    REFERRER: [
      { args: ["https://www.google.de/"], result: "Search" },
      { args: ["https://t.co/abc", "name"], result: "X" },
    ],
  },
  notes: {
    REFERRER: `\`(direct)\` and \`-\` are Direct. Country sites and Android app ids count, and the most specific host wins. Any other site is a Referral, named by its domain.

${table(
  ["Type", "Names"],
  Object.entries(REFERRERS).map(([type, sources]) => [type, Object.keys(sources).join(", ")]),
)}`,
  },
};
