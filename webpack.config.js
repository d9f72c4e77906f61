const { readFileSync } = require("node:fs");
const path = require("node:path");
const CopyPlugin = require("copy-webpack-plugin");
const CustomFunctionsMetadataPlugin = require("custom-functions-metadata-plugin");
const { EsbuildPlugin } = require("esbuild-loader");
const HtmlWebpackPlugin = require("html-webpack-plugin");
const { require: requireTypeScript } = require("tsx/cjs/api");
const webpack = require("webpack");
const { dependencies } = require("./package.json");
const { noticesFor } = require("./scripts/notices");

const DEFAULT_SITE = "https://localhost:3000";
const TARGET = "es2020";
const FORMULA_FILES = Array.from(
  readFileSync(path.join(__dirname, "src/functions/index.ts"), "utf8").matchAll(/from "\.\/(.+)"/g),
  ([, family]) => `./src/functions/${family}.ts`,
);

/** Fills the hosting address into the help links of functions.json, and writes the page that they point into. */
function functionHelp(compiler) {
  const { RawSource } = webpack.sources;
  const { helpPage } = requireTypeScript("./src/reference/help-page.ts", __filename);
  compiler.hooks.thisCompilation.tap("help", (compilation) => {
    compilation.hooks.processAssets.tap("help", (assets) => {
      const metadata = assets["functions.json"]?.source().replaceAll("{{SITE}}", DEFAULT_SITE);
      if (!metadata) return;
      compilation.updateAsset("functions.json", new RawSource(metadata));
      compilation.emitAsset("help.html", new RawSource(helpPage(JSON.parse(metadata).functions)));
    });
  });
}

/** Univer would fetch hyphenation patterns for some 70 languages. It works on when they never arrive. */
async function withoutHyphenation({ context, request }) {
  const isPatterns = /@univerjs.engine-render/.test(context) && /^\.\/(?!doc-skeleton).+-[\w-]{8}\.js$/.test(request);
  return isPatterns ? "promise new Promise(() => {})" : undefined;
}

function bundle(name, entry, { plugins = [], ...settings } = {}) {
  return {
    name,
    entry: { [name]: entry },
    output: { path: path.resolve(__dirname, "dist"), publicPath: "", chunkFilename: `${name}.[contenthash].js` },
    resolve: { extensions: [".ts", ".tsx", ".js"] },
    module: {
      rules: [
        { test: /\.tsx?$/, loader: "esbuild-loader", options: { target: TARGET } },
        { test: /\.css$/, use: ["style-loader", "css-loader"] },
      ],
    },
    optimization: { minimizer: [new EsbuildPlugin({ target: TARGET })] },
    performance: false,
    stats: "errors-warnings",
    plugins: [...plugins, noticesFor(name)],
    ...settings,
  };
}

module.exports = [
  // Shares no chunk with the pane: Excel may keep an old functions.js for a day after the pane has updated.
  bundle("functions", "./src/functions/index.ts", {
    plugins: [
      new CustomFunctionsMetadataPlugin({
        input: FORMULA_FILES,
        output: "functions.json",
      }),
      functionHelp,
    ],
  }),
  bundle("taskpane", "./src/excel/start.ts", {
    plugins: [
      new HtmlWebpackPlugin({ template: "src/excel/taskpane.html", filename: "taskpane.html" }),
      new CopyPlugin({
        patterns: [
          "manifest.xml",
          "assets/*",
          ...["LICENSE", "docs/third-party-notices.md"].map((from) => ({ from, to: "notices/" })),
        ],
      }),
    ],
  }),
  bundle("playground", "./src/playground/start.ts", {
    externals: withoutHyphenation,
    plugins: [new HtmlWebpackPlugin({ template: "src/playground/playground.html", filename: "playground.html" })],
  }),
  bundle("cli", "./src/cli/index.ts", {
    target: "node20",
    node: { __dirname: false },
    externals: Object.keys(dependencies),
    externalsType: "import",
    plugins: [
      new webpack.BannerPlugin({
        banner: "#!/usr/bin/env node",
        raw: true,
        stage: webpack.Compilation.PROCESS_ASSETS_STAGE_REPORT,
      }),
    ],
  }),
];
