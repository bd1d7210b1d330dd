/** `tickfold tournament`. */
import * as E from "fp-ts/lib/Either.js";
import type { Catalogue } from "../../model/catalogue.js";
import type { Playable } from "../../model/playable.js";
import { requestsOf, STANDINGS, type Plan } from "../../model/tournament/plan.js";
import { matchCount, matchesOf } from "../../model/tournament/schedule.js";
import { counted } from "../../model/words.js";
import { alignedText } from "../../view/batch/terminal.js";
import { outFolder, runBatch, type Batch } from "../batch/batch.js";
import { firstMoveFault } from "../batch/dry-run.js";
import { subjectOf } from "../batch/subject.js";
import { orRefuse } from "../cli/failure.js";
import { loadPlayable } from "../modules/load.js";
import { prepare, type TournamentFlags } from "./prepare.js";
import { publish } from "./publish.js";

const findings = async (playable: Playable, plan: Plan): Promise<string> => {
  const rows = [["name", "entry file", "problem"]];
  for (const { name, request } of plan.entries)
    if (E.isLeft(request)) rows.push([name, "", request.left.message]);
    else {
      const { spec } = request.right;
      const fault = await firstMoveFault(
        playable,
        plan.divisions[0],
        plan.seeds.first,
        request.right,
      );
      rows.push([name, spec.type === "script" ? spec.script.entry : "", fault]);
    }
  return alignedText(rows);
};

export const tournament = async (
  catalogue: Catalogue,
  name: string,
  submissions: string,
  flags: TournamentFlags,
): Promise<void> => {
  const playable = orRefuse(await loadPlayable(catalogue, name));
  if (!flags.dryRun) orRefuse(outFolder(flags));
  const subject = await subjectOf(catalogue, playable, flags);
  const prepared = await prepare(playable, subject, submissions, flags);
  const { plan, notes } = prepared;
  const entries = counted(plan.entries.length, "entry", "entries");
  const batch: Batch = {
    purpose: { command: "tournament", noun: "a tournament", of: subject.id },
    size: `${entries}, ${counted(matchCount(plan), "match", "matches")}`,
    nouns: ["match", "matches"],
    notes,
    setups: plan.divisions,
    requests: [...requestsOf(plan), ...(plan.against ? [plan.against] : [])],
    matches: () => matchesOf(plan),
    submissions,
    inputs: [...playable.inputs, ...(flags.scenario ?? [])],
    sheet: STANDINGS,
    publish: (out) => publish(out, (playable.task ?? playable.simulation).title, prepared),
    findings: () => findings(playable, plan),
  };
  await runBatch(batch, flags);
};
