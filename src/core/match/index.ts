export { accountOf } from "./account";
export { PatternIndex, type ListedEntry, type PatternMatch } from "./pattern-index";
export { hostsOf, PLATFORMS } from "./find-platform";
export { hostTypeOf } from "./host-type";
export { itemIdOf } from "./item-id";
export { KEY_LEVELS, keyOf, type KeyLevel } from "./key";
