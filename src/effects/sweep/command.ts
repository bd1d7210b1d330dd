import { idsOf } from "../../model/catalogue.js";
import { integer } from "../../model/codec.js";
import { DEFAULT_TICK_CAP, MAX_TICKS } from "../../model/limits.js";
import { grouped } from "../../model/words.js";
import { withBatchFlags, withSeedsFlag } from "../batch/flags.js";
import { numberFlag, repeated, type Commands } from "../cli/arguments.js";
import { withBudgetFlags } from "../controllers/flags.js";
import type { SweepFlags } from "./sweep.js";

export const sweepCommand: Commands = (program, catalogue) => {
  const command = program
    .command("sweep")
    .description("try each mix of some settings and controllers, and plot what happens")
    .argument("<simulation>", `${idsOf(catalogue).join(", ")}, a task, or a module's path`)
    .option(
      "--vary <field=values>",
      "such as gravity=4,7,10 or gravity=2..10:2; repeat it for more fields",
      repeated,
    )
    .option(
      "--controller <[role=]who>",
      "a built-in or a script; repeat it to compare them",
      repeated,
    )
    .option(
      "--scenario <name or file>",
      "a preset or a JSON file, for the fields that are not varied",
    )
    .option(
      "--ticks <n>",
      `stop each run at this tick (default: the task's length, or ${grouped(DEFAULT_TICK_CAP)})`,
      numberFlag("--ticks", integer(1, MAX_TICKS)),
    );
  withBudgetFlags(withBatchFlags(withSeedsFlag(command))).action(
    async (name: string, flags: SweepFlags) =>
      (await import("./sweep.js")).sweep(catalogue, name, {
        ...flags,
        version: program.version() ?? "",
      }),
  );
};
