export { clean } from "./clean";
export { NamePatterns } from "./name-patterns";
export { parameterName } from "./names";
export { ALL_INSTANCES, parametersJson, parametersOf, parameterValue, type Parameter } from "./parameters";
export { orTemplate } from "./placeholders";
export { setParameters, settingsOf, type Setting } from "./set-parameters";
export { SITE_TRACKERS, TRACKERS } from "./trackers";
