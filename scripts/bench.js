// Runs tests/bench/*.bench.ts, each in a process of its own. Names as arguments pick some of them.
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync } from "node:fs";
import { cpus } from "node:os";
import { buildSync } from "esbuild";

const OUT = "dist/bench";
const all = readdirSync("tests/bench").flatMap((file) => file.match(/(.*)\.bench\.ts$/)?.[1] ?? []);
const asked = process.argv.length > 2 ? process.argv.slice(2) : all;

mkdirSync(OUT, { recursive: true });
console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of asked) {
  if (!all.includes(name)) throw new Error(`No benchmark "${name}". There are: ${all.join(", ")}.`);
  console.log(`\n## ${name}\n`);
  buildSync({
    entryPoints: [`tests/bench/${name}.bench.ts`],
    outfile: `${OUT}/${name}.js`,
    bundle: true,
    format: "esm",
    platform: "node",
    mainFields: ["module", "main"],
    external: ["puppeteer-core", "esbuild", "matter-js", "@dimforge/*", "@jitl/*", "quickjs-*"],
    banner: {
      js: 'import{createRequire as requireFrom}from"node:module";const require=requireFrom(import.meta.url);',
    },
  });
  const { status } = spawnSync(process.execPath, ["--expose-gc", `${OUT}/${name}.js`], {
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
