/** A handler for Ctrl-C cannot run while a user's code loops on this thread. These get round that. */
import { createContext, Script } from "node:vm";
import { isObject } from "../../../model/codec.js";

const context = createContext();
const runJob = new Script("job()");

/** Ctrl-C stops the job, which then gives undefined, and is signalled again for the handlers. */
export const untilCtrlC = <A extends object>(job: () => A): A | undefined => {
  context.job = job;
  try {
    return runJob.runInContext(context, { breakOnSigint: true, displayErrors: false });
  } catch (thrown) {
    if (!isObject(thrown) || thrown.code !== "ERR_SCRIPT_EXECUTION_INTERRUPTED") throw thrown;
    process.kill(process.pid, "SIGINT");
    return undefined;
  } finally {
    context.job = undefined;
  }
};

/** For a job that cannot be stopped by itself: Ctrl-C ends the process, as it does by default. */
export const exitingOnCtrlC = async <A>(job: () => Promise<A>): Promise<A> => {
  const handlers = process.listeners("SIGINT");
  process.removeAllListeners("SIGINT");
  try {
    return await job();
  } finally {
    for (const handler of handlers) process.once("SIGINT", handler);
  }
};
