// Saves the bytecode that bin/load.js starts from. V8 compiles a function when it is first called,
// so a few usual commands are run first.
import { readFileSync, rmSync } from "node:fs";
import { main, saveBytecode } from "../bin/load.js";

if (/\bimport\(|\b__dirname\b/.test(readFileSync("dist/cli/start.js", "utf8")))
  throw new Error(
    "bin/load.js gives start.js no import() or __dirname. Load their user on demand.",
  );

const RECORDING = "dist/cli/warm-up.jsonl";

await main(["run", "arena", "--ticks", "1", "--record", RECORDING]);
await main(["replay", RECORDING]);
await main(["run", "labyrinth", "--ticks", "4"]);
rmSync(RECORDING);
saveBytecode();
