import { createContext, Script } from "node:vm";
import { isObject } from "../../model/codec.js";

const context = createContext();
const runJob = new Script("job()");

/**
 * Runs `job` on this thread, or gives undefined if it is not done in time. It costs about as much
 * as a message to a worker and back, and there is no worker to start or to leave behind.
 */
export const withinTime = <A>(milliseconds: number, job: () => A): A | undefined => {
  context.job = job;
  try {
    return runJob.runInContext(context, { timeout: milliseconds, displayErrors: false });
  } catch (thrown) {
    if (isObject(thrown) && thrown.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return undefined;
    throw thrown;
  } finally {
    context.job = undefined;
  }
};
