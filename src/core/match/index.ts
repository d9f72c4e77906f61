export { accountOf } from "./account";
export type { ListedEntry } from "./listed-entry";
export { DEFAULT_MIN_SCORE, PageIndex, type ClosestPage } from "./page-index";
export { PatternIndex, type PatternMatch } from "./pattern-index";
export { hostsOf, PLATFORMS } from "./find-platform";
export { hostTypeOf } from "./host-type";
export { itemIdOf } from "./item-id";
export { KEY_LEVELS, keyOf, type KeyLevel } from "./key";
export type { Platform } from "./platform";
