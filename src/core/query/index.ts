export { clean, unwantedNames } from "./clean";
export { NamePatterns } from "./name-patterns";
export { ALL_INSTANCES, parametersJson, parametersOf, parameterValue, type Parameter } from "./parameters";
export { setParameters, settingsOf } from "./set-parameters";
export { TRACKERS } from "./trackers";
