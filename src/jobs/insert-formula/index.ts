export { insertFormula } from "./insert";
export { readSelectedCell, type SelectedCell } from "./selected-cell";
