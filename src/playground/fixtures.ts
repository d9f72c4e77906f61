import { IUndoRedoService, type IUndoRedoItem } from "@univerjs/presets";
import type { Fixtures } from "../workbook";
import type { Book } from "./book";

/** The service is behind a proxy that caches its methods, where an assignment would go unseen. */
function replaceMethods(service: IUndoRedoService, methods: Partial<IUndoRedoService>): void {
  Object.defineProperties(service, Object.getOwnPropertyDescriptors(methods));
}

export function univerFixtures({ facade, injector }: Book): Fixtures {
  return {
    async stepAside() {
      const active = facade.getActiveSheet();
      const usersSheets = new Set(facade.getSheets().map((sheet) => sheet.getSheetId()));
      const isOnAnotherSheet = ({ undoMutations, redoMutations }: IUndoRedoItem): boolean =>
        [...undoMutations, ...redoMutations].some(({ params }) => {
          const { subUnitId } = (params ?? {}) as { subUnitId?: string };
          return subUnitId !== undefined && !usersSheets.has(subUnitId);
        });

      // Univer has no way to run a command unrecorded, and it clears the history when a large sheet is deleted.
      const history = injector.get(IUndoRedoService);
      const { pushUndoRedo, clearUndoRedo } = history;
      replaceMethods(history, {
        pushUndoRedo: (item) => void (isOnAnotherSheet(item) || pushUndoRedo.call(history, item)),
        clearUndoRedo() {},
      });

      return async () => {
        replaceMethods(history, { pushUndoRedo, clearUndoRedo });
        active.activate();
      };
    },
  };
}
