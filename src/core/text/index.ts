export { decode, decodeForm, encode } from "./percent";
export { trim } from "./spacing";
