export { isSumFormula, saysTotal } from "./cell-kinds";
export { readAddresses, runsOver, type Run } from "./links";
export { listSource } from "./list-source";
export { confirmSameShape, isSameSource, refresh } from "./refresh";
export { detectSource, redetectSource, sourceAt, withHeader } from "./sheet-source";
export { SourceReader, type ReaderOptions, type SourceChunk } from "./source-reader";
export { type Corrections, type DataColumn, type ListSource, type SheetSource, type Source } from "./types";
