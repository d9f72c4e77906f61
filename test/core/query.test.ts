import fc from "fast-check";
import { clean, decode, parameterValue, read, setParameters, settingsOf } from "../../src/core";
import { isTracker, trackerTestFor } from "../../src/core/query/is-tracker";
import { SITE_TRACKERS } from "../../src/core/query/trackers";

fc.configureGlobal({ seed: 2027, numRuns: 400 });

function textOf(...pieces: string[]) {
  return fc.string({ unit: fc.constantFrom(...pieces), minLength: 1, maxLength: 12 });
}

test("a site's own trackers go on each of its hosts, and stay on any other", () => {
  for (const [hosts, names] of Object.entries(SITE_TRACKERS)) {
    for (const name of names.replaceAll("*", "x").split(" ")) {
      const listed = hosts.replaceAll("*", "co.uk").split(" ");
      expect([name, listed.filter((host) => !trackerTestFor(read(host))(name))]).toEqual([name, []]);
      expect([name, isTracker(name), trackerTestFor(read(`${listed[0]}.example.com`))(name)]).toEqual([
        name,
        false,
        false,
      ]);
    }
  }
});

test("CLEAN is idempotent wherever the marks and trackers fall", () => {
  const rest = textOf("?", "&", "#", "/", " ", "a=1", "gclid=1", "si=1", "mkt_tok=1", "unsub", "X-Amz-Signature=1");
  fc.assert(
    fc.property(rest, (text) => {
      const cleaned = clean(read(`https://youtu.be/a${text}`));
      expect(clean(read(cleaned))).toBe(cleaned);
    }),
  );
});

test("no value, however like a placeholder, spills into another parameter or the fragment", () => {
  const value = textOf("{", "}", "{{", "}}", "%%", "%", "*|", "|*", "ifmobile:", "name", "&", "#", "=", '"', "\n", "é");
  fc.assert(
    fc.property(
      value.filter((text) => text.trim() !== ""),
      (text) => {
        const link = read(setParameters(read("a.com/?q=1&z=2#top"), settingsOf(["q"], [text])));
        expect([parameterValue(link, "z"), link.fragment]).toEqual(["2", "top"]);
        expect(decode(link.query)).toBe(`q=${text}&z=2`);
      },
    ),
  );
});
