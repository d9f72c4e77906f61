import type { Area } from "./cells";

/** What only the self-check needs. */
export interface Fixtures {
  /** Makes a table of an area whose first row is its header. */
  addTable(area: Area): Promise<void>;
  /** Shows only the rows with this text in the first column, by the table's filter if there is one. Undefined shows all. */
  filter(area: Area, text: string | undefined): Promise<void>;
  addLink(cell: Area, address: string, caption: string): Promise<void>;
}
