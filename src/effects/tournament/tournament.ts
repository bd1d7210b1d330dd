/** `tickfold tournament`. */
import { availableParallelism } from "node:os";
import { join } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import { loadById, type Catalogue } from "../../model/catalogue.js";
import { refuse } from "../../model/problem.js";
import { CHECKSUMS, MATCHES, REPORT, STANDINGS } from "../../model/tournament/paths.js";
import { seatsOf, WHOLE, type Plan, type Shard } from "../../model/tournament/plan.js";
import { matchCount, matchesOf, rerunCommand } from "../../model/tournament/schedule.js";
import { counted, grouped } from "../../model/words.js";
import { findingsText, standingsText } from "../../view/tournament/terminal.js";
import { orRefuse } from "../cli/failure.js";
import { checkOutputs } from "../cli/files.js";
import { warn } from "../cli/report.js";
import { removeDrafts } from "./disk.js";
import { findings } from "./dry-run.js";
import { checkFolder, openFolder } from "./folder.js";
import type { Job } from "./match.js";
import { playAll } from "./pool.js";
import { prepare, type PlanFlags } from "./prepare.js";
import { publish } from "./publish.js";
import { hasResult, keepEditedResult, storedResult } from "./stored-match.js";

export interface TournamentFlags extends PlanFlags {
  readonly out?: string;
  readonly workers?: number;
  readonly shard?: Shard;
  readonly dryRun?: boolean;
}

function* jobsLeft(out: string, plan: Plan, shard: Shard): Generator<Job> {
  for (const match of matchesOf(plan, shard))
    if (E.isLeft(storedResult(out, match)))
      yield { out, simulation: plan.simulation, match, rerun: rerunCommand(plan, match) };
}

/** Counts the matches to play and the damaged ones among them, and saves any edit to those. */
const takeStock = (jobs: Iterable<Job>): { left: number; damaged: number } => {
  let [left, damaged] = [0, 0];
  for (const { out, match } of jobs) {
    left++;
    if (!hasResult(out, match)) continue;
    damaged++;
    keepEditedResult(out, match);
  }
  return { left, damaged };
};

export const tournament = async (
  catalogue: Catalogue,
  id: string,
  submissions: string,
  flags: TournamentFlags,
): Promise<void> => {
  const { out, dryRun, shard = WHOLE, workers = availableParallelism() } = flags;
  const simulation = orRefuse(await loadById(catalogue, id));
  const seats = orRefuse(seatsOf(simulation));
  if (!out && !dryRun) orRefuse(refuse("--out is missing: name a folder for the results"));
  const prepared = await prepare(simulation, seats, submissions, flags);
  const { plan, notes } = prepared;
  if (out) {
    orRefuse(checkFolder(out, plan, submissions));
    const outputs = [STANDINGS, MATCHES, REPORT, CHECKSUMS].map((name) => join(out, name));
    orRefuse(checkOutputs(outputs, flags.scenario ?? []));
  }
  for (const note of notes) warn(`tickfold: ${note}`);

  const entries = counted(plan.entries.length, "entry", "entries");
  const size = `${entries}, ${counted(matchCount(plan), "match", "matches")}`;
  if (dryRun || !out) {
    process.stdout.write(findingsText(await findings(simulation, seats, plan)));
    return warn(`${size}. Nothing was written.`);
  }

  openFolder(out, plan);
  const { left, damaged } = takeStock(jobsLeft(out, plan, shard));
  warn(`${size}: ${grouped(left)} to play${shard.count > 1 ? " in this shard" : ""}.`);
  if (damaged > 0)
    warn(`That includes ${counted(damaged, "match", "matches")} whose files are damaged.`);
  if (left > 0) await playAll(jobsLeft(out, plan, shard), left, workers);

  if (shard.count === 1) removeDrafts(out);
  else if (!jobsLeft(out, plan, WHOLE).next().done)
    return warn("This shard is done. The last one to finish writes the standings.");
  process.stdout.write(publish(out, simulation, prepared).map(standingsText).join("\n"));
  warn(`Wrote ${join(out, STANDINGS)} and ${join(out, REPORT)}.`);
};
