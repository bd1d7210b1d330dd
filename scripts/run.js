// What `npm start`, `npm test` and the rest do. Each installs and builds first if it has to, so each
// works on a fresh clone. It needs nothing but Node, and no shell.
import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

const [task, ...args] = process.argv.slice(2);

const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

const fail = (message) => {
  console.error(message);
  process.exit(1);
};

const statusOf = (command, stdio = "inherit") =>
  spawnSync(process.execPath, command, { stdio }).status ?? 1;

const must = (status) => status === 0 || process.exit(status);

/** Standard output is left to the task, since `npm pack` prints its file's name there. */
const setUp = (news, command) => {
  console.error(news);
  must(statusOf(command, ["ignore", process.stderr, "inherit"]));
};

/** The script behind a command that a package installs. */
const binOf = (name, command = name) => {
  const { bin } = manifestOf(join("node_modules", name));
  return join("node_modules", name, bin[command] ?? bin);
};

const changedAt = (path) => {
  if (!existsSync(path)) return 0;
  const inside = statSync(path).isDirectory() ? readdirSync(path, { recursive: true }) : [];
  return Math.max(...["", ...inside].map((name) => statSync(join(path, name)).mtimeMs));
};

const install = () => {
  const hasTools = existsSync("node_modules/rolldown");
  // `prepare` may be part of an install that is still going on.
  const isCurrent =
    process.env.npm_lifecycle_event === "prepare" ||
    changedAt("node_modules/.package-lock.json") >= changedAt("package-lock.json");
  if (hasTools && isCurrent) return;
  const npm = process.env.npm_execpath ?? "";
  if (!npm.endsWith("npm-cli.js")) fail("The packages are not installed. Run `npm ci` first.");
  // npm hands its flags down, and those of `npm install -g` or `npm pack --dry-run` must not apply.
  const here = ["--global=false", "--location=project", "--prefix=.", "--dry-run=false"];
  const quietly = ["--ignore-scripts", "--no-audit", "--no-fund"];
  setUp("Installing…", [npm, "ci", "--include=dev", ...here, ...quietly]);
};

const SOURCES =
  "src public scripts bin index.html package.json package-lock.json tsconfig.json vite.config.js";

const build = () => {
  const builtAt = ["lib", "types", "cli", "app"].map((part) => changedAt(`dist/${part}`));
  const isNewer = Math.min(...builtAt) > Math.max(...SOURCES.split(" ").map(changedAt));
  if (!isNewer) setUp("Building…", ["scripts/build.js"]);
};

const BROWSERS = {
  chrome: "the browser tests. Install Chromium or Chrome, or set CHROME_PATH.",
  firefox: "the Firefox tests. Install Firefox, or set FIREFOX_PATH.",
  jsc: "the test on Safari's engine. Install libjavascriptcoregtk-4.0-bin, or set JSC_PATH.",
};

/** Whether a check passes. What it prints is held back until it ends, so that it stays in one piece. */
const passes = (command) =>
  new Promise((resolve) =>
    execFile(process.execPath, command, { maxBuffer: Infinity }, (error, stdout, stderr) => {
      process.stderr.write(stdout + stderr);
      resolve(error === null);
    }),
  );

/** The names of the checks of the source that fail. */
const failedChecks = async () => {
  const checks = {
    types: [binOf("@typescript/native", "tsc"), "--noEmit"],
    lint: [binOf("oxlint"), "--type-aware", "--deny-warnings"],
    unused: [binOf("knip"), "--no-progress"],
    format: [binOf("oxfmt"), "--check"],
  };
  const results = await Promise.all(Object.values(checks).map(passes));
  return Object.keys(checks).filter((_, at) => !results[at]);
};

/** Every check runs even if another fails, so that one run shows all that is wrong. */
const test = async () => {
  build();
  const vitest = [binOf("vitest"), "run", ...(args.length > 0 ? args : ["--coverage"])];
  const tests = once(spawn(process.execPath, vitest, { stdio: "inherit" }), "exit");
  const [failed, [status]] = await Promise.all([failedChecks(), tests]);
  if (status !== 0) failed.push("tests");

  const { findBrowser, isRequired } = await import("../tests/browser/find.js");
  for (const [name, advice] of Object.entries(BROWSERS)) {
    if (findBrowser(name) !== undefined) continue;
    console.error(`${isRequired(name) ? "COULD NOT RUN" : "SKIPPED"}: ${advice}`);
    if (isRequired(name)) failed.push(`no ${name}`);
  }
  const { findGymnasium, GYMNASIUM_ADVICE } = await import("../tests/python/find.js");
  if (findGymnasium() === undefined)
    console.error(`SKIPPED: the tests of tickfold_gym. ${GYMNASIUM_ADVICE}`);
  if (failed.length > 0) fail(`FAILED: ${failed.join(", ")}.`);
};

const afterBuild = (...command) => {
  build();
  must(statusOf([...command, ...args]));
};

const TASKS = {
  build,
  test,
  start: () => afterBuild("bin/tickfold.js", "play"),
  bench: () => afterBuild("scripts/bench.js"),
  docs: () => must(statusOf([binOf("typedoc"), ...args])),
};

// An older Node fails later, deep inside a build tool. This is the range that `engines` gives.
if (!process.features.require_module)
  fail(`Tickfold needs Node ${manifestOf(".").engines.node}, and this is ${process.version}.`);

install();
await TASKS[task]();
