// Runs tests/bench/*.bench.ts, each in a process of its own. Names as arguments pick some of them.
import { spawnSync } from "node:child_process";
import { copyFileSync, readdirSync, rmSync } from "node:fs";
import { cpus } from "node:os";
import { basename } from "node:path";
import { bundle } from "./bundle.js";
import { ENGINE_FILES, NATIVE_PYTHON_FILES } from "./engine.js";

const OUT = "dist/bench";
const OUTSIDE = [/^(puppeteer-core|esbuild|rolldown|matter-js|piscina|@dimforge)/];
const all = readdirSync("tests/bench").flatMap((file) => file.match(/(.*)\.bench\.ts$/)?.[1] ?? []);
const asked = process.argv.length > 2 ? process.argv.slice(2) : all;

rmSync(OUT, { recursive: true, force: true });
console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of asked) {
  if (!all.includes(name)) throw new Error(`No benchmark "${name}". There are: ${all.join(", ")}.`);
  console.log(`\n## ${name}\n`);
  await bundle(
    { input: { [name]: `tests/bench/${name}.bench.ts` }, platform: "node", external: OUTSIDE },
    { dir: OUT },
  );
  for (const file of [...ENGINE_FILES, ...NATIVE_PYTHON_FILES])
    copyFileSync(file, `${OUT}/${basename(file)}`);
  const { status } = spawnSync(process.execPath, ["--expose-gc", `${OUT}/${name}.js`], {
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
