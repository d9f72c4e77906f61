import { hasCode, type Workbook } from "../workbook";
import { loadArea } from "./ranges";
import { request } from "./request";

export const selecting: Pick<Workbook, "selection" | "onSelectionChanged"> = {
  async selection() {
    try {
      return await request((workbook) => {
        const ranges = workbook.getSelectedRanges().load("areaCount");
        const first = loadArea(ranges.areas.getItemAt(0));
        return () => (ranges.areaCount > 1 ? "several" : first());
      });
    } catch (error) {
      // With a chart or a shape selected, Excel fails in ways that differ from platform to platform.
      if (!hasCode(error, "editing")) return "none";
      throw error;
    }
  },

  onSelectionChanged(listener) {
    const eventType = Office.EventType.DocumentSelectionChanged;
    const handler = (): void => listener();
    Office.context.document.addHandlerAsync(eventType, handler);
    return () => Office.context.document.removeHandlerAsync(eventType, { handler });
  },
};
