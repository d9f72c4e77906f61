import { createExcelWorkbook } from "../../src/excel/workbook";
import type { Host } from "../host/host";
import { bootOffice } from "../host/node";
import { WORKBOOK_CONTRACT } from "../workbook/contract";

let host: Host;
beforeAll(async () => {
  host = await bootOffice();
});
afterEach(() => host.throwProblems());

test.each(WORKBOOK_CONTRACT)("Excel $name", ({ run }) => run(createExcelWorkbook()));
