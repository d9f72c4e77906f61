import { SITE_TRACKERS, TRACKERS } from "../../core";
import type { Family } from "../family";
import { codeList, table } from "../markdown-table";

function namesTable(heading: string, lists: Record<string, string>, label = (key: string): string => key): string {
  return table(
    [heading, "Parameters"],
    Object.entries(lists).map(([key, names]) => [label(key), codeList(names.split(" "))]),
  );
}

export const family: Family = {
  examples: {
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
    CLEAN: [
      { args: ["https://example.com/?id=7&utm_source=news&gclid=x1"], result: "https://example.com/?id=7" },
      { args: ["https://youtu.be/Ab3dEf6hIj9?si=Zx81kQw0&t=42"], result: "https://youtu.be/Ab3dEf6hIj9?t=42" },
      { args: ["https://example.com/?id=7&sort=new&page=2", "*", "id"], result: "https://example.com/?id=7" },
    ],
    SETPARAM: [
      {
        args: ["https://example.com/sale#top", "utm_source", "spring news"],
        result: "https://example.com/sale?utm_source=spring%20news#top",
      },
      { args: ["example.com/?page=1", [["page", "lang"]], [["2", "de"]]], result: "example.com/?page=2&lang=de" },
      {
        args: ["{lpurl}", "utm_source,utm_term", "google,{keyword}"],
        result: "{lpurl}?utm_source=google&utm_term={keyword}",
      },
    ],
  },
  notes: {
    PARAM:
      'A name matches its exact spelling first, and otherwise any letter case. `?utm_source` means `utm_source`, here and wherever a parameter is named. Values are always text, so `007` and long ids stay whole. An ad\'s tracking template may start with `{lpurl}`. For parameters after a `#`, use `=URL.PARAM(URL.FRAGMENT(A2), "id")`.',
    CLEAN: `A cell that is not a web address comes back unchanged. Names ignore case. Parameters after a \`?\` inside the fragment are cleaned too.

The link keeps working: a signed link (S3, CloudFront, Google Cloud, Azure) loses only what you name in \`also_remove\`, and \`mkt_tok\` and \`elq\` stay on an email's web-view, preference and unsubscribe pages.

These are removed everywhere:

${namesTable("From", TRACKERS)}

These are removed only on their own sites:

${namesTable("Site", SITE_TRACKERS, (hosts) => codeList(hosts.split(" ")))}`,
    SETPARAM: `A parameter that is already there is changed where it stands, and its repeats go. One address with several rows of values gives several links. Several names in one text need as many values, in a row of cells or in one text with commas between.

Placeholders that an ad platform or a mail tool fills in stay as written, and the text around them is encoded: ${codeList(["{keyword}", "{{campaign.name}}", "%%name%%", "*|UNIQID|*", "${GDPR}", "%EMAIL%"])}. \`{lpurl}\` may stand for the address.

Some versions of Excel pass an empty cell as 0, so the number 0 counts as blank for a UTM tag and in a column of text. To set it there, write \`"0"\`.`,
  },
};
