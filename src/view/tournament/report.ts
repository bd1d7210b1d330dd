/** A tournament's report.html. */
import { MATCHES } from "../../model/batch/paths.js";
import { seedCount, seedsInWords } from "../../model/batch/seeds.js";
import { MAX_LISTED_MATCHES } from "../../model/batch/shard.js";
import { requestsOf, STANDINGS, type Plan } from "../../model/tournament/plan.js";
import { groupStarts, type Standings } from "../../model/tournament/standings.js";
import { counted, grouped } from "../../model/words.js";
import { barChart } from "../batch/bar-chart.js";
import { charts, isolated, link, note, table, tag } from "../batch/elements.js";
import { CHIP_LEGEND, matchCards, nameAndId } from "../batch/matches.js";
import { pageHtml } from "../batch/page.js";
import { scaleOf } from "../batch/scale.js";
import type { VNode } from "../h.js";
import { entryPanel } from "./entry-panel.js";
import {
  faultsText,
  marginText,
  meanText,
  noiseSentences,
  rangeText,
  successText,
} from "./figures.js";
import { axis, intervalPlot, plottedSeeds } from "./plots.js";

interface Report {
  /** The task's title, or else the simulation's. */
  readonly title: string;
  readonly plan: Plan;
  readonly notes: readonly string[];
  readonly all: readonly Standings[];
}

const whoMeetsWhom = (plan: Plan, { division: { tableSize } }: Standings): string => {
  const { against, standIn } = plan;
  const rotation = "and sits in every seat once on each seed.";
  if (tableSize === 1) return "Each entry plays once on each seed, and meets no other.";
  if (against) return `Each entry meets only ${against.spec.name}, ${rotation}`;
  const isShort = requestsOf(plan).length < tableSize;
  const filled = isShort ? ` The built-in ${standIn?.spec.name} takes the spare seats.` : "";
  return `Each entry plays at tables of ${tableSize} that the seed draws, ${rotation}${filled}`;
};

const standingsTable = ({ rows }: Standings, idOf: (place: number) => string): VNode => {
  const scale = scaleOf(rows.flatMap((row) => [row.mean ?? 0, ...plottedSeeds(row)]));
  const plotHeading = tag("div", {}, tag("span", { class: "unseen" }, "Plot"), axis(scale));
  return table(
    [
      ["Rank", "figure rank"],
      ["Could be", "figure range"],
      ["Entry", "name"],
      ["Mean", "figure mean"],
      ["95%", "figure margin"],
      [plotHeading, "plot wide"],
      ["Succeeded", "figure wide"],
      ["Faults", "words fault wide"],
    ],
    rows.map((row, place) => [
      String(row.rank ?? "–"),
      rangeText(row),
      link(`#${idOf(place)}`, ...nameAndId(row.entry)),
      meanText(row),
      marginText(row),
      intervalPlot(scale, row),
      successText(row),
      faultsText(row),
    ]),
    groupStarts(rows),
  );
};

const meanCharts = ({ seeds }: Plan, { rows, bySeat }: Standings): VNode => {
  const played = rows.filter(({ matches }) => matches > 0);
  const bySeed = played
    .slice(0, 1)
    .flatMap(plottedSeeds)
    .map((_, at) => played.reduce((sum, row) => sum + row.bySeed[at], 0) / played.length);
  const which = bySeed.length < seedCount(seeds) ? `, for the first ${bySeed.length}` : "";
  return charts(
    bySeed.length > 1 && barChart(`Mean score by seed${which}`, "seed", seeds.first, bySeed),
    bySeat.length > 1 && barChart("Mean score by seat", "seat", 0, bySeat),
  );
};

const section = (plan: Plan, standings: Standings, index: number): VNode => {
  const { division, rows, matches } = standings;
  const idOf = (place: number): string => `entry-${index}-${place}`;
  const line = "Everyone above a heavy line is clearly ahead of everyone below it.";
  const noise = [...noiseSentences(rows), ...(groupStarts(rows).length > 0 ? [line] : [])];
  const cut = ` These are from the first ${grouped(MAX_LISTED_MATCHES)}; ${MATCHES} lists them all.`;
  return tag(
    "section",
    { id: `scenario-${index}` },
    division.path === undefined
      ? tag("h2", {}, "Task: ", isolated(division.name))
      : tag("h2", {}, "Scenario: ", link(division.path, isolated(division.name))),
    note(isolated(whoMeetsWhom(plan, standings))),
    noise.length > 0 && tag("p", { class: "lead" }, noise.join(" ")),
    tag("div", { class: "card standings" }, standingsTable(standings, idOf)),
    tag(
      "p",
      { class: "note wide" },
      "The dot is an entry's mean, the band its 95% confidence interval, and each small mark one " +
        "seed. Ranks compare entries seed by seed, so they do not follow the overlap of the bands.",
    ),
    meanCharts(plan, standings),
    tag("h3", {}, "Matches and replays"),
    note(
      `Open an entry, and pick a score to see its match: ${CHIP_LEGEND}`,
      matches > MAX_LISTED_MATCHES && cut,
    ),
    tag("div", { class: "card" }, ...rows.map((row, place) => entryPanel(row, idOf(place)))),
  );
};

export const reportPage = ({ title, plan, notes, all }: Report): string => {
  const { version, subject, role, entries, seeds, against, budgets } = plan;
  const matches = all.reduce((sum, standings) => sum + standings.matches, 0);
  const scenarios = all.map(({ division }, at) => link(`#scenario-${at}`, isolated(division.name)));
  const linked = all
    .flatMap(({ rows }) => rows)
    .flatMap(({ listed, worst, firstFault }) => [...listed, worst, firstFault]);
  return pageHtml({
    title: `${title} tournament`,
    facts: [
      counted(entries.length, "entry", "entries"),
      counted(matches, "match", "matches"),
      seedsInWords(seeds),
      ...(role === subject.usualRole ? [] : [`in the role ${role}`]),
      ...(against ? [`against ${against.spec.name}`] : []),
    ],
    links: [
      ...(all.length > 1 ? scenarios : []),
      ...[STANDINGS, MATCHES].map((name) => link(name, name)),
    ],
    sections: all.map((standings, at) => section(plan, standings, at)),
    cards: matchCards(linked.filter((each) => each !== undefined)),
    notes,
    madeWith: `Tickfold ${version}, rules ${subject.rules}, with budgets of ${grouped(budgets.budget)} steps a turn and ${counted(budgets.matchBudget, "counted second")} a match.`,
  });
};
