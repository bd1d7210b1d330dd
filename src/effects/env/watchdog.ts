import { Worker } from "node:worker_threads";

const LOOK_MS = 250;

/** Signal 0 only asks whether the process is there. An orphan gets another parent at once. */
const WATCH = `
const { workerData: parent } = require("node:worker_threads");
const firstParent = process.ppid;
const isGone = () => {
  try {
    process.kill(parent, 0);
    return firstParent === parent && process.ppid !== parent;
  } catch ({ code }) {
    return code === "ESRCH";
  }
};
setInterval(() => isGone() && process.kill(process.pid, "SIGKILL"), ${LOOK_MS});`;

/** A user's module may loop for ever, and so never see that its input has closed. A thread can. */
export const endWithParent = (parent: number): void =>
  new Worker(WATCH, { eval: true, workerData: parent }).unref();
