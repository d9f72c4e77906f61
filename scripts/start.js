// Loads the add-in into desktop Excel, or opens the playground where there is none.
const { hasDesktopExcel } = require("./desktop-excel");
const { run } = require("./run");

if (hasDesktopExcel()) {
  // First, so that Excel does not open while the question about trusting the certificate is still up.
  run("npx office-addin-dev-certs install");
  // Excel is opened after 30 seconds whether or not the server answers, so the server must have nothing left to build.
  run("npm run build");
  run(
    'npx office-addin-debugging start manifest.xml desktop --app excel --no-debug --dev-server "node dist/cli.js excel" --dev-server-port 3000',
  );
} else {
  console.log("There is no desktop Excel here, so the playground will open instead, once it is built.");
  console.log('For Excel on the web, run "npm run dev-server" and follow its steps.');
  run("npm run build");
  // In this process, so that it takes this script's options and stops with it.
  require("../dist/cli.js");
}
