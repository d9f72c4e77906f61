import { DEFAULT_MIN_SCORE, hostsOf, PLATFORMS, type Platform } from "../../core";
import type { Family } from "../family";
import { code, codeList, table } from "../markdown-table";

const PAGE = "https://www.Example.com/Caf%C3%A9/?utm_source=news&b=2&a=1#top";
const NEW_PAGES = [["/guides/fan-guide/"], ["/guides/pump-guide/"], ["/company/about-us/"]];

function hostsWhere(isWanted: (platform: Platform) => unknown): string {
  return codeList(PLATFORMS.filter(isWanted).flatMap(hostsOf).sort());
}

export const family: Family = {
  examples: {
    KEY: [
      { args: [PAGE], result: "example.com/Café?a=1&b=2" },
      { args: [PAGE, "page"], result: "example.com/Café" },
      { args: [PAGE, "path"], result: "/Café" },
      { args: ["https://m.facebook.com/Acme/about", "site"], result: "facebook.com/acme" },
      { args: ["Bobs.Bakery@gmail.com", "site"], result: "bobs.bakery@gmail.com" },
    ],
    BESTMATCH: [
      {
        args: ["https://www.example.com/blog/hello", [["example.com"], ["example.com/blog"], ["/shop"]]],
        result: "example.com/blog",
      },
      { args: ["https://example.com/files/report.PDF", "/states/*/cities, *.pdf"], result: "*.pdf" },
      { args: ["http://203.0.113.9/login", "203.0.0.0/16, 203.0.113.0/24"], result: "203.0.113.0/24" },
    ],
    ACCOUNT: [
      { args: ["https://uk.linkedin.com/company/Acme/jobs"], result: "acme" },
      { args: ["https://acme.substack.com/p/hello"], result: "acme" },
      { args: ["@Acme"], result: "acme" },
    ],
    ITEMID: [
      { args: ["https://youtu.be/Ab3dEf6hIj9?t=4"], result: "Ab3dEf6hIj9" },
      { args: ["https://www.amazon.co.uk/Tea-Pot/dp/B000000001/ref=sr_1_1"], result: "B000000001" },
    ],
    CLOSEST: [
      { args: ["https://old.example.com/blog/pump-guide.html", NEW_PAGES], result: "/guides/pump-guide/" },
      {
        args: ["/help/pump-guides", NEW_PAGES, 0.5, true],
        result: [["/guides/pump-guide/", 0.62, "/guides/fan-guide/"]],
      },
    ],
  },
  notes: {
    KEY: `A key is not a link. People delete rows by keys, so when in doubt two keys stay different.

${table(
  ["Level", "What it keeps"],
  [
    [
      code("url"),
      "The host without `www.`, an unusual port, the path without a final `/`, the parameters in order of name, and a fragment that starts with `!` or `/`. Trackers and session ids such as `PHPSESSID` and `;jsessionid=` are left out, and needless codes such as `%41` are decoded. Outside the web, as in `zoommtg://`, it keeps the scheme too",
    ],
    [code("page"), "The same without the parameters"],
    [code("path"), "The path alone, so that full addresses join with the page paths of an analytics export"],
    [
      code("site"),
      "The domain or, on a shared host, the account. A link on a shared host that shows no account keeps its `url` key. On any host, a first folder such as `/~ann` or `/@ann` is an account",
    ],
  ],
)}

Except at \`path\`, a YouTube video is \`youtube.com/watch?v=\` and its id, however it is linked. \`~\` and \`*\` are written \`%7E\` and \`%2A\`, because VLOOKUP and COUNTIF take them as wildcards. An email address, a link without a host and any other text are their own key, trimmed. At \`site\` an email address gives its domain, unless that is a free-mail or internet provider's.

About ${Math.round(PLATFORMS.flatMap(hostsOf).length / 100) * 100} hosts count as shared, besides the hosting services in the Public Suffix List: the platforms listed under [URL.ACCOUNT](#account), and other social networks, directories, review and map sites, marketplaces, app stores, job boards, code hosts, document, form, booking, event and donation services, link shorteners and mail providers. A small directory or a local provider may be missing, so look at the largest groups before you delete rows.`,
    BESTMATCH: `${table(
      ["Entry", "Covers"],
      [
        ["`example.com`, `.edu`", "The site and its subdomains"],
        [
          "`domain:example.com`, `0.0.0.0 example.com`, `||example.com^`, `example[.]com`",
          "The same, as disavow files, hosts files, ad filters and threat reports write it",
        ],
        ["`example.com/blog`, `/blog`, `/blog/*`", "The folder and all below it, on that site or on any"],
        ["`/states/*/cities`", "Any one folder in place of the `*`"],
        ["`*.pdf`, `/files/*-draft.docx`", "Files whose names end so, at any depth"],
        ["`example.com/get?id=7`, `?debug`", "Links that have those parameters, among any others"],
        ["`203.0.113.0/24`, `2001:db8::/32`, `203.0.113.5-9`, `203.0.*`", "The IP addresses in the range"],
        ["`jane@example.com`", "That email address"],
      ],
    )}

Only whole labels and whole folders match, so \`example.com/blog\` does not cover \`notexample.com\` or \`/blogger\`. The longer site or narrower range wins, then the deeper path, then a name over a \`*\`, then more parameters, then the earlier entry. Letter case, \`www.\`, the scheme and the port are ignored.

The entry comes back as written. Headings, lines that start with \`#\`, \`;\`, \`!\` or \`//\`, and comments after an entry are skipped. An entry that is meant as a pattern and cannot be read, such as a regular expression, \`/blog*\` or an ad filter's exception, gives a \`#VALUE!\` that names it, so that a block list never reports all clear by mistake.`,
    ACCOUNT: `The result is in lower case, even for an id such as a YouTube channel's, so use it to compare accounts and not to build links. The same name on two platforms may be two owners: \`URL.KEY(A2, "site")\` keeps the platform too.

Accounts are read from the path on ${hostsWhere(({ handle, id, parameter }) => handle ?? id ?? parameter)}.

They are read from the subdomain on the hosting services in the Public Suffix List, such as \`github.io\`, and on ${hostsWhere(({ hasTenants }) => hasTenants)}.`,
    ITEMID:
      "It knows YouTube, Vimeo, TikTok, Instagram, X, Amazon, eBay, Etsy, Google Drive and Docs, and the stores of Apple, Google Play, Microsoft, Chrome and Steam, each only on its own hosts. The id is text in its own letter case, so Excel does not round a long one. A short link that hides the id, such as `amzn.to`, gives empty text.",
    CLOSEST: `It compares the words of the path and the values of parameters. Rare words and the page's own name count most. Letter case, accents, endings such as \`.html\` and English plurals count for little or nothing, and the host only settles a tie. A page is preferred for a page, and a download or an image for one of those. It sees addresses, not content, so it cannot find a page whose address kept no word.

The same path scores 1. A close runner-up lowers the score, by half if it is as close, because the choice is then a guess. On real redirect maps over nine in ten answers at the default of ${DEFAULT_MIN_SCORE} were right. Use 0 to get a suggestion for every address that has anything in common with a page, and check the low scores.

With \`details\`, a row holds the page, its score and the runner-up. Below \`min_score\` the first is empty, and the third is the page that fell short. Cells of \`pages\` that hold neither an address nor a path starting with \`/\` are skipped.`,
  },
};
