// npm runs this before packing and when installing from git, which need a build, but also when it installs this
// checkout's own dependencies, which does not.
const { run } = require("./run");

const { npm_command: command, npm_config_local_prefix: project } = process.env;
const installsOwnDependencies = project === process.cwd() && !["pack", "publish"].includes(command);

if (!installsOwnDependencies) run("npm run build");
