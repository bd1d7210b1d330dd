/** Following the saves of the files that `tickfold play` watches. */
import * as E from "fp-ts/lib/Either.js";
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
  type BehaviorSubject,
  type Observable,
} from "rxjs";
import type { Catalogue } from "../../model/catalogue.js";
import { firstDifference } from "../../model/difference.js";
import { parseLaunch, type Launch } from "../../model/launch.js";
import type { Result } from "../../model/problem.js";
import { usingOldFiles } from "../../model/workbench/catch-up.js";
import type { Msg } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import { errorNotice } from "./notices.js";
import { openOwnWork, type OwnWork } from "./own-work.js";

const POLL_MS = 50;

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

const problemMessage = ({ problem }: Pick<Launch, "problem">): Msg => ({
  type: "diskProblem",
  text: problem === undefined ? null : usingOldFiles(problem),
});

const noteMessages = (before: Launch, { notes = [] }: Launch): Msg[] => {
  const news = notes.filter((note) => !before.notes?.includes(note));
  return news.length > 0 ? [errorNotice(news.join("; "))] : [];
};

const withoutProblem = ({ problem: _, ...launch }: Launch): Launch => launch;

/** `first` is what the page has opened with. */
export const relaunches = (
  builtIn: Catalogue,
  first: Launch,
  models: BehaviorSubject<Model>,
): Observable<Msg> => {
  /** A module that has not changed stays the same value, so that its runs go on being its own. */
  const workFor = async (
    before: Launch,
    after: Launch,
  ): Promise<Result<Pick<OwnWork, "simulation" | "challenge">>> => {
    const { run, code, storage } = models.value;
    const isSameModule =
      typeof after.source === "object" && firstDifference(before.source, after.source) === null;
    return isSameModule && storage.diskProblem === null
      ? E.right({ simulation: run.simulation, challenge: code.challenge })
      : openOwnWork(builtIn, after);
  };
  /** The last launch that was not reverted. */
  let applied = first;
  const messagesFor = async ([before, after]: readonly [Launch, Launch]): Promise<Msg[]> => {
    if (models.value.storage.diskProblem === null) applied = before;
    // Undoing a broken save brings back the files that are still running.
    const isSame = firstDifference(withoutProblem(before), withoutProblem(after)) === null;
    if (isSame || after.problem !== undefined) return [problemMessage(after)];
    const work = await workFor(before, after);
    if (E.isLeft(work)) return [problemMessage({ problem: work.left.message })];
    const { simulation, challenge } = work.right;
    const running = { ...before, scenario: applied.scenario };
    const relaunch = { type: "relaunch", simulation, challenge, before: running, after } as const;
    return [problemMessage(after), relaunch, ...noteMessages(before, after)];
  };
  return concat(
    [problemMessage(first), ...(typeof first.source === "object" ? noteMessages({}, first) : [])],
    launches(first).pipe(pairwise(), concatMap(messagesFor), mergeAll()),
  );
};
