// Writes docs/functions.md from the built functions.json.
import { readFileSync, writeFileSync } from "node:fs";
import { referenceMarkdown } from "../src/reference/reference-markdown";

const { functions } = JSON.parse(readFileSync("dist/functions.json", "utf8"));
writeFileSync("docs/functions.md", referenceMarkdown(functions));
