import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished } from "vitest";

const BIN = resolve("bin/tickfold.js");

/** Runs the built command line to its end. `options` are spawnSync's, such as `input` and `cwd`. */
export const tickfold = (args, options = {}) => {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args.map(String)], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
    timeout: 50_000,
    ...options,
  });
  return { status, stdout, stderr };
};

/** What a command prints with `--json`. It must succeed. */
export const tickfoldJson = (args, options = {}) => {
  const { status, stdout, stderr } = tickfold([...args, "--json"], options);
  if (status !== 0) throw new Error(`exit ${status}: ${stderr}`);
  return JSON.parse(stdout);
};

/** Starts the command line, and ends it with the test if it is still running. */
export const launch = (args, { bin = BIN, ...options } = {}) => {
  const child = spawn(process.execPath, [bin, ...args.map(String)], options);
  const output = { stdout: "", stderr: "" };
  child.stdout.on("data", (chunk) => (output.stdout += chunk));
  child.stderr.on("data", (chunk) => (output.stderr += chunk));
  onTestFinished(() => void child.kill("SIGKILL"));
  return { child, output, exited: once(child, "close") };
};

/** Starts a command that serves the page on a free port, and gives its address. */
export const serve = async (args, { input = "", ...options } = {}) => {
  const running = launch([...args, "--no-open", "--port", 0], options);
  running.child.stdin.end(input);
  const address = await new Promise((found, failed) => {
    const look = () => {
      const match = /http:\/\/\S+\//.exec(running.output.stdout + running.output.stderr);
      if (match) found(match[0]);
    };
    running.child.stdout.on("data", look);
    running.child.stderr.on("data", look);
    running.child.on("close", () => failed(new Error(`it ended: ${running.output.stderr}`)));
  });
  return { ...running, address };
};

/** A folder that goes when the test ends. `file(name, content?)` gives a path in it. */
export const scratch = () => {
  const folder = mkdtempSync(join(tmpdir(), "tickfold é "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  const file = (name, content) => {
    if (content !== undefined) writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  return { folder, file };
};

/** The message of a command that must refuse: exit 2, nothing on standard output, and one line. */
export const refusalOf = (args, options = {}) => {
  const { status, stdout, stderr } = tickfold(args, options);
  expect({ status, stdout, stderr }).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/^.+\n$/),
  });
  return stderr.trimEnd();
};

/** Runs a line of a POSIX shell, in which `tickfold` is the built command line. */
export const inShell = (line, cwd) =>
  spawnSync("sh", ["-c", `tickfold() { "$NODE" "$BIN" "$@"; }; ${line}`], {
    cwd,
    encoding: "utf8",
    env: { ...process.env, NODE: process.execPath, BIN },
    timeout: 50_000,
  });
