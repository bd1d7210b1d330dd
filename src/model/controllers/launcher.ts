/**
 * The script through which a project's commands start Tickfold. A project is handed out, so the
 * script holds no path. It looks for Tickfold each time, and never installs it.
 */

/** Hidden, so that it is not read as a part of the controller. */
export const LAUNCHER = ".tickfold.js";

/** A file among the user's settings that names Tickfold's folder, since a clone is on no PATH. */
export const LOCATION_FILE = "tickfold/location";

export const LAUNCHER_SOURCE = `// Finds Tickfold on this machine and starts it, for the scripts in package.json.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const NOT_FOUND = \`Tickfold was not found on this machine. Get a copy from your course, and then:
  for a clone, run "npm run build" in it, and here: node ${LAUNCHER} --locate <the clone's folder>
  for a .tgz file, run: npm install --global <that file>\`;

const settings = process.env.XDG_CONFIG_HOME || join(homedir(), ".config");
const locationFile = join(settings, "${LOCATION_FILE}");
const args = process.argv.slice(2);

const commandIn = (folder) => join(folder, "bin/tickfold.js");
const isTickfold = (folder) =>
  existsSync(commandIn(folder)) && existsSync(join(folder, "dist/cli/cli.js"));
const packageIn = (folder) => join(folder, "node_modules/tickfold");
const upFrom = (folder) => [folder, ...(dirname(folder) === folder ? [] : upFrom(dirname(folder)))];

const fail = (message) => {
  console.error(message);
  process.exit(2);
};

const locate = (folder) => {
  if (!existsSync(commandIn(folder))) fail(\`\${folder} is not Tickfold: it has no bin/tickfold.js.\`);
  if (!isTickfold(folder)) fail(\`\${folder} is not built. Run "npm run build" in it first.\`);
  mkdirSync(dirname(locationFile), { recursive: true });
  writeFileSync(locationFile, \`\${folder}\\n\`);
  console.log(\`Your projects will use the Tickfold in \${folder}.\`);
};

const startFromPath = () => {
  process.on("SIGINT", () => {}); // Ctrl+C reaches Tickfold too, which ends in its own time.
  const { error, status } = spawnSync("tickfold", args, { stdio: "inherit" });
  if (error) fail(NOT_FOUND);
  process.exitCode = status ?? 1;
};

const start = async () => {
  const found = [
    ...upFrom(dirname(fileURLToPath(import.meta.url))).flatMap((up) => [packageIn(up), up]),
    ...(existsSync(locationFile) ? [readFileSync(locationFile, "utf8").trim()] : []),
    // On Windows, npm keeps a global package beside its command, which only a shell could start.
    ...(process.env.PATH ?? "").split(delimiter).map(packageIn),
  ].find(isTickfold);
  if (found === undefined) startFromPath();
  else await import(pathToFileURL(commandIn(found)).href);
};

if (args[0] === "--locate") locate(resolve(args[1] ?? "."));
else await start();
`;
