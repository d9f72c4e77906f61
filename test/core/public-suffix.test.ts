import { getPublicSuffix } from "tldts";
import { publicRules } from "../../scripts/suffix-rules";
import { PART, read } from "../../src/core";
import { plainDomainOf } from "../../src/core/read/plain-url";
import { publicSuffixStart } from "../../src/core/read/public-suffix";

// After an update of tldts, mend a failure with: npx tsx scripts/suffix-summary.ts
test("the summary of the suffix list gives tldts's answer at, above and below every rule", () => {
  const hosts = publicRules().flatMap((rule) => {
    const names = ["www", "city", "a-long-name-of-a-site"].map((label) =>
      [...rule].reverse().join(".").replace("*", label),
    );
    return names.flatMap((name) => [name.replace(/^[^.]*/, "x"), name, `x.${name}`, `x.y.${name}`]);
  });
  expect(hosts.length).toBeGreaterThan(50_000);
  // Twice, because answers are remembered.
  const wrong = [...hosts, ...hosts].filter(
    (host) => host.slice(publicSuffixStart(host)) !== getPublicSuffix(host, { extractHostname: false }),
  );
  expect(wrong).toEqual([]);
  const links = hosts.map((host) => `https://${host}`).filter((link) => plainDomainOf(link, false));
  expect(links.length).toBeGreaterThan(50_000);
  expect(links.filter((link) => plainDomainOf(link, false) !== PART.domain.get(read(link), false))).toEqual([]);
});
