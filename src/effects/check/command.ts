import { integer } from "../../model/codec.js";
import {
  numberFlag,
  playableHelp,
  repeated,
  withStartFlags,
  type Commands,
} from "../cli/arguments.js";
import { withBudgetFlags, withStartTimeoutFlag } from "../controllers/flags.js";
import type { CheckFlags } from "./check.js";

const MAX_RUNS = 10_000_000;

export const checkCommand: Commands = (program, catalogue) => {
  const command = withStartFlags(program.command("check"))
    .description("search for a run that breaks a rule, shrink it, and save it")
    .argument("<simulation>", playableHelp(catalogue))
    .option("--property <module>", "test its default export, (world, previous, message) => boolean")
    .option(
      "--controller <[role=]who>",
      "test that it never faults and reaches its goal; repeat it for more seats",
      repeated,
    )
    .option(
      "--runs <n>",
      "how many runs to try (default: 200, or fewer if they are costly)",
      numberFlag("--runs", integer(1, MAX_RUNS)),
    )
    .option("--record <file>", "where to save a failure (default: a new file in this folder)");
  withStartTimeoutFlag(withBudgetFlags(command))
    .option("--trust", "run your own scripts outside the sandbox, which is faster")
    .action(async (name: string, flags: CheckFlags) =>
      (await import("./check.js")).check(catalogue, name, flags),
    );
};
