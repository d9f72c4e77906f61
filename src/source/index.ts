export { listSource } from "./list-source";
export { detectSource, redetectSource, sourceAt, withHeader } from "./sheet-source";
export { SourceReader, type SourceChunk } from "./source-reader";
export { type DataColumn, type SheetSource, type Source } from "./types";
export { confirmSameShape, refresh } from "./refresh";
