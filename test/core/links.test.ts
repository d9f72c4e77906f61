import fc from "fast-check";
import { defang, findingOf, findLinks, read, refang, repair, resolve, unwrap } from "../../src/core";

const RUNS = { seed: 11, numRuns: 300 };

const word = fc.stringMatching(/^[a-g][a-g\d]{0,6}$/);
const host = fc
  .tuple(fc.constantFrom("", "www.", "shop."), word, fc.constantFrom(".com", ".co.uk", ".de"))
  .map((parts) => parts.join(""));
const link = fc
  .tuple(
    fc.constantFrom("https://", "http://"),
    host,
    fc.constantFrom("", ":8080"),
    fc.constantFrom("", "/", "/a/b.html", "/a_(b)", "/a?b=1&c=2,3", "/?a=1#top", "/1990–91"),
  )
  .map((parts) => parts.join(""));
const markup = fc.constantFrom(
  ...["@", "(@)", "<@|the page>", "[the page](@)", "[@|the page]", "**@**", "_@_", "`@`", '"@"', "'@'", "@.", "@,"],
  ...["请看@。", "「@」", "@を見て", "@\\n", "@_x000D_", "@&nbsp;", "<p>@</p>"],
);

test("FINDALL gives back the links that were put into any markup", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(link, markup)), (items) => {
      const text = items.map(([address, around]) => around.replace("@", address)).join(" and ");
      expect(findLinks(text)).toEqual(items.map(([address]) => address));
    }),
    RUNS,
  );
});

test("FINDALL finds international hosts however many there are", () => {
  const hosts = Array.from({ length: 300 }, (_, index) => `bücher${index}.${index % 2 ? "de" : "рф"}`);
  expect(findLinks(hosts.join(" é.é "))).toEqual(hosts);
});

test("DEFANG changes nothing a second time, and REFANG undoes it", () => {
  const address = fc.oneof(
    link,
    host,
    host.map((name) => `jo.lee@${name}`),
  );
  fc.assert(
    fc.property(fc.array(address, { minLength: 1 }), fc.constantFrom(" ", ", ", "\n"), (addresses, separator) => {
      const text = addresses.join(separator);
      const defanged = defang(text);
      expect(defanged).not.toMatch(/http|@[^\]]|\.(?:com|uk|de)\b/);
      expect(defang(defanged)).toBe(defanged);
      expect(refang(defanged)).toBe(text);
    }),
    RUNS,
  );
});

test("only REFANG makes a defanged link clickable", () => {
  fc.assert(
    fc.property(link, markup, (address, around) => {
      const defanged = defang(address);
      const wrapper = defang(`https://www.google.com/url?q=${encodeURIComponent(address)}`);
      expect(findLinks(around.replace("@", defanged))).toEqual([defanged]);
      expect(repair(read(around.replace("@", defanged)))).toBe("");
      expect(unwrap(read(wrapper))).toBe(defanged);
      expect(resolve(read("https://example.com"), defanged)).toBe(defanged);
      expect(findingOf(read(resolve(read(defanged), "../a")))).toBe("Defanged");
    }),
    RUNS,
  );
});

test("REPAIR leaves a sound link alone, and puts misplaced tags where a browser finds them", () => {
  fc.assert(
    fc.property(link, fc.constantFrom("?", "&", "#", "&amp;"), word, (address, joint, source) => {
      expect(repair(read(address))).toBe(address);
      const repaired = repair(read(`${address.replace(/#.*/, "")}/${joint}utm_source=${source}&utm_medium=email`));
      const { searchParams, host: repairedHost } = new URL(repaired);
      expect([searchParams.get("utm_source"), searchParams.get("utm_medium")]).toEqual([source, "email"]);
      expect(repairedHost).toBe(new URL(address).host);
      expect(repair(read(repaired))).toBe(repaired);
    }),
    RUNS,
  );
});
