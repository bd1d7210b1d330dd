import { idsOf } from "../../model/catalogue.js";
import { withBatchFlags, withSeedsFlag } from "../batch/flags.js";
import { repeated, type Commands } from "../cli/arguments.js";
import { withBudgetFlags } from "../controllers/flags.js";
import type { TournamentFlags } from "./prepare.js";

export const tournamentCommand: Commands = (program, catalogue) => {
  const ids = idsOf(catalogue.filter(({ hasSeats }) => hasSeats));
  const command = withSeedsFlag(withBatchFlags(program.command("tournament")))
    .description("rank controllers, with a recording behind every score")
    .argument("<simulation>", `${ids.join(", ")}, a task, or a module's path`)
    .argument("<submissions>", "a folder or a zip of submissions, or one controller's file")
    .option("--scenario <name or file>", "a preset or a JSON file; repeat it for more", repeated)
    .option("--role <role>", "the role that the entries take (default: the first, or the task's)")
    .option("--against <[role=]who>", "each entry meets only this built-in or script")
    .option("--dry-run", "list each submission with its entry file or its problem; write nothing");
  withBudgetFlags(command).action(
    async (name: string, submissions: string, flags: TournamentFlags) =>
      (await import("./tournament.js")).tournament(catalogue, name, submissions, {
        ...flags,
        version: program.version() ?? "",
      }),
  );
};
