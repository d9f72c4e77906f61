const js = require("@eslint/js");
const { defineConfig } = require("eslint/config");
const reactHooks = require("eslint-plugin-react-hooks");
const globals = require("globals");
const typescript = require("typescript-eslint");

/** The folders of src that each one may import from. */
const LAYERS = {
  core: [],
  functions: ["core"],
  reference: ["functions", "core"],
  workbook: ["core"],
  source: ["workbook", "core"],
  writing: ["source", "workbook", "core"],
  jobs: ["writing", "source", "workbook", "core"],
  taskpane: ["jobs", "writing", "source", "workbook", "reference", "core"],
  excel: ["taskpane", "workbook", "core"],
  playground: ["taskpane", "jobs", "workbook", "reference"],
  cli: [],
};

function layerRules([layer, allowed]) {
  const forbidden = Object.keys(LAYERS).filter((other) => other !== layer && !allowed.includes(other));
  const hostGlobals = layer === "excel" ? [] : ["Office", "Excel", "OfficeExtension"];
  const pageGlobals = ["core", "functions", "workbook", "source", "writing", "jobs"].includes(layer)
    ? ["window", "document", "localStorage"]
    : [];
  return {
    files: [`src/${layer}/**`],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: `^(\\.\\./)+(${forbidden.join("|")})(/|$)`, message: "Imports go one way." }] },
      ],
      "no-restricted-globals": ["error", ...hostGlobals, ...pageGlobals],
    },
  };
}

module.exports = defineConfig(
  { ignores: ["dist"] },
  js.configs.recommended,
  { files: ["**/*.{js,mjs}"], languageOptions: { globals: globals.node } },
  { files: ["**/*.{ts,tsx}"], extends: [typescript.configs.recommended] },
  {
    files: ["src/**/*.{ts,tsx}"],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-floating-promises": "error",
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
      eqeqeq: "error",
      "no-restricted-syntax": [
        "error",
        { selector: "Literal[regex.pattern=/\\(\\?<[=!]/]", message: "Older WebKit on Mac has no lookbehind." },
      ],
    },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    plugins: { "react-hooks": reactHooks },
    rules: { "react-hooks/rules-of-hooks": "error", "react-hooks/exhaustive-deps": "error" },
  },
  Object.entries(LAYERS).map(layerRules),
);
