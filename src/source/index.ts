export { isSameFigure } from "./blocks";
export { isSumFormula, mentionsTotal, saysTotal } from "./cell-kinds";
export { readAddresses, ROWS_PER_LINK_REQUEST } from "./links";
export { listSource } from "./list-source";
export { confirmSameShape, isSameSource, refresh } from "./refresh";
export { detectSource, redetectSource, sourceAt } from "./sheet-source";
export { SourceReader, type ReaderOptions, type SourceChunk } from "./source-reader";
export { type Corrections, type DataColumn, type SheetSource, type Source } from "./types";
