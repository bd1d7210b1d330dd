import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from "node:child_process";
import * as E from "fp-ts/lib/Either.js";

/** A shell command, and the means to end it along with all that it started. */
interface ProcessTree {
  readonly child: ChildProcessWithoutNullStreams;
  end(): void;
}

/**
 * Runs the command beside a watcher that reads a pipe from this process. However this process ends,
 * even by SIGKILL, the pipe closes and the watcher kills the group. So no signal needs a handler.
 */
const WATCHED = '(read _ <&3; kill -s KILL 0) >/dev/null 2>&1 & exec /bin/sh -c "$1" 3<&-';

const onPosix = (command: string, env: NodeJS.ProcessEnv): ProcessTree => {
  const child = spawn("/bin/sh", ["-c", WATCHED, "sh", command], {
    env,
    detached: true,
    stdio: ["pipe", "pipe", "pipe", "pipe"],
  });
  let group = child.pid;
  const end = (): void => {
    // A group that has already gone is no failure, and its number must not be used twice.
    E.tryCatch(() => group && process.kill(-group, "SIGKILL"), E.toError);
    group = undefined;
  };
  child.once("exit", end);
  return { child, end };
};

/** Ctrl-C reaches every process of a Windows console by itself. */
const onWindows = (command: string, env: NodeJS.ProcessEnv): ProcessTree => {
  const child = spawn(command, { env, shell: true });
  const end = (): void => {
    process.off("exit", end);
    if (child.exitCode === null) spawnSync("taskkill", ["/pid", `${child.pid}`, "/t", "/f"]);
  };
  process.setMaxListeners(0).on("exit", end);
  return { child, end };
};

export const startTree = process.platform === "win32" ? onWindows : onPosix;
