// Makes the sandbox's engine: QuickJS with a meter. It lies beside the source that loads it, so
// that the tests and the bundlers all find it.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { metered } from "./meter.js";

export const ENGINE = fileURLToPath(
  new URL("../src/effects/controllers/javascript/quickjs.wasm", import.meta.url),
);

export const buildEngine = () => {
  const stock = createRequire(import.meta.url).resolve("quickjs-wasi/quickjs.wasm");
  const engine = metered(readFileSync(stock), "host_interrupt");
  // A newer file in src would make every build look stale.
  if (!existsSync(ENGINE) || !engine.equals(readFileSync(ENGINE))) writeFileSync(ENGINE, engine);
};

export default buildEngine;
