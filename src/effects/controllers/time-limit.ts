/** Runs code on this thread that may never return. A job that is stopped gives undefined. */
import { createContext, Script, type RunningScriptOptions } from "node:vm";
import { isObject } from "../../model/codec.js";

const STOPPED: readonly unknown[] = [
  "ERR_SCRIPT_EXECUTION_TIMEOUT",
  "ERR_SCRIPT_EXECUTION_INTERRUPTED",
];

const context = createContext();
const runJob = new Script("job()");

const stoppable = <A>(options: RunningScriptOptions, job: () => A): A | undefined => {
  context.job = job;
  try {
    return runJob.runInContext(context, { ...options, displayErrors: false });
  } catch (thrown) {
    if (isObject(thrown) && STOPPED.includes(thrown.code)) return undefined;
    throw thrown;
  } finally {
    context.job = undefined;
  }
};

/** This costs about as much as a message to a worker and back, with no worker to start or end. */
export const withinTime = <A>(milliseconds: number, job: () => A): A | undefined =>
  stoppable({ timeout: milliseconds }, job);

/** A handler for Ctrl-C cannot run while a job loops, so this stops the job and signals again. */
export const untilCtrlC = <A extends object>(job: () => A): A | undefined => {
  const result = stoppable({ breakOnSigint: true }, job);
  if (result === undefined) process.kill(process.pid, "SIGINT");
  return result;
};
