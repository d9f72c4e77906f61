import { isUtf8 } from "node:buffer";
import fc from "fast-check";
import { URL as StandardUrl } from "whatwg-url";
import * as core from "../../src/core";
import { isTracker } from "../../src/core/query/is-tracker";
import { ourPlace, standardPlace, unmendedWebText } from "./oracle";

const { read, PART } = core;
fc.configureGlobal({ seed: 2027, numRuns: 400 });

const word = fc.stringMatching(/^[a-z][a-z0-9]{0,5}$/);
const text = fc.string({
  unit: fc.oneof(fc.constantFrom(..." %+&=#?/~*;aA2F"), fc.string({ unit: "binary", minLength: 1, maxLength: 1 })),
});
const plainText = text.filter((value) => !/\p{Cc}/u.test(value));
const filledText = plainText.filter((value) => value.trim() !== "");
const host = fc
  .tuple(
    word.filter((name) => name !== "www"),
    fc.constantFrom("com", "co.uk", "de", "рф"),
  )
  .map((labels) => labels.join("."));
const pair = fc.tuple(
  fc.oneof(word, fc.constantFrom("utm_source", "GCLID", "_ga", "ref")),
  fc.oneof(word, plainText.map(core.encode), fc.constant("a+b%E9")),
);
const link = fc
  .record({
    scheme: fc.constantFrom("https://", "HTTP://", ""),
    host,
    path: fc.array(word, { maxLength: 3 }),
    pairs: fc.array(pair, { maxLength: 5 }),
    separator: fc.constantFrom("&", "&amp;"),
    fragment: fc.constantFrom("", "#top", "#/a?b=c"),
  })
  .map(({ scheme, host, path, pairs, separator, fragment }) => {
    const query = pairs.map((parts) => parts.join("=")).join(separator);
    return `${scheme}${host}/${path.join("/")}${query && "?"}${query}${fragment}`;
  });

function otherParts(cell: core.CellValue) {
  return [PART.scheme, PART.host, PART.port, PART.path, PART.fragment].map((part) => part.get(read(cell), false));
}

function writtenPairs(cell: core.CellValue): string[] {
  return read(cell)
    .query.split(/&(?:amp;)?/)
    .filter(Boolean);
}

test("a web URL that needed no mending has the Standard's host and port", () => {
  const urls = fc.webUrl({
    authoritySettings: { withIPv4: true, withIPv4Extended: true, withIPv6: true, withPort: true, withUserInfo: true },
    withQueryParameters: true,
    withFragments: true,
  });
  let compared = 0;
  fc.assert(
    fc.property(urls, (url) => {
      const reading = read(url);
      const unmended = unmendedWebText(reading);
      if (unmended === undefined) return;
      compared++;
      expect(ourPlace(reading)).toEqual(standardPlace(unmended));
    }),
  );
  expect(compared).toBeGreaterThan(250);
});

test("CLEAN is idempotent, and removes trackers and nothing else", () => {
  fc.assert(
    fc.property(link, (url) => {
      const cleaned = core.clean(read(url));
      expect(core.clean(read(cleaned))).toBe(cleaned);
      expect(otherParts(cleaned)).toEqual(otherParts(url));
      expect(writtenPairs(cleaned)).toEqual(writtenPairs(url).filter((written) => !isTracker(written.split("=")[0]!)));
    }),
  );
});

test("PARAM reads back what SETPARAM set, and nothing else changes", () => {
  const name = fc.oneof(
    fc.constantFrom("ref", "utm_source"),
    filledText.map((value) => value.trim()),
  );
  fc.assert(
    fc.property(link, name, filledText, (url, name, value) => {
      const edited = core.setParameters(read(url), core.settingsOf([name], [value]));
      const others = (cell: string) =>
        writtenPairs(cell).filter(
          (written) => core.decodeForm(written.split("=")[0]!).toLowerCase() !== name.toLowerCase(),
        );
      expect(core.parameterValue(read(edited), name, core.ALL_INSTANCES)).toBe(value);
      expect(otherParts(edited)).toEqual(otherParts(url));
      expect(others(edited)).toEqual(others(url));
    }),
  );
});

describe("KEY", () => {
  const piece = filledText.filter((value) => value !== "." && value !== "..");
  const page = fc.record({
    host,
    path: fc.array(piece, { maxLength: 3 }),
    pairs: fc.uniqueArray(
      fc.tuple(
        word.filter((name) => !isTracker(name)),
        plainText,
      ),
      { selector: ([name]) => name, maxLength: 3 },
    ),
  });
  type Page = typeof page extends fc.Arbitrary<infer Value> ? Value : never;
  const habits = fc.array(fc.boolean(), { minLength: 9, maxLength: 9 });

  function spell({ host, path, pairs }: Page, habits: boolean[] = []): string {
    const [secure, www, shouting, port, slash, reversed, tracked, anchored, overEscaped] = habits;
    const escape = (value: string) =>
      overEscaped ? Buffer.from(value).toString("hex").replace(/../g, "%$&") : core.encode(value);
    const query = pairs.map(([name, value]) => `${escape(name)}=${escape(value)}`);
    if (reversed) query.reverse();
    if (tracked) query.push("utm_source=x");
    const site = `${www ? "www." : ""}${shouting ? host.toUpperCase() : new StandardUrl(`http://${host}`).host}`;
    const origin = secure ? `https://${site}${port ? ":443" : ""}` : `http://${site}${port ? ":80" : ""}`;
    return `${origin}${path.map((name) => `/${escape(name)}`).join("")}${slash ? "/" : ""}?${query.join("&")}${anchored ? "#top" : ""}`;
  }
  const keyOf = (url: string) => core.keyOf(read(url), "url");

  test("is equal across spellings of one page", () => {
    fc.assert(
      fc.property(page, habits, (page, habits) => void expect(keyOf(spell(page, habits))).toBe(keyOf(spell(page)))),
    );
  });

  test("differs when a page is changed in one place", () => {
    fc.assert(
      fc.property(page, piece, piece, (page, a, b) => {
        fc.pre(a !== b);
        const variants: Page[] = [
          page,
          { ...page, host: `a.${page.host}` },
          ...[[a], [b], [a, b], [`${a}/${b}`]].map((more) => ({ ...page, path: [...page.path, ...more] })),
          ...[a, b, `${a}&_y=${b}`].map((value): Page => ({ ...page, pairs: [...page.pairs, ["_x", value]] })),
          { ...page, pairs: [...page.pairs, ["_x", a], ["_y", b]] },
        ];
        expect(new Set(variants.map((variant) => keyOf(spell(variant)))).size).toBe(variants.length);
      }),
    );
  });
});

test("DECODE undoes ENCODE", () => {
  fc.assert(fc.property(plainText, (value) => void expect(core.decodeForm(core.encode(value))).toBe(value)));
});

test("DECODE loses no byte of any run of escapes", () => {
  const bytesOf = (value: string) =>
    Buffer.concat(
      value
        .split(/(%[\da-f]{2})/)
        .map((piece, index) => (index % 2 ? Buffer.from(piece.slice(1), "hex") : Buffer.from(piece))),
    );
  const byte = fc.oneof(fc.integer({ min: 0x80, max: 0xbf }), fc.nat(0xff)).filter((value) => value !== 0x25);
  fc.assert(
    fc.property(fc.array(byte), (bytes) => {
      const escaped = Buffer.from(bytes).toString("hex").replace(/../g, "%$&");
      expect([...bytesOf(core.decode(escaped))]).toEqual(bytes);
    }),
    { numRuns: 3_000 },
  );
});

test("DECODE reads a run of bytes above %7F if all of it is UTF-8, and otherwise none of it", () => {
  const character = fc
    .integer({ min: 0xa0, max: 0x10ffff })
    .map((code) => [...Buffer.from(String.fromCodePoint(code))]);
  const stray = fc.array(fc.integer({ min: 0xa0, max: 0xff }), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(fc.array(fc.oneof(character, character, stray), { maxLength: 3 }), (pieces) => {
      const bytes = Buffer.from(pieces.flat());
      const escaped = bytes.toString("hex").replace(/../g, "%$&");
      expect(core.decode(escaped)).toBe(isUtf8(bytes) ? bytes.toString() : escaped);
    }),
    { numRuns: 3_000 },
  );
});

test("REFANG undoes DEFANG, which leaves no working link to find", () => {
  const bareLink = fc.tuple(
    fc.constantFrom("https://", "HTTP://", "www."),
    host,
    fc.constantFrom("", "/a", ":81/?b=1"),
  );
  const sentence = fc.array(
    fc.oneof(
      word,
      bareLink.map((parts) => parts.join("")),
      fc.ipV4(),
      fc.ipV6(),
    ),
  );
  fc.assert(
    fc.property(sentence, fc.constantFrom(" ", ", ", ". ", "\n"), (words, separator) => {
      const original = words.join(separator);
      expect(core.findLinks(core.defang(original)).filter((link) => core.refang(link) === link)).toEqual([]);
      expect(core.refang(core.defang(original))).toBe(original);
    }),
  );
});

describe("RESOLVE", () => {
  test("agrees with the Standard on ordinary links", () => {
    const path = fc
      .array(fc.oneof(word, fc.constantFrom(".", "..", "", "%2e%2E")), { maxLength: 5 })
      .map((pieces) => pieces.join("/"));
    const ending = fc.constantFrom("", "?q=1", "?", "#f", "?a/../b#c/../d");
    const base = fc.tuple(fc.constantFrom("https://a.com/", "http://u:p@a.com:81/"), path, ending);
    const reference = fc.tuple(
      fc.constantFrom("", "./", "/a/", "//b.org/", "https://c.net/"),
      path.filter((value) => !value.startsWith("//")),
      ending,
    );
    fc.assert(
      fc.property(base, reference, (baseParts, linkParts) => {
        const [page, href] = [baseParts.join(""), linkParts.join("")];
        expect(core.resolve(read(page), href)).toBe(new StandardUrl(href, page).href);
      }),
    );
  });

  // RFC 3986, section 5.4, as "reference result" against http://a/b/c/d;p?q, with "~" for that base's "http://a".
  const RFC_EXAMPLES = `g:h g:h | g ~/b/c/g | ./g ~/b/c/g | g/ ~/b/c/g/ | /g ~/g | //g http://g | ?y ~/b/c/d;p?y
    g?y ~/b/c/g?y | #s ~/b/c/d;p?q#s | g#s ~/b/c/g#s | g?y#s ~/b/c/g?y#s | ;x ~/b/c/;x | g;x ~/b/c/g;x
    g;x?y#s ~/b/c/g;x?y#s | "" ~/b/c/d;p?q | . ~/b/c/ | ./ ~/b/c/ | .. ~/b/ | ../ ~/b/ | ../g ~/b/g | ../.. ~/
    ../../ ~/ | ../../g ~/g | ../../../g ~/g | ../../../../g ~/g | /./g ~/g | /../g ~/g | g. ~/b/c/g. | .g ~/b/c/.g
    g.. ~/b/c/g.. | ..g ~/b/c/..g | ./../g ~/b/g | ./g/. ~/b/c/g/ | g/./h ~/b/c/g/h | g/../h ~/b/c/h
    g;x=1/./y ~/b/c/g;x=1/y | g;x=1/../y ~/b/c/y | g?y/./x ~/b/c/g?y/./x | g?y/../x ~/b/c/g?y/../x
    g#s/./x ~/b/c/g#s/./x | g#s/../x ~/b/c/g#s/../x | http:g http:g`;

  test.each(RFC_EXAMPLES.split(/\s*[|\n]\s*/).map((example) => example.split(" ")))(
    "gives the RFC's %s",
    (href, result) => {
      expect(core.resolve(read("http://a/b/c/d;p?q"), href!.replace('""', ""))).toBe(result!.replace("~", "http://a"));
    },
  );
});

test("UNWRAP takes off ten layers and no more", () => {
  const wrap = (url: string, layers: number): string =>
    layers === 0 ? url : wrap(`https://www.google.com/url?q=${core.encode(url)}`, layers - 1);
  expect(core.unwrap(read(wrap("https://example.com/?a=%20", 10)))).toBe("https://example.com/?a=%20");
  expect(core.unwrap(read(wrap("https://example.com", 11)))).toBe(wrap("https://example.com", 1));
});
