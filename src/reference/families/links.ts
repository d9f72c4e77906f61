import { WRAPPERS } from "../../core";
import type { Family } from "../family";

export const family: Family = {
  examples: {
    RESOLVE: [{ args: ["https://example.com/blog/2024/post", "../about"], result: "https://example.com/blog/about" }],
    REPAIR: [
      { args: ["www.Example.com/Annual Report.pdf"], result: "https://www.example.com/Annual%20Report.pdf" },
      { args: ["htp://example.com/sale&utm_source=news"], result: "http://example.com/sale?utm_source=news" },
      { args: ["Our site: example.org/shop (new)"], result: "https://example.org/shop" },
    ],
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
    REPAIR:
      "It adds `https://`, mends a mistyped scheme, puts the host in lower case, encodes spaces, turns `&amp;` into `&`, and takes the one link out of the text around it. UTM tags after `&` with no `?`, after a second `?` or after `#` move into the query. All else stays as written. It gives empty text rather than guess: for several links, a relative link, a file name or an unknown domain ending, and for email addresses, defanged links and scripts. It does not open the link, so it cannot tell whether the page exists.",
    UNWRAP: `It takes off up to 10 layers, and knows a wrapper by its real host: ${Object.keys(WRAPPERS).join(", ")}. Any other cell comes back unchanged, as does a wrapper on a sender's own domain. Short links such as \`bit.ly\` and Mimecast's links do not hold their destination, so they stay. A defanged wrapper gives a defanged destination.`,
    FINDALL:
      "Punctuation and markup around a link are left out, and a defanged link stays defanged. Email addresses are not links. Nor are `photos.zip`, `setup.py` and `today.It`, unless they have a scheme, `www.`, a port or a path. Chinese, Japanese or Korean words straight after a `/` or `=` count as part of the link.",
    DEFANG:
      "It finds links as `URL.FINDALL` does. A name such as `update.zip` is defanged only when it is alone on its line.",
    REFANG:
      "It understands `hxxp` in any case, `[:]`, `[://]`, and `.`, `dot`, `@` or `at` in any brackets, with or without spaces around them. `jane at example dot com` is read only when it is the whole cell.",
  },
};
