/** Following the saves of the files that `tickfold play` watches. */
import {
  concat,
  concatMap,
  distinctUntilChanged,
  exhaustMap,
  filter,
  fromEvent,
  interval,
  merge,
  mergeAll,
  pairwise,
  startWith,
  type Observable,
} from "rxjs";
import type { Catalogue } from "../../model/catalogue.js";
import { firstDifference } from "../../model/difference.js";
import { parseLaunch, type Launch } from "../../model/launch.js";
import type { Msg } from "../../model/workbench/messages.js";
import { errorNotice } from "./notices.js";
import { withSimulation } from "./simulations.js";

const POLL_MS = 250;

const STOPPED = "tickfold play has stopped watching them";

/**
 * The server's Launch, asked for again and again. A connection held open would be one of the six
 * that a browser allows to a server, across all of its tabs.
 */
const launches = (first: Launch): Observable<Launch> => {
  let [latest, tag] = [first, ""];
  const ask = async (): Promise<Launch> => {
    const response = await fetch("launch.json", { headers: { "If-None-Match": tag } });
    if (response.status !== 304) {
      const served = parseLaunch(await response.text());
      latest = served.watching ? served : { ...latest, problem: STOPPED };
      tag = response.headers.get("ETag") ?? "";
    }
    return latest;
  };
  return merge(interval(POLL_MS), fromEvent(document, "visibilitychange")).pipe(
    filter(() => !document.hidden),
    exhaustMap(() => ask().catch((): Launch => ({ ...latest, problem: STOPPED }))),
    startWith(first),
    distinctUntilChanged((a, b) => firstDifference(a, b) === null),
  );
};

const problemMessages = ({ problem }: Launch): Msg[] => {
  if (problem === undefined) return [{ type: "diskProblem", text: null }];
  const text = `The page is using your files as they were before: ${problem}`;
  return [{ type: "diskProblem", text }, errorNotice(text)];
};

const messagesFor = async (catalogue: Catalogue, before: Launch, after: Launch): Promise<Msg[]> => {
  if (after.problem !== undefined || after.simulation === undefined) return problemMessages(after);
  const notes = after.notes?.filter((note) => !before.notes?.includes(note)) ?? [];
  return [
    ...problemMessages(after),
    await withSimulation(catalogue, after.simulation, (simulation) => ({
      type: "relaunch",
      simulation,
      before,
      after,
    })),
    ...(notes.length > 0 ? [errorNotice(notes.join("; "))] : []),
  ];
};

export const relaunches = (catalogue: Catalogue, first: Launch): Observable<Msg> =>
  concat(
    problemMessages(first),
    launches(first).pipe(
      pairwise(),
      concatMap(([before, after]) => messagesFor(catalogue, before, after)),
      mergeAll(),
    ),
  );
