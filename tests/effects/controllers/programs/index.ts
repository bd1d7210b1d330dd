import { ALGORITHMS } from "./algorithms.js";
import { BUILT_INS } from "./built-ins.js";
import { CLASSES } from "./classes.js";
import { COMMONJS } from "./commonjs.js";
import { LANGUAGE } from "./language.js";
import { MODULES } from "./modules.js";
import { TYPESCRIPT } from "./typescript.js";

/** Lander pilots as students write them. Each is its files by path, and the first is the entry. */
export const PROGRAMS: Record<string, Record<string, string>> = {
  ...MODULES,
  ...COMMONJS,
  ...CLASSES,
  ...LANGUAGE,
  ...BUILT_INS,
  ...ALGORITHMS,
  ...TYPESCRIPT,
};
