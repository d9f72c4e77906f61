// Serves the add-in to Excel, and rebuilds it on every change. The playground is left out, to keep that quick.
const webpack = require("webpack");
const configs = require("../webpack.config");

const watched = configs
  .filter(({ name }) => name !== "playground")
  .map((config) => ({ ...config, mode: "development" }));

process.argv.splice(2, 0, "excel");
webpack(watched).watch({}, (error, stats) => {
  if (error) throw error;
  console.log(stats.toString("errors-warnings"));
  // Starts the server after the first build; a module runs only once.
  require("../dist/cli.js");
});
