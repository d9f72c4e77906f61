import { ICommandService } from "@univerjs/presets";
import type { Book } from "./book";

/** Has the browser ask before the page is closed or reloaded, once there is work in it to lose. */
export function askBeforeLeaving({ injector, facade }: Book): void {
  let isChanged = false;
  injector.get(ICommandService).onCommandExecuted(({ id }, options) => {
    // Formulas' results are local mutations.
    if (id.startsWith("sheet.mutation.") && !options?.onlyLocal) isChanged = true;
  });
  addEventListener("beforeunload", (event) => {
    if (isChanged || facade.isCellEditing()) event.preventDefault();
  });
}
