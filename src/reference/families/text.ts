import type { Family } from "../family";

export const family: Family = {
  examples: {
    ENCODE: [{ args: ["fish & chips"], result: "fish%20%26%20chips" }],
    DECODE: [
      { args: ["caf%C3%A9%20cr%C3%A8me"], result: "café crème" },
      { args: ["red+shoes", true], result: "red shoes" },
    ],
  },
  notes: {
    ENCODE: "Everything but `A-Z a-z 0-9 - . _ ~` is encoded, as UTF-8.",
    DECODE:
      "It never fails and invents nothing. A run of codes that is not UTF-8 as a whole, or a code for a control character, stays as written. The old `%u20AC` form is read too.",
  },
};
