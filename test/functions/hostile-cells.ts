import { MAX_CELL_LENGTH } from "../../src/core";

const STARTS = ["", "https://", "https://example.com/", "https://example.com/?", "hxxps://example[.]com/"];
const RUNS = [
  ...". / \\ @ % %E9 %C3%A9 & &amp; = ? # : ( [ { < \" ' - _ * a 1 é a. a/ a& a= a@ a: 1. a, ../ (a) [.] :: a-".split(
    " ",
  ),
  ..."http:// www. utm_ xn--a. a.com, a@b. gclid=1& a=1& %u0041 %2F \\/ [a] \ud800 \u0301".split(" "),
  " ",
  "\u200b",
  "a ",
  "a.b ",
  "a.com ",
  "http://a ",
  "1::1 ",
];

function filled(start: string, run: string, end = "x"): string {
  return (start + run.repeat(MAX_CELL_LENGTH)).slice(0, MAX_CELL_LENGTH - end.length) + end;
}

function differentWords(word: (index: number) => string): string {
  return Array.from({ length: MAX_CELL_LENGTH / 4 }, (_, index) => word(index))
    .join(" ")
    .slice(0, MAX_CELL_LENGTH);
}

function nestedWrappers(): string {
  let link = `https://example.com/${"a%20".repeat(800)}`;
  for (let layer = 0; layer < 12; layer++) link = `https://www.google.com/url?q=${encodeURIComponent(link)}`;
  return link.slice(0, MAX_CELL_LENGTH);
}

/** Cells of the greatest length that Excel allows, made to find quadratic time and deep recursion. */
export const HOSTILE_CELLS: string[] = [
  ...STARTS.flatMap((start) => RUNS.map((run) => filled(start, run))),
  filled("", "https://web.archive.org/web/1/"),
  filled("https://urldefense.com/v3/__https://a.com/", "__;*"),
  filled("https://facebook.com/", "a.ph"),
  filled("a.com", "_x000D_", "_x000D_"),
  filled("[a](https://a.com/", "(a)", ")"),
  filled("[a](https://a.com/", "a(", ")"),
  filled("https%253A%252F%252Fa.com", "%252F"),
  filled("", "a ", "<a@b.com>"),
  filled("a#hxxp://a[.]com/", "a [.] ", "#"),
  nestedWrappers(),
  differentWords((index) => `${String.fromCharCode(0x4e00 + index)}.é`),
  differentWords((index) => `\u0301${String.fromCharCode(0x4e00 + index)}.a`),
  differentWords((index) => `${index}::1::`),
  `?${differentWords((index) => index.toString(36))
    .replaceAll(" ", "&")
    .slice(1)}`,
];

/** A call of each function on a cell, with other arguments that make it do its work. */
export const HOSTILE_ARGUMENTS: Record<string, unknown[]> = {
  PARAM: [[["a"]], null, 0],
  PARAMSJSON: [[["a,b"]]],
  PARTS: [[["domain,unicode_host,file,depth,params,check,site_key,/-1,/2:,locale,host_type,utm_check"]]],
  CLEAN: [[["*a*a*a*b"]]],
  SETPARAM: [[["a"]], [["1"]]],
  BESTMATCH: [[["example.com/a/a"], ["a.a"]]],
  CLOSEST: [[["/a/a"], ["/x-1"]], 0],
  RESOLVE: [[["../x"]]],
};
