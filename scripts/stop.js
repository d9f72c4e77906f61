// Undoes what scripts/start.js did.
const { hasDesktopExcel } = require("./desktop-excel");
const { run } = require("./run");

if (hasDesktopExcel()) run("npm run setup && npx office-addin-debugging stop manifest.xml desktop");
else console.log("There is no desktop Excel here, so nothing was loaded. Ctrl+C in its terminal stops the playground.");
