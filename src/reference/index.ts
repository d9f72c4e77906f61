export { examplesOf, type Cells, type Example } from "./examples";
export { formulaFor, formulaOf, rowsOf, shown } from "./formula-text";
export { loadFunctions, NAMESPACE, signatureOf, type FunctionInfo, type ParameterInfo } from "./metadata";
export { tryOnCell } from "./try-on-cell";
