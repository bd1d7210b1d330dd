import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import { findGymnasium, GYMNASIUM_ADVICE, pythonEnvironment } from "./find.js";

const found = findGymnasium();

/** A test that is skipped, with the reason, on a machine that has no Gymnasium. */
export const itWithGymnasium = (name, test) =>
  it(name, async ({ skip }) => {
    skip(found === undefined, GYMNASIUM_ADVICE);
    await test(skip);
  });

/** What the Python that has Gymnasium prints. It must succeed. */
export const python = (args, { env = {}, ...options } = {}) => {
  const { status, stdout, stderr } = spawnSync(found, args, {
    encoding: "utf8",
    env: { ...pythonEnvironment(), ...env },
    timeout: 55_000,
    ...options,
  });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
};
