export { examplesOf } from "./examples";
export type { Cells, Example } from "./family";
export { shown } from "../core";
export { formulaFor, formulaOf, rowsOf, type Usage } from "./formula-text";
export { loadFunctions, NAMESPACE, signatureOf, type FunctionInfo, type ParameterInfo } from "./metadata";
export { searchFunctions, type Found } from "./search";
export { tryOnCell } from "./try-on-cell";
