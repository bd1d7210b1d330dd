import * as R from "fp-ts/lib/Record.js";
import { ALGORITHMS } from "./algorithms.js";
import { CLASSES } from "./classes.js";
import { LANGUAGE } from "./language.js";
import { LIBRARY } from "./library.js";
import { MODULES } from "./modules.js";

/** Each text starts on a new line, indented by six spaces. */
const unindented = (text) => `${text.replaceAll("\n      ", "\n").slice(1)}\n`;

/** Lander pilots as students write them in Python. Each is its files by path, and the first is the entry. */
export const PYTHON_PROGRAMS = R.map(R.map(unindented))({
  ...MODULES,
  ...CLASSES,
  ...LANGUAGE,
  ...LIBRARY,
  ...ALGORITHMS,
});
