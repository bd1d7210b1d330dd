import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

export const GYMNASIUM_ADVICE =
  "Install Gymnasium for python3, or set GYMNASIUM_PYTHON to a Python that has it.";

const HAS_ALL =
  "import sys, importlib.util as u; sys.exit(not all(map(u.find_spec, sys.argv[1:])))";

/**
 * The Python that has Gymnasium and these other modules, or undefined. One that is asked for by
 * name must have Gymnasium, so that a broken install cannot pass for a skip.
 */
export const findGymnasium = (...others) => {
  const named = process.env.GYMNASIUM_PYTHON;
  const python = named || "python3";
  const has = (...modules) => spawnSync(python, ["-c", HAS_ALL, ...modules]).status === 0;
  if (has("gymnasium", ...others)) return /[\\/]/.test(python) ? resolve(python) : python;
  if (named && !has("gymnasium")) throw new Error(`GYMNASIUM_PYTHON: ${named} has no Gymnasium.`);
  return undefined;
};

/** The environment in which Python finds this checkout's tickfold_gym, and computes on one thread. */
export const pythonEnvironment = () => ({
  ...process.env,
  PYTHONPATH: resolve("python"),
  PYTHONDONTWRITEBYTECODE: "1",
  OPENBLAS_NUM_THREADS: "1",
});
