/** A sweep's report.html. */
import { MATCHES } from "../../model/batch/paths.js";
import { howItWent } from "../../model/batch/result.js";
import { seedsInWords } from "../../model/batch/seeds.js";
import { MAX_LISTED_MATCHES } from "../../model/batch/shard.js";
import { groupsOf, measuresOf, type PlayedRun } from "../../model/sweep/measures.js";
import { SWEEP, type SweepPlan } from "../../model/sweep/plan.js";
import { counted, grouped, listed } from "../../model/words.js";
import { isolated, link, note, scrolling, tag } from "../batch/elements.js";
import { chip, chips, CHIP_LEGEND, matchCards, panel, remarkOf } from "../batch/matches.js";
import { pageHtml } from "../batch/page.js";
import type { VNode } from "../h.js";
import { meansTable, type Group } from "./means.js";
import { plots } from "./plots.js";

/** A tally may have any number of parts, and sweep.csv has them all. */
const MOST_MEASURES = 24;

const groupPanel = (group: Group, place: number): VNode => {
  const [{ cell, controller }] = group;
  const faulted = group.flatMap(({ result }) => result.seats.filter(({ fault }) => fault));
  const problem =
    faulted.length > 0 ? `${counted(faulted.length, "fault")}; ${howItWent(faulted[0])}` : "";
  const heading = [cell.name, controller.name].filter(Boolean).join(" · ");
  const links = group.map((run) =>
    chip({ ...run, own: run.result.seats.at(0) }, String(run.match.seed)),
  );
  return panel(`runs-${place}`, [isolated(heading)], remarkOf(problem), chips(links));
};

export const reportPage = (
  title: string,
  plan: SweepPlan,
  runs: readonly PlayedRun[],
  notes: readonly string[],
): string => {
  const { version, subject, varied, compared, seeds } = plan;
  const fields = varied.map(({ field }) => field);
  const swept = { plan, runs, measures: measuresOf(runs).slice(0, MOST_MEASURES) };
  const [groups, shown] = [groupsOf(runs), runs.slice(0, MAX_LISTED_MATCHES)];
  const firstOnly = (count: number, sheet: string): string | false =>
    count > MAX_LISTED_MATCHES &&
    ` These are the first ${grouped(MAX_LISTED_MATCHES)}; ${sheet} has them all.`;
  const means = tag(
    "section",
    {},
    tag("h2", {}, "Means"),
    note(
      "Each is a mean over the seeds, with its 95% confidence interval after ± or in brackets.",
      firstOnly(groups.length, SWEEP),
    ),
    tag(
      "div",
      { class: "card points" },
      scrolling("Means", meansTable(plan, swept.measures, groups.slice(0, MAX_LISTED_MATCHES))),
    ),
  );
  const replays = tag(
    "section",
    {},
    tag("h2", {}, "Runs and replays"),
    note(
      "Open a row, and pick a seed to get the command that watches its run",
      compared[0].requests.length > 0 ? `: ${CHIP_LEGEND}` : ".",
      firstOnly(runs.length, MATCHES),
    ),
    tag("div", { class: "card" }, ...groupsOf(shown).map(groupPanel)),
  );
  return pageHtml({
    title: `${title} sweep`,
    facts: [
      ...(fields.length > 0 ? [`over ${listed(fields, "and")}`] : []),
      counted(runs.length, "run"),
      seedsInWords(seeds),
    ],
    links: [SWEEP, MATCHES].map((name) => link(name, name)),
    sections: [plots(swept), means, replays],
    cards: matchCards(shown),
    notes,
    madeWith: `Tickfold ${version}, rules ${subject.rules}.`,
  });
};
