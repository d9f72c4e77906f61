import { fuzz } from "./fuzz";

test("awkward URLs crash nothing, have the Standard's host, and read the same through every fast path", () => {
  const reached = fuzz(2027, 30_000);
  expect(reached.plainUrl).toBeGreaterThan(4_000);
  expect(reached.suffix).toBeGreaterThan(10_000);
  expect(reached.foundParameter).toBeGreaterThan(300);
  expect(reached.standard).toBeGreaterThan(10_000);
  expect(reached.storedForm).toBeGreaterThan(5_000);
  expect(reached.defangedForm).toBeGreaterThan(4_000);
});
