import { InsertSheetMutation } from "@univerjs/preset-sheets-core";
import { isInternalEditorID, LocalUndoRedoService, type IMutationInfo, type IUndoRedoItem } from "@univerjs/presets";

function sheetIdOf({ params }: IMutationInfo): string | undefined {
  const { subUnitId, sheet } = params as { subUnitId?: string; sheet?: { id: string } };
  return subUnitId ?? sheet?.id;
}

/**
 * What Ctrl+Z takes back. All that one click makes the pane write is one step. A sheet that the pane adds is left out
 * until the user next edits, so the self-check's scratch sheets leave no trace.
 */
export class History extends LocalUndoRedoService {
  private readonly unrecordedSheets = new Set<string | undefined>();
  private clicks = 0;
  private isPaneWriting = false;

  constructor(...services: ConstructorParameters<typeof LocalUndoRedoService>) {
    super(...services);
    addEventListener("click", () => this.clicks++, { capture: true });
  }

  override pushUndoRedo(step: IUndoRedoItem): void {
    const [first] = step.redoMutations;
    if (this.isPaneWriting && first?.id === InsertSheetMutation.id) this.unrecordedSheets.add(sheetIdOf(first));
    // The cell editor has steps of its own.
    if (!this.isPaneWriting && !isInternalEditorID(step.unitID)) this.unrecordedSheets.clear();
    if (!step.redoMutations.some((mutation) => this.unrecordedSheets.has(sheetIdOf(mutation))))
      super.pushUndoRedo(step);
  }

  /** Univer forgets every step when a large sheet is deleted. */
  override clearUndoRedo(unitId: string): void {
    if (!this.isPaneWriting || this.unrecordedSheets.size === 0) super.clearUndoRedo(unitId);
  }

  /** Counts as the pane's what `write` does before its first `await`. */
  record<T>(workbookId: string, write: () => T): T {
    const group = this.beginUndoRedoGroup(workbookId, `click ${this.clicks}`, "append");
    this.isPaneWriting = true;
    try {
      return write();
    } finally {
      this.isPaneWriting = false;
      group.dispose();
    }
  }
}
