import { PARTS, PATH_PLATFORMS, REFERRERS, SUBDOMAIN_PLATFORMS, TRACKERS, WRAPPERS } from "../core";
import { code, table } from "./markdown-table";

export const RULES_FOR_ALL = `- **One cell or a range.** Give a whole column, as in \`=URL.DOMAIN(A2:A5000)\`, and the results spill down. That is much faster than filling a formula down. Inside an Excel table, which cannot spill, use one formula a row.
- **Two ranges** combine as in Excel's own formulas: equal shapes pair up, and a column against a row gives a grid.
- **A cell that is not a web address** gives empty text and never stops the other rows. [URL.CHECK](#check) says why. A cell that holds an error gives that error, in its own row.
- **A wrong argument** gives \`#VALUE!\`. Hover over the cell's error mark to see what is allowed.
- **A list** is a range, or text with commas between the entries. Keywords ignore case.
- **Nothing is fetched.** No formula opens a link or sends a cell anywhere.`;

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

function codeList(words: readonly string[]): string {
  return words.map(code).join(", ");
}

/** What a function's one-line description has no room for, in Markdown, by function id. */
export const NOTES: Readonly<Record<string, string>> = {
  DOMAIN:
    "Domains follow the Public Suffix List. IP addresses and names without a dot, such as `localhost`, have none.",
  ORIGIN: "It has no user name or password and no default port. A missing scheme is taken to be `https`.",
  PARAM:
    'A name matches its exact spelling first, and otherwise any letter case. Values are always text, so `007` and long ids stay whole. For parameters after a `#`, use `=URL.PARAM(URL.FRAGMENT(A2), "id")`.',
  PARTS: table(
    ["Part", "Meaning"],
    [
      ...PARTS.map(({ name, description }) => [code(name), description]),
      [code("?name"), "That parameter, as URL.PARAM gives it"],
      [codeList(["/1", "/-1"]), "That piece of the path, as URL.SEGMENT gives it"],
    ],
  ),
  COUNTBY:
    "Any part of [URL.PARTS](#parts) can be counted. Blank cells are skipped; others without the part count as `(none)` or `(not a URL)`. Words among the weights, such as their heading, add nothing.",
  CHECK: `The first of these that applies:

${table(
  ["Finding", "Example", "Is the cell still read?"],
  FINDINGS.map(([finding, cell, isRead]) => [finding, code(cell), isRead]),
)}`,
  CLEAN: `A cell that is not a web address comes back unchanged. Names ignore case. These are removed:

${table(
  ["From", "Parameters"],
  Object.entries(TRACKERS).map(([owner, names]) => [owner, codeList(names)]),
)}`,
  SETPARAM:
    "A parameter that is already there is changed where it stands, and its repeats go. One address with several rows of values gives several links.",
  KEY: `A key is not a link. People delete rows by keys, so when in doubt two keys stay different.

${table(
  ["Level", "What it keeps"],
  [
    [
      code("url"),
      "The host without `www.`, an unusual port, the path without a final `/`, the parameters other than tracking ones in order of name, and a fragment that starts with `!` or `/`. Needless codes such as `%41` are decoded. Outside the web, as in `zoommtg://`, the scheme too",
    ],
    [code("page"), "The same without the parameters"],
    [code("path"), "The path alone, so that full addresses join with the page paths of an analytics export"],
    [
      code("site"),
      "The domain or, on a shared platform, the account. A platform's link that shows no account keeps its `url` key",
    ],
  ],
)}

\`~\` and \`*\` are written \`%7E\` and \`%2A\`, because VLOOKUP and COUNTIF take them as wildcards. An email address, a link without a host and any other text are their own key, trimmed; at \`site\` an email address gives its domain.

Platforms that give out subdomains, besides those in the Public Suffix List: ${codeList(SUBDOMAIN_PLATFORMS)}. Platforms that give out paths, and link shorteners: ${codeList(PATH_PLATFORMS.flatMap(({ hosts }) => hosts))}.`,
  BESTMATCH:
    "A site covers its subdomains. Only whole labels and whole folders match, so `example.com/blog` does not cover `notexample.com` or `/blogger`. The longer site wins, then the longer folder. Letter case, `www.`, the scheme, the port and any parameters are ignored.",
  RESOLVE:
    "It follows RFC 3986, as browsers do, so a link such as `www.example.com` with no scheme is a file beside the page. An empty link cell gives empty text.",
  UNWRAP: `It takes off up to 10 layers, and knows a wrapper by its real host: ${Object.keys(WRAPPERS).join(", ")}. Any other cell comes back unchanged. Short links such as \`bit.ly\` do not hold their destination, so they stay.`,
  FINDALL: "Punctuation that ends a sentence is left out. Email addresses are not links.",
  REFERRER: `\`(direct)\` and \`-\` are Direct. Country sites and Android app ids count, and the most specific host wins. Any other site is a Referral, named by its domain.

${table(
  ["Type", "Names"],
  Object.entries(REFERRERS).map(([type, sources]) => [type, Object.keys(sources).join(", ")]),
)}`,
  ENCODE: "Everything but `A-Z a-z 0-9 - . _ ~` is encoded, as UTF-8.",
  DECODE: "It never fails. A code that is not valid UTF-8, or that stands for a control character, stays as written.",
  REFANG: "It understands `hxxp` in any case, `[.]`, `(.)`, `{.}`, `[dot]`, `[:]`, `[://]` and `[@]`.",
};
