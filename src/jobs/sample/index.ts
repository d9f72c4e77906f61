export { addSampleSheet } from "./sample";
