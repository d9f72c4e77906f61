import { channelOf, read, referrerOf, REFERRERS } from "../../src/core";

const sources = Object.entries(REFERRERS).flatMap(([type, named]) =>
  Object.entries(named).map(([name, places]) => ({ type, name, places: places.split(/\s+/) })),
);

test("every listed host, app and short name gives its own source, alone and with a medium", () => {
  for (const { type, name, places } of sources) {
    for (const place of places.map((written) => written.replace("app:", "").replace("*", "de"))) {
      for (const cell of [place, `${place} / referral`]) {
        expect({ cell, ...referrerOf(read(cell)) }).toEqual({ cell, type, name });
      }
    }
  }
});

test("a visit has one channel however it is written", () => {
  for (const source of ["google", "m.facebook.com", "chatgpt.com", "amazon", "email", "partner site"]) {
    for (const medium of ["cpc", "organic", "referral", "display", "email", "qr", "(not set)"]) {
      const channel = channelOf(read(source), medium);
      expect(channel).not.toBe("");
      expect(channelOf(read(`${source} / ${medium}`.toUpperCase()))).toBe(channel);
      expect(channelOf(read(`/?${new URLSearchParams({ utm_medium: medium, utm_source: source })}`))).toBe(channel);
    }
  }
});
