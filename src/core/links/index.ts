export { defang, refang } from "./defang";
export { findLinks } from "./find-links";
export { resolve } from "./resolve";
export { unwrap } from "./unwrap";
export { WRAPPERS } from "./wrappers";
