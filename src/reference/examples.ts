import type { CellValue } from "../core";

/** One cell, or a range as its rows. */
export type Cells = CellValue | CellValue[][];

export interface Example {
  /** Null is an argument left out. */
  args: (Cells | null)[];
  result: Cells;
}

const SHOP = "https://www.shop.example.co.uk:8443/men/running%20shoes?size=9&utm_source=news#reviews";
const PAGE = "https://www.Example.com/Caf%C3%A9/?utm_source=news&b=2&a=1#top";

/** By function id. The pane runs the first of each on the selected cell, so that one shows the plainest use. */
export const EXAMPLES: Readonly<Record<string, readonly [Example, ...Example[]]>> = {
  SCHEME: [
    { args: ["HTTPS://example.com"], result: "https" },
    { args: ["example.com"], result: "" },
  ],
  HOST: [
    { args: ["https://www.example.co.uk/about"], result: "www.example.co.uk" },
    { args: ["WWW.EXAMPLE.COM/About", true], result: "example.com" },
  ],
  DOMAIN: [
    { args: ["https://shop.example.co.uk/cart"], result: "example.co.uk" },
    { args: ["jane@mail.example.com"], result: "example.com" },
    { args: ["alice.github.io", true], result: "alice.github.io" },
  ],
  SUBDOMAIN: [{ args: ["https://www.shop.example.co.uk"], result: "www.shop" }],
  SITENAME: [{ args: ["https://www.example.co.uk"], result: "example" }],
  SUFFIX: [{ args: ["https://www.example.co.uk"], result: "co.uk" }],
  PORT: [{ args: ["example.com:8080/status"], result: 8080 }],
  ORIGIN: [{ args: ["www.example.com/blog/post?id=7"], result: "https://www.example.com" }],
  PATH: [
    { args: ["https://example.com/men/shoes?size=9"], result: "/men/shoes" },
    { args: ["example.com/Annual%20Report.pdf", true], result: "/Annual Report.pdf" },
  ],
  QUERY: [{ args: ["https://example.com/?q=red+shoes&page=2#top"], result: "q=red+shoes&page=2" }],
  FRAGMENT: [{ args: ["https://example.com/help#returns"], result: "returns" }],
  SEGMENT: [
    { args: ["example.com/men/shoes/trail", 1], result: "men" },
    { args: ["example.com/men/running%20shoes/", -1], result: "running shoes" },
    { args: ["example.com/men/shoes/trail"], result: [["men", "shoes", "trail"]] },
  ],
  PARAM: [
    { args: ["example.com/?utm_source=spring%20news", "utm_source"], result: "spring news" },
    { args: ["example.com/?zip=00731&page=2", [["zip", "page", "lang"]], "none"], result: [["00731", "2", "none"]] },
    { args: ["example.com/?size=S&size=M", "size", null, 0], result: "S, M" },
  ],
  PARAMS: [
    {
      args: ["example.com/?q=red+shoes&page=2"],
      result: [
        ["q", "red shoes"],
        ["page", "2"],
      ],
    },
    {
      args: [[["example.com/?a=1"], ["example.org/?b=2"]], true],
      result: [
        [1, "a", "1"],
        [2, "b", "2"],
      ],
    },
  ],
  PARAMSJSON: [
    { args: ["example.com/?q=red+shoes&page=2"], result: '{"q":"red shoes","page":"2"}' },
    { args: ["example.com/?size=S&size=M&page=2", "size"], result: '{"size":["S","M"]}' },
  ],
  PARTS: [
    { args: ["https://www.example.com/men?size=9", "domain,path,query"], result: [["example.com", "/men", "size=9"]] },
    {
      args: [SHOP, "domain,/2,?utm_source", true],
      result: [
        ["domain", "/2", "?utm_source"],
        ["example.co.uk", "running shoes", "news"],
      ],
    },
  ],
  COUNTBY: [
    {
      args: [[["www.example.com/a"], ["example.org"], ["example.com/b"]]],
      result: [
        ["example.com", 2],
        ["example.org", 1],
      ],
    },
    {
      args: [[["/blog/a"], ["/shop/b"], ["/blog/c"]], "/1", [[5], [40], [10]]],
      result: [
        ["shop", 40],
        ["blog", 15],
      ],
    },
  ],
  ISVALID: [
    { args: ["example.com/about"], result: true },
    { args: ["report.pdf"], result: false },
    { args: ["example.com/about", "scheme"], result: false },
  ],
  CHECK: [
    { args: ["http://www,example.com"], result: "Invalid host" },
    { args: ["https://example.com/#top?utm_source=news"], result: "UTM tags after #" },
    { args: ["https://example.com"], result: "" },
  ],
  CLEAN: [
    { args: ["https://example.com/?id=7&utm_source=news&gclid=x1"], result: "https://example.com/?id=7" },
    { args: ["https://example.com/?id=7&sort=new&page=2", "*", "id"], result: "https://example.com/?id=7" },
  ],
  SETPARAM: [
    {
      args: ["https://example.com/sale#top", "utm_source", "spring news"],
      result: "https://example.com/sale?utm_source=spring%20news#top",
    },
    { args: ["example.com/?page=1", [["page", "lang"]], [["2", "de"]]], result: "example.com/?page=2&lang=de" },
  ],
  KEY: [
    { args: [PAGE], result: "example.com/Café?a=1&b=2" },
    { args: [PAGE, "page"], result: "example.com/Café" },
    { args: [PAGE, "path"], result: "/Café" },
    { args: ["https://m.facebook.com/Acme/about", "site"], result: "facebook.com/acme" },
  ],
  BESTMATCH: [
    {
      args: ["https://www.example.com/blog/hello", [["example.com"], ["example.com/blog"], ["/shop"]]],
      result: "example.com/blog",
    },
  ],
  RESOLVE: [{ args: ["https://example.com/blog/2024/post", "../about"], result: "https://example.com/blog/about" }],
  UNWRAP: [
    { args: ["https://www.google.com/url?q=https%3A%2F%2Fexample.com%2Fsale"], result: "https://example.com/sale" },
  ],
  FINDALL: [
    { args: ["See example.com/faq, or https://example.org."], result: [["example.com/faq", "https://example.org"]] },
    { args: ["Write to jo@example.com or visit www.example.net!", 1], result: "www.example.net" },
  ],
  REFERRER: [
    { args: ["https://www.google.de/"], result: "Search" },
    { args: ["https://t.co/abc", "name"], result: "X" },
  ],
  ENCODE: [{ args: ["fish & chips"], result: "fish%20%26%20chips" }],
  DECODE: [
    { args: ["caf%C3%A9%20cr%C3%A8me"], result: "café crème" },
    { args: ["red+shoes", true], result: "red shoes" },
  ],
  DEFANG: [{ args: ["Blocked https://example.com/a.html"], result: "Blocked hxxps://example[.]com/a.html" }],
  REFANG: [{ args: ["hxxps://example[.]com/a.html"], result: "https://example.com/a.html" }],
};

export function examplesOf(id: string): readonly Example[] {
  return EXAMPLES[id] ?? [];
}
