import type { Command } from "commander";
import * as c from "../../model/codec.js";
import { DEFAULT_BUDGET, MAX_BUDGET, STEPS_PER_POLL } from "../../model/controllers/budget.js";
import { grouped } from "../../model/words.js";
import { numberFlag, repeated } from "../cli/arguments.js";

export interface ControllerFlags {
  readonly controller?: readonly string[];
  readonly entries?: string;
  readonly budget?: number;
  readonly trust?: boolean;
  /** In seconds. */
  readonly startTimeout?: number;
}

/** Enough to import a large library from a cold disk. */
export const DEFAULT_START_SECONDS = 60;
const MAX_START_SECONDS = 86_400;

export const withStartTimeoutFlag = (command: Command): Command =>
  command.option(
    "--start-timeout <seconds>",
    `a program's time to start and give its first answer (default: ${DEFAULT_START_SECONDS})`,
    numberFlag("--start-timeout", c.integer(1, MAX_START_SECONDS)),
  );

export const withBudgetFlag = (command: Command): Command =>
  command.option(
    "--budget <steps>",
    `the steps that a script may take each turn (default: ${grouped(DEFAULT_BUDGET)})`,
    numberFlag("--budget", c.integer(STEPS_PER_POLL, MAX_BUDGET)),
  );

/** Adds the flags that say who sits where. */
export const withControllerFlags = (command: Command): Command =>
  withBudgetFlag(
    command
      .option(
        "--controller <[role=]who>",
        "a built-in's name, a script's file or folder, or exec:COMMAND; repeat it for more seats",
        repeated,
      )
      .option("--entries <folder>", "seat each submission in a folder or a zip, by name"),
  ).option("--trust", "run your own scripts outside the sandbox, where a debugger can stop");
