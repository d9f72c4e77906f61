// Holds the reader against the standards' own tests and against real lists, which are not part of this project.
// Usage: npm run conformance -- [FOLDER], where FOLDER has standards/ and lists/
import { join } from "node:path";
import { DIFFERENCES } from "./differences";
import { formEncoding, realLists, suffixList, toAscii, urlStandard, type Outcome } from "./suites";

const folder = process.argv[2] ?? join(__dirname, "../../../shared/data");
let passed = 0;
let failed = 0;

function judge(suite: keyof typeof DIFFERENCES, outcomes: Outcome[]): void {
  const reasons = DIFFERENCES[suite].map((difference) => ({ ...difference, seen: 0 }));
  const fail = (problem: string): void => {
    failed++;
    console.log(`  FAILED ${problem}`);
  };
  console.log(`${suite}: ${outcomes.filter(({ ours, theirs }) => ours === theirs).length} of ${outcomes.length} agree`);

  for (const outcome of outcomes) {
    const reason = outcome.ours === outcome.theirs ? undefined : reasons.find(({ covers }) => covers(outcome));
    if (reason) reason.seen++;
    if (reason || outcome.ours === outcome.theirs) passed++;
    else fail(JSON.stringify(outcome));
  }
  for (const { reason, count, seen } of reasons) {
    console.log(`  ${seen} differ: ${reason}`);
    if (seen !== count) fail(`${count} should differ for that reason`);
  }
}

const standards = join(folder, "standards");
judge("URL Standard", urlStandard(join(standards, "urltestdata.json")));
judge("International hosts", toAscii(join(standards, "toascii.json")));
judge("Form encoding", formEncoding(join(standards, "urlencoded-parser-data.json")));
judge("Public Suffix List", suffixList(join(standards, "public-suffix-tests.txt")));
judge("Real lists", realLists(join(folder, "lists")));
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
