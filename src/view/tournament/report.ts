/** report.html: one file, with no script and no request. */
import { MATCHES, STANDINGS } from "../../model/tournament/paths.js";
import { requestsOf, seedCount, type Plan } from "../../model/tournament/plan.js";
import { groupStarts, MAX_LISTED_MATCHES } from "../../model/tournament/standings.js";
import type { Standings } from "../../model/tournament/standings.js";
import { counted, grouped } from "../../model/words.js";
import type { VNode } from "../h.js";
import { markup } from "../markup.js";
import { isolated, link, note, table, tag } from "./elements.js";
import {
  faultsText,
  marginText,
  meanText,
  noiseSentences,
  rangeText,
  successText,
} from "./figures.js";
import { entryPanel, KEY, matchCard, nameAndId } from "./matches.js";
import { axis, barChart, intervalPlot, plottedSeeds, scaleOf } from "./plots.js";
import { STYLES } from "./styles.js";

interface Report {
  /** The simulation's title. */
  readonly title: string;
  readonly plan: Plan;
  readonly notes: readonly string[];
  readonly all: readonly Standings[];
}

const formatOf = (plan: Plan, { division: { tableSize } }: Standings): string => {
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

const charts = ({ seeds }: Plan, { rows, bySeat }: Standings): VNode => {
  const played = rows.filter(({ matches }) => matches > 0);
  const bySeed = played
    .slice(0, 1)
    .flatMap(plottedSeeds)
    .map((_, at) => played.reduce((sum, row) => sum + row.bySeed[at], 0) / played.length);
  const which = bySeed.length < seedCount(seeds) ? `, for the first ${bySeed.length}` : "";
  return tag(
    "div",
    { class: "charts" },
    bySeed.length > 1 && barChart(`Mean score by seed${which}`, "seed", seeds.first, bySeed),
    bySeat.length > 1 && barChart("Mean score by seat", "seat", 0, bySeat),
  );
};

/** Each match that an entry's panel leads to, once. They are many, so each is text at once. */
const cards = ({ rows }: Standings): string => {
  const linked = rows.flatMap(({ listed, worst, firstFault }) => [...listed, worst, firstFault]);
  const byId = new Map(linked.flatMap((each) => (each ? [[each.match.id, each]] : [])));
  return [...byId.values()].map((played) => markup(matchCard(played))).join("\n");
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
    tag("h2", {}, "Scenario: ", link(division.path, isolated(division.name))),
    note(isolated(formatOf(plan, standings))),
    noise.length > 0 && tag("p", { class: "noise" }, noise.join(" ")),
    tag("div", { class: "card standings" }, standingsTable(standings, idOf)),
    tag(
      "p",
      { class: "note wide" },
      "The dot is an entry's mean, the band its 95% confidence interval, and each small mark one " +
        "seed. Ranks compare entries seed by seed, so they do not follow the overlap of the bands.",
    ),
    charts(plan, standings),
    tag("h3", {}, "Matches and replays"),
    note(
      `Open an entry, and pick a score to see its match: ${KEY}`,
      matches > MAX_LISTED_MATCHES && cut,
    ),
    tag("div", { class: "card" }, ...rows.map((row, place) => entryPanel(row, idOf(place)))),
  );
};

const header = ({ title, plan: { entries, seeds, against }, all }: Report): VNode => {
  const matches = all.reduce((sum, standings) => sum + standings.matches, 0);
  const facts = [
    counted(entries.length, "entry", "entries"),
    counted(matches, "match", "matches"),
    seedCount(seeds) === 1 ? `seed ${seeds.first}` : `seeds ${seeds.first} to ${seeds.last}`,
    ...(against ? [`against ${against.spec.name}`] : []),
  ];
  const scenarios = all.map(({ division }, at) => link(`#scenario-${at}`, isolated(division.name)));
  const files = [STANDINGS, MATCHES].map((name) => link(name, name));
  return tag(
    "header",
    {},
    tag("h1", {}, `${title} tournament`),
    tag("p", {}, facts.join(" · ")),
    tag("nav", {}, ...(all.length > 1 ? scenarios : []), ...files),
  );
};

const footer = ({ notes, plan: { version, rules, budgets } }: Report): VNode =>
  tag(
    "footer",
    {},
    ...notes.map((text) => note("Note: ", isolated(text), ".")),
    note(
      `Tickfold ${version}, rules ${rules}, with budgets of ${grouped(budgets.budget)} steps a turn and ${counted(budgets.matchBudget, "counted second")} a match.`,
    ),
  );

export const reportPage = (report: Report): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
${markup(tag("title", {}, `${report.title} tournament`))}
<style>${STYLES}</style>
</head>
<body>
${markup(header(report))}
<main>
${report.all.map((standings, at) => markup(section(report.plan, standings, at))).join("\n")}
${report.all.map(cards).join("\n")}
</main>
${markup(footer(report))}
</body>
</html>
`;
