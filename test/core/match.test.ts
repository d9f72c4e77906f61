import fc from "fast-check";
import { accountOf, hostsOf, hostTypeOf, keyOf, PageIndex, PatternIndex, PLATFORMS, read } from "../../src/core";
import { seededRandom } from "../fuzz/random";

fc.configureGlobal({ seed: 2027, numRuns: 300 });

describe("shared hosts", () => {
  const places = PLATFORMS.flatMap(hostsOf);
  const siteKey = (cell: string) => keyOf(read(cell), "site");

  test("none is listed twice, where one entry would hide the other", () => {
    expect(places.filter((place, index) => places.indexOf(place) !== index)).toEqual([]);
  });

  test.each(["/OWNER", "/search/OWNER", "/index.php?id=OWNER", "/?id=OWNER"])("%s keeps owners apart", (shape) => {
    const link = (place: string, owner: string) =>
      `https://${place.replace("*", "de")}${shape.replace("OWNER", owner)}`;
    expect(places.filter((place) => siteKey(link(place, "ann")) === siteKey(link(place, "bob")))).toEqual([]);
  });

  test("each platform with tenants names them", () => {
    const hosts = PLATFORMS.filter(({ hasTenants }) => hasTenants).flatMap(hostsOf);
    expect(hosts.filter((host) => accountOf(read(`https://acme.${host.replace("*", "de")}/x`)) !== "acme")).toEqual([]);
  });
});

test.each([
  ["Own domain", "example.com jo@example.com jo@facebook.com google.com acme.uk.com gmail.example.com"],
  ["Free mail", "jo@gmail.com gmail.com mailto:jo@yahoo.co.uk http://jo@nc.rr.com https://mail.yahoo.com"],
  ["Platform", "facebook.com/acme acme.myshopify.com alice.github.io google.de/maps/x members.aol.com/acme"],
  ["Short link", "bit.ly/x https://t.co/x vm.tiktok.com/x maps.app.goo.gl/x"],
  ["IP address", "192.0.2.7 172.32.0.1 [2001:db8::1] http://[::ffff:8.8.8.8]"],
  [
    "Private network",
    "10.0.0.1 172.31.0.1 192.168.1.1 127.0.0.1 169.254.0.9 http://0x7f.1 [::1] [fd00::1] [fe80::1] " +
      "http://[::ffff:10.0.0.1] localhost:3000 http://intranet printer.local",
  ],
  ["", "n/a /about tel:123 zoom://join android-app://com.acme"],
])("the host type is %j", (type, cells) => {
  expect(cells.split(" ").filter((cell) => hostTypeOf(read(cell)) !== type)).toEqual([]);
});

describe("PatternIndex", () => {
  test("gives positions in the list, ties, and the entries that it cannot read", () => {
    const index = new PatternIndex(["Sites", "", "a.com, ^b.*"]);
    for (const cell of ["/x/*/z", "/*/y/z", "domain:a.com", "0.0.0.0 c.com www.c.com"]) index.add(cell);
    expect(index.find(read("a.com"))).toEqual({ entry: "a.com", position: 2, ties: 2 });
    expect(index.find(read("b.com/x/y/z"))).toEqual({ entry: "/x/*/z", position: 3, ties: 2 });
    expect(index.find(read("c.com"))).toMatchObject({ position: 6, ties: 1 });
    expect(index.find(read("b.com"))).toBeUndefined();
    expect(index.unreadable).toEqual([{ entry: "^b.*", position: 2 }]);
  });

  test("a range covers exactly the addresses between its ends", () => {
    const address = (value: number) => `10.0.${value >> 8}.${value & 255}`;
    const value = fc.nat(1023);
    fc.assert(
      fc.property(value, value, value, fc.nat(10), (a, b, tried, freeBits) => {
        const covers = (entry: string) => new PatternIndex([entry]).find(read(address(tried))) !== undefined;
        const [low, high] = [Math.min(a, b), Math.max(a, b)];
        expect(covers(`${address(low)}-${address(high)}`)).toBe(low <= tried && tried <= high);
        expect(covers(`${address(a)}/${32 - freeBits}`)).toBe(a >> freeBits === tried >> freeBits);
      }),
    );
  });

  test("finds what trying every folder pattern in turn would", () => {
    const folders = (...names: string[]) => fc.array(fc.constantFrom(...names), { minLength: 1, maxLength: 3 });
    const patterns = fc.array(folders("a", "b", "*").filter((names) => names[names.length - 1] !== "*"));
    fc.assert(
      fc.property(patterns, folders("a", "b", "c"), (patterns, path) => {
        const rank = (names: string[]) =>
          names.every((name, place) => path[place] && (name === "*" || name === path[place]))
            ? 10 * names.length + names.filter((name) => name !== "*").length
            : 0;
        const ranks = patterns.map(rank);
        const best = Math.max(1, ...ranks);
        const found = new PatternIndex(patterns.map((names) => `/${names.join("/")}`)).find(read(`/${path.join("/")}`));
        expect(found?.position ?? -1).toBe(ranks.indexOf(best));
        expect(found?.ties ?? 0).toBe(ranks.filter((each) => each === best).length);
      }),
    );
  });
});

describe("PageIndex", () => {
  test("gives positions in the list, and takes pages after a search", () => {
    const index = new PageIndex(["Address", "/shop/fans", "", "/shop/fans/"]);
    expect(index.find(read("/shop/pumps"))).toMatchObject({ position: 1, runnerUp: undefined });
    index.add("/shop/pumps");
    expect(index.find(read("/shop/pumps"))).toEqual({
      entry: "/shop/pumps",
      position: 4,
      score: 1,
      runnerUp: { entry: "/shop/fans", position: 1 },
    });
    expect(new PageIndex().find(read("/shop"))).toBeUndefined();
  });

  test("letter case does not change which page is closest", () => {
    const index = new PageIndex(["/files/AnnualReport.pdf", "/files/Annual-Plan.pdf", "/news/press-office"]);
    expect(index.find(read("/old/annualreport.pdf"))?.position).toBe(0);
    expect(index.find(read("/PressOffice"))?.position).toBe(2);
  });

  test("finds moved pages in a list where every word is common", () => {
    const random = seededRandom(1);
    const words = "red blue green black shoe boot coat hat wool silk kids sale".split(" ");
    const names = [
      ...new Set(Array.from({ length: 8_000 }, () => [1, 2, 3, 4, 5].map(() => random.pick(words)).join("-"))),
    ];
    const index = new PageIndex(names.map((name) => `/shop/${name}`));
    const moved = names.slice(-100);
    expect(moved.map((name) => index.find(read(`/products/${name}.html`))?.entry)).toEqual(
      moved.map((name) => `/shop/${name}`),
    );
  });

  test("only the same path scores 1, and a search leaves nothing behind for the next", () => {
    const path = fc.stringMatching(/^(\/[ab]{1,3}(-[abc]{1,3})?){1,3}$/);
    fc.assert(
      fc.property(fc.array(path), path, path, (pages, earlier, address) => {
        const used = new PageIndex(pages);
        used.find(read(earlier));
        const found = used.find(read(address));
        expect(found).toEqual(new PageIndex(pages).find(read(address)));
        expect(found?.score === 1).toBe(pages.includes(address));
      }),
    );
  });
});
