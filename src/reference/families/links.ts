import { WRAPPERS } from "../../core";
import type { Family } from "../family";

export const family: Family = {
  examples: {
    RESOLVE: [{ args: ["https://example.com/blog/2024/post", "../about"], result: "https://example.com/blog/about" }],
    UNWRAP: [
      { args: ["https://www.google.com/url?q=https%3A%2F%2Fexample.com%2Fsale"], result: "https://example.com/sale" },
    ],
    FINDALL: [
      { args: ["See example.com/faq, or https://example.org."], result: [["example.com/faq", "https://example.org"]] },
      { args: ["Write to jo@example.com or visit www.example.net!", 1], result: "www.example.net" },
    ],
    DEFANG: [{ args: ["Blocked https://example.com/a.html"], result: "Blocked hxxps://example[.]com/a.html" }],
    REFANG: [{ args: ["hxxps://example[.]com/a.html"], result: "https://example.com/a.html" }],
  },
  notes: {
    RESOLVE:
      "It follows RFC 3986, as browsers do, so a link such as `www.example.com` with no scheme is a file beside the page. An empty link cell gives empty text.",
    UNWRAP: `It takes off up to 10 layers, and knows a wrapper by its real host: ${Object.keys(WRAPPERS).join(", ")}. Any other cell comes back unchanged. Short links such as \`bit.ly\` do not hold their destination, so they stay.`,
    FINDALL: "Punctuation that ends a sentence is left out. Email addresses are not links.",
    REFANG: "It understands `hxxp` in any case, `[.]`, `(.)`, `{.}`, `[dot]`, `[:]`, `[://]` and `[@]`.",
  },
};
