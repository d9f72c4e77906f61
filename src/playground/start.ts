import { loadFunctions } from "../reference";
import { loadImplementations } from "./custom-functions";
import "./playground.css";

function element(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

/** Shows a message in place of the hint; "" brings the hint back. */
function showProblem(message: string): void {
  element("problem").textContent = message;
}

async function start(): Promise<void> {
  const [{ openSpreadsheet, onErrorMessage }, { mountPane }, functions, implementations] = await Promise.all([
    import("./spreadsheet"),
    import("../taskpane"),
    loadFunctions(),
    loadImplementations(),
  ]);
  const spreadsheet = openSpreadsheet(element("sheet"), functions, implementations);
  onErrorMessage(spreadsheet, showProblem);
  mountPane(element("pane"), spreadsheet.workbook, "light");
  // For the browser's console, and the tests.
  Object.assign(window, spreadsheet);
}

start().catch((error: unknown) => {
  console.error(error);
  showProblem("The playground did not load. It must come from a web server, not straight from a file.");
});
