export { refang } from "../text/refang";
export { defang } from "./defang";
export { findLinks } from "./find-links";
export { repair } from "./repair";
export { resolve } from "./resolve";
export { unwrap } from "./unwrap";
export { WRAPPERS } from "./wrappers";
