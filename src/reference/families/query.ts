import { TRACKERS } from "../../core";
import type { Family } from "../family";
import { codeList, table } from "../markdown-table";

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
      { args: ["https://example.com/?id=7&sort=new&page=2", "*", "id"], result: "https://example.com/?id=7" },
    ],
    SETPARAM: [
      {
        args: ["https://example.com/sale#top", "utm_source", "spring news"],
        result: "https://example.com/sale?utm_source=spring%20news#top",
      },
      { args: ["example.com/?page=1", [["page", "lang"]], [["2", "de"]]], result: "example.com/?page=2&lang=de" },
    ],
  },
  notes: {
    PARAM:
      'A name matches its exact spelling first, and otherwise any letter case. Values are always text, so `007` and long ids stay whole. For parameters after a `#`, use `=URL.PARAM(URL.FRAGMENT(A2), "id")`.',
    CLEAN: `A cell that is not a web address comes back unchanged. Names ignore case. These are removed:

${table(
  ["From", "Parameters"],
  Object.entries(TRACKERS).map(([owner, names]) => [owner, codeList(names)]),
)}`,
    SETPARAM:
      "A parameter that is already there is changed where it stands, and its repeats go. One address with several rows of values gives several links.",
  },
};
