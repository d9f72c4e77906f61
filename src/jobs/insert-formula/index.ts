export { insertFormula, readSelectedCell, type SelectedCell } from "./selected-cell";
