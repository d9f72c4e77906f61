import type { Family } from "../family";

export const family: Family = {
  examples: {
    TARGET: [{ args: ["https://example.com/shop"], result: "https://example.com/shop" }],
  },
  notes: {
    TARGET: [
      "Point it at the cell itself: where A2 shows “Our shop” and links to `https://example.com/shop`, `=URL.TARGET(A2)` gives that address, and `=URL.DOMAIN(URL.TARGET(A2))` its domain. Text, or another function's result, comes back as it is, and so does the caption of a link to a place in the workbook.",
      "It also reads `=HYPERLINK(address, caption)` where the address is text, a cell, or those joined by `&`. Any other formula that hides an address behind a caption gives `#VALUE!`.",
      "It recalculates when the cell's contents change. Changing only the link does not count: press Ctrl+Alt+F9, or enter the formula again.",
      "One call reads at most 10,000 filled cells, all in this workbook. For a longer column, split it in the pane and tick the `address` part. It never changes the workbook.",
    ].join(" "),
  },
};
