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
  const spreadsheet = openSpreadsheet(element("sheet"), element("pane"), functions, implementations);
  onErrorMessage(spreadsheet, showProblem);
  mountPane(element("pane"), spreadsheet.workbook);
  // For the browser's console, and the tests.
  Object.assign(window, spreadsheet);
}

function showFailure(error: Error): void {
  const cause =
    location.protocol === "file:" ? "It must come from a web server, not straight from a file." : error.message;
  element("cause").textContent = `The playground did not load. ${cause}`;
  element("retry").onclick = () => location.reload();
  element("failure").hidden = false;
}

start().catch(showFailure);
