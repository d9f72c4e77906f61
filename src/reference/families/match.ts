import { hostsOf, PLATFORMS } from "../../core";
import type { Family } from "../family";
import { code, codeList, table } from "../markdown-table";

const PAGE = "https://www.Example.com/Caf%C3%A9/?utm_source=news&b=2&a=1#top";

export const family: Family = {
  examples: {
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
    CLOSEST: [
      {
        args: ["/blog/2019/pump-guide.html", [["/guides/fan-guide/"], ["/guides/pump-guide/"]]],
        result: "/guides/pump-guide/",
      },
    ],
    ACCOUNT: [{ args: ["https://uk.linkedin.com/company/Acme/jobs"], result: "acme" }],
    ITEMID: [{ args: ["https://youtu.be/Ab3dEf6hIj9?t=4"], result: "Ab3dEf6hIj9" }],
  },
  notes: {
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

Shared hosts, besides those in the Public Suffix List: ${codeList(PLATFORMS.flatMap(hostsOf))}.`,
    BESTMATCH:
      "A site covers its subdomains. Only whole labels and whole folders match, so `example.com/blog` does not cover `notexample.com` or `/blogger`. The longer site wins, then the longer folder. Letter case, `www.`, the scheme, the port and any parameters are ignored.",
  },
};
