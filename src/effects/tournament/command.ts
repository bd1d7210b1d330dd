import { idsOf } from "../../model/catalogue.js";
import { integer } from "../../model/codec.js";
import { within } from "../../model/problem.js";
import { MAX_WORKERS, parseSeeds, parseShard } from "../../model/tournament/plan.js";
import { numberFlag, repeated, type Commands } from "../cli/arguments.js";
import { orRefuse } from "../cli/failure.js";
import { withBudgetFlags } from "../controllers/flags.js";
import type { TournamentFlags } from "./tournament.js";

export const tournamentCommand: Commands = (program, catalogue) => {
  const ids = idsOf(catalogue.filter(({ hasSeats }) => hasSeats));
  const command = program
    .command("tournament")
    .description("rank controllers, with a recording behind every score")
    .argument("<simulation>", ids.join(", "))
    .argument("<submissions>", "a folder or a zip of submissions, or one controller's file")
    .option("--out <folder>", "where the results go; run again to resume or to regrade")
    .option("--scenario <name or file>", "a preset or a JSON file; repeat it for more", repeated)
    .option("--seeds <a..b>", "the seeds to play (default: 1..10)", (text) =>
      orRefuse(within("--seeds")(parseSeeds(text))),
    )
    .option("--against <[role=]who>", "each entry meets only this built-in or script")
    .option(
      "--workers <n>",
      "how many matches to play at once (default: one for each core)",
      numberFlag("--workers", integer(1, MAX_WORKERS)),
    )
    .option("--shard <i/n>", "play only the ith of n shares of the matches", (text) =>
      orRefuse(within("--shard")(parseShard(text))),
    )
    .option("--dry-run", "list each submission with its entry file or its problem; write nothing");
  withBudgetFlags(command).action(async (id: string, submissions: string, flags: TournamentFlags) =>
    (await import("./tournament.js")).tournament(catalogue, id, submissions, {
      ...flags,
      version: program.version() ?? "",
    }),
  );
};
