import { isAscii } from "../../src/core/read/international";
import { REFUSED, type Outcome } from "./suites";

interface Difference {
  reason: string;
  /** Exactly this many cases must still differ for this reason. */
  count: number;
  covers(outcome: Outcome): boolean;
}

function refusedFor(flaw: string, input = /^/): Difference["covers"] {
  return (outcome) => outcome.ours === REFUSED && outcome.reading.flaw === flaw && input.test(outcome.input);
}

const STRICTER_HOST = "a host has only letters, digits, - and _ in non-empty labels, and at most 253 characters";

/** Where the reader departs from a standard on purpose. It may give no host, but another only by mending a slip. */
export const DIFFERENCES = {
  "URL Standard": [
    {
      reason: "an unknown scheme needs //, or every note with a colon would be a URL",
      count: 43,
      covers: ({ ours, theirs, input }) =>
        ours === REFUSED && theirs === "" && /^[a-z-]+:(?!\/\/)./i.test(input) && !/^(?:data|about):/.test(input),
    },
    { reason: "a scheme alone is not a URL", count: 2, covers: refusedFor("Not a URL", /^[a-z]+:$/) },
    {
      reason: "a line break, or a space before the host ends, makes several words",
      count: 13,
      covers: refusedFor("several words"),
    },
    { reason: STRICTER_HOST, count: 11, covers: refusedFor("Invalid host") },
  ],
  "International hosts": [
    { reason: STRICTER_HOST, count: 12, covers: refusedFor("Invalid host", /\.\.|[=<>]|.{254}/) },
    {
      reason: "Node 20, unlike today's browsers, refuses these characters",
      count: 3,
      covers: (outcome) => refusedFor("Invalid host")(outcome) && !isAscii(outcome.input),
    },
    {
      reason: "a space after the scheme is a slip",
      count: 1,
      covers: ({ input, ours }) => /^https:\/\/\s/.test(input) && ours === "lookout.net:443",
    },
  ],
  "Form encoding": [
    {
      reason: "an escape that is not UTF-8 stays as written, where the Standard loses it to U+FFFD",
      count: 5,
      covers: ({ ours, theirs }) => ours.replace(/%[c-f][\da-f]/gi, "\ufffd") === theirs,
    },
  ],
  "Public Suffix List": [
    {
      reason: "a suffix of two or more labels, such as gov.uk, is its own domain",
      count: 11,
      covers: ({ input, ours, theirs }) => theirs === "" && ours === input,
    },
  ],
  "Real lists": [
    {
      reason: "of two schemes the inner one counts",
      count: 3,
      covers: ({ input, ours, theirs }) => theirs.startsWith("www.http") && input.includes(`://${ours.split(":")[0]}/`),
    },
    { reason: STRICTER_HOST, count: 54, covers: refusedFor("Invalid host") },
    { reason: "with no scheme, a host needs a known ending", count: 1, covers: refusedFor("Unknown domain ending") },
  ],
} satisfies Record<string, Difference[]>;
