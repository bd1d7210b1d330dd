import type { Command } from "commander";
import * as c from "../../model/codec.js";
import {
  DEFAULT_BUDGETS,
  MAX_BUDGETS,
  STEPS_PER_POLL,
  type Budgets,
} from "../../model/controllers/budget.js";
import { grouped } from "../../model/words.js";
import { numberFlag, repeated } from "../cli/arguments.js";

export interface ControllerFlags extends Partial<Budgets> {
  readonly controller?: readonly string[];
  readonly entries?: string;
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

export const withBudgetFlags = (command: Command): Command =>
  command
    .option(
      "--budget <steps>",
      `the steps that a script may take each turn (default: ${grouped(DEFAULT_BUDGETS.budget)})`,
      numberFlag("--budget", c.integer(STEPS_PER_POLL, MAX_BUDGETS.budget)),
    )
    .option(
      "--match-budget <seconds>",
      `a script's work in a whole match, in counted seconds (default: ${DEFAULT_BUDGETS.matchBudget})`,
      numberFlag("--match-budget", c.integer(1, MAX_BUDGETS.matchBudget)),
    );

/** Adds the flags that say who sits where. */
export const withControllerFlags = (command: Command): Command =>
  withBudgetFlags(
    command
      .option(
        "--controller <[role=]who>",
        "a built-in's name, a script's file or folder, or exec:COMMAND; repeat it for more seats",
        repeated,
      )
      .option("--entries <folder>", "seat each submission in a folder or a zip, by name"),
  ).option("--trust", "run your own scripts outside the sandbox, where a debugger can stop");
