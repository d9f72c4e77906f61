import { PARTS } from "../../core";
import type { Family } from "../family";
import { code, codeList, table } from "../markdown-table";

const SHOP = "https://www.shop.example.co.uk:8443/men/running%20shoes?size=9&utm_source=news#reviews";

const FINDINGS = [
  ["More than one URL", "example.com, www.example.org", "no"],
  ["Text around the URL", "see www.example.com", "no"],
  ["Invalid port", "http://example.com:99999", "no"],
  ["Invalid host", "http://www,example.com", "no"],
  [
    "Unknown domain ending",
    "https://example.con",
    "yes, but not if only a known ending could make it an address, as with report.pdf",
  ],
  ["Not a URL", "n/a", "no"],
  ["Defanged", "hxxps://example[.]com", "yes, unless strict; a link made from it stays defanged"],
  ["No host", "/shop?page=2", "its path, query and fragment"],
  ["Email address", "jane@example.com", "its user and host"],
  ["No scheme", "example.com", "said only when strict, and then no"],
  ["Mistyped scheme", "http//example.com", "yes, unless strict"],
  ["Contains spaces", "example.com/Annual Report.pdf", "yes, unless strict"],
  ["No domain ending", "http://none", "yes"],
  ["Contains a password", "https://jane:secret@example.com", "yes"],
  ["Contains a user name", "https://example.com@example.org", "yes"],
  ["Mixed alphabets in host", "https://ex\u0430mple.com", "yes"],
  ["URL inside the path", "https://example.com/a,https://example.org", "yes"],
  ["UTM tags without ?", "https://example.com/sale&utm_source=news", "yes"],
  ["UTM tags after a second ?", "https://example.com/?id=7?utm_source=news", "yes"],
  ["UTM tags after #", "https://example.com/#top?utm_source=news", "yes"],
  ["Repeated UTM tag", "https://example.com/?utm_source=a&utm_source=b", "yes"],
] as const;

/** Each finding with a cell that has it, for the test that holds the reference to the product. */
export const FINDING_EXAMPLES = FINDINGS.map(([finding, cell]) => ({ finding, cell }));

export const family: Family = {
  examples: {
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
    PARTS: [
      {
        args: ["https://www.example.com/men?size=9", "domain,path,query"],
        result: [["example.com", "/men", "size=9"]],
      },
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
  },
  notes: {
    DOMAIN:
      "Domains follow the Public Suffix List. IP addresses and names without a dot, such as `localhost`, have none.",
    ORIGIN: "It has no user name or password and no default port. A missing scheme is taken to be `https`.",
    PARTS: table(
      ["Part", "Meaning"],
      [
        ...PARTS.map(({ name, description }) => [code(name), description]),
        [code("?name"), "That parameter, as URL.PARAM gives it"],
        [codeList(["/1", "/-1"]), "That piece of the path, as URL.SEGMENT gives it"],
        [
          codeList(["/1:2", "/2:", "/1:-2"]),
          "Those pieces, as a path: the first two, all from the second, all but the last",
        ],
      ],
    ),
    COUNTBY:
      "Any part of [URL.PARTS](#parts) can be counted. Cells without the part count as `(none)` or `(not a URL)`. Blank cells are skipped, unless they have a weight: that goes to `(blank)`, so that the totals add up to the column's. Words among the weights, such as their heading, add nothing. An amount stored as text, such as `1,234`, `1.234` or `1 200 kr`, is refused, and an error is the total of its own group.",
    CHECK: `The first of these that applies:

${table(
  ["Finding", "Example", "Is the cell still read?"],
  FINDINGS.map(([finding, cell, isRead]) => [finding, code(cell), isRead]),
)}`,
  },
};
