// What `npm start`, `npm run build`, `npm test` and `npm run bench` do. Each installs and builds
// first if it has to, so each works on a fresh clone. It needs nothing but Node, and no shell.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

const [task, ...args] = process.argv.slice(2);

const node = (script, ...rest) => {
  const { status } = spawnSync(process.execPath, [script, ...rest], { stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
};

/** Runs a command that a package installs. */
const tool = (name, command, ...rest) => {
  const { bin } = JSON.parse(readFileSync(join("node_modules", name, "package.json"), "utf8"));
  node(join("node_modules", name, bin[command] ?? bin), ...rest);
};

const changedAt = (path) => {
  if (!existsSync(path)) return 0;
  const inside = statSync(path).isDirectory() ? readdirSync(path, { recursive: true }) : [];
  return Math.max(...["", ...inside].map((name) => statSync(join(path, name)).mtimeMs));
};

const install = () => {
  if (changedAt("node_modules/.package-lock.json") >= changedAt("package-lock.json")) return;
  console.log("Installing…");
  node(
    process.env.npm_execpath,
    "ci",
    "--include=dev",
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
  );
};

const build = () => {
  const sources = ["src", "public", "scripts", "index.html", "package.json", "vite.config.js"];
  const builtAt = Math.min(
    ...["lib", "types", "cli", "app"].map((part) => changedAt(`dist/${part}`)),
  );
  if (builtAt > Math.max(...sources.map(changedAt))) return;
  console.error("Building…");
  node("scripts/build.js");
};

const test = async () => {
  tool("prettier", "prettier", "--check", "--log-level", "warn", ".");
  tool("oxlint", "oxlint", "--type-aware", "--deny-warnings");
  tool("@typescript/native", "tsc", "--noEmit");
  build();
  tool("vitest", "vitest", "run", ...(args.length > 0 ? args : ["--coverage"]));

  const { findBrowser } = await import("../tests/browser/find.js");
  if (findBrowser("chrome") === undefined)
    console.log("SKIPPED: the browser tests. Install Chromium or Chrome, or set CHROME_PATH.");
  if (findBrowser("firefox") === undefined)
    console.log("SKIPPED: the Firefox tests. Install Firefox, or set FIREFOX_PATH.");
};

const TASKS = {
  build,
  test,
  start: () => {
    build();
    node("bin/tickfold.js", "play", ...args);
  },
  bench: () => {
    build();
    node("scripts/bench.js", ...args);
  },
};

// npm runs `prepare` with everything installed already, and installing again would call it again.
if (process.env.npm_lifecycle_event !== "prepare") install();
await TASKS[task]();
