import { setFlagsFromString } from "node:v8";

/**
 * V8 optimises hot code on other cores, which a batch's workers are using. Node 20 starts on that so
 * early that it takes half of a small batch's time. Later versions wait longer, and lack these flags.
 */
export const optimiseLater = (): void => {
  if (!process.versions.node.startsWith("20.")) return;
  setFlagsFromString("--interrupt-budget=600000");
  setFlagsFromString("--wasm-tiering-budget=13000000");
};
