import { hasCode, type Workbook } from "../workbook";
import { loadOutline } from "./outline";
import { loadArea, rangeOf } from "./ranges";
import { request } from "./request";

async function ofSelection<T>(load: (range: Excel.Range) => () => T): Promise<T | "several" | "none"> {
  try {
    return await request((workbook) => {
      const ranges = workbook.getSelectedRanges().load("areaCount");
      const first = load(ranges.areas.getItemAt(0));
      return () => (ranges.areaCount > 1 ? "several" : first());
    });
  } catch (error) {
    if (hasCode(error, "editing") || hasCode(error, "busy")) throw error;
    // With a chart selected, or another workbook in front, Excel fails in ways that differ from platform to platform.
    return "none";
  }
}

export const selecting: Pick<Workbook, "selection" | "outline" | "onSelectionChanged"> = {
  selection: () => ofSelection(loadArea),

  outline: (area) => (area ? request((workbook) => loadOutline(rangeOf(workbook, area))) : ofSelection(loadOutline)),

  onSelectionChanged(listener) {
    const eventType = Office.EventType.DocumentSelectionChanged;
    const handler = (): void => listener();
    Office.context.document.addHandlerAsync(eventType, handler);
    return () => Office.context.document.removeHandlerAsync(eventType, { handler });
  },
};
