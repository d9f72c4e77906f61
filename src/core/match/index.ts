export { accountOf } from "./account";
export { PatternIndex } from "./best-match";
export { hostsOf, PLATFORMS } from "./find-platform";
export { hostTypeOf } from "./host-type";
export { itemIdOf } from "./item-id";
export { KEY_LEVELS, keyOf, type KeyLevel } from "./key";
