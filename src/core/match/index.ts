export { PatternIndex } from "./best-match";
export { KEY_LEVELS, keyOf } from "./key";
export { PATH_PLATFORMS, SUBDOMAIN_PLATFORMS } from "./platforms";
