/** The list of challenges, the addresses that name one, and the workers that score them. */
import * as Rx from "rxjs";
import { eachSeed } from "../../model/batch/seeds.js";
import { problemOf } from "../../model/problem.js";
import {
  CHALLENGE_PREFIX,
  type Ladder,
  type ScoringJob,
} from "../../model/workbench/challenges.js";
import type { Msg } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import { errorNotice } from "./notices.js";
import { builtInLadder } from "./own-work.js";
import type { SeedReply, SeedRequest } from "./score-seed.js";

/** Each worker holds an engine of its own, which for Python is some 100 MB. */
const MOST_WORKERS = 4;

export interface ChallengeHost {
  /** An assignment's tasks. Without them, the list is of those that come with the simulations. */
  readonly ladder: Ladder | null;
  readonly startWorker: () => Worker;
  /** The fragment of the address that the page was opened at. */
  readonly fragment: string;
}

/** An address such as `#challenge=2&seed=7`. */
const addressMessages = ({ challenges }: Ladder, fragment: string): Msg[] => {
  if (!fragment.startsWith(CHALLENGE_PREFIX)) return [];
  const [id, query = ""] = fragment.slice(CHALLENGE_PREFIX.length).split("&");
  const [, seed] = /^seed=(\d+)/.exec(query) ?? [];
  const challenge = challenges.find((each) => each.id === id);
  return challenge === undefined
    ? [errorNotice("The address names a challenge that this page does not have.")]
    : [{ type: "challenge", challenge, seed: seed === undefined ? undefined : Number(seed) }];
};

type QueuedSeed = readonly [job: ScoringJob, seed: number];

/** One worker, which takes the next seed from the queue each time that it has played one. */
const lane = (startWorker: () => Worker, queue: QueuedSeed[]): Rx.Observable<Msg> =>
  new Rx.Observable((subscriber) => {
    const worker = startWorker();
    const takeNext = (): void => {
      const [job, seed] = queue.shift() ?? [];
      if (job === undefined || seed === undefined) return subscriber.complete();
      worker.onmessage = ({ data }: MessageEvent<SeedReply>) => {
        if ("problem" in data) return subscriber.error(new Error(data.problem));
        subscriber.next({ type: "seedScored", job, score: data });
        takeNext();
      };
      const { challenge, spec } = job;
      worker.postMessage({
        site: location.href,
        source: challenge.source,
        spec,
        seed,
      } satisfies SeedRequest);
    };
    worker.onerror = () => subscriber.error(new Error("the worker could not be loaded"));
    takeNext();
    return () => worker.terminate();
  });

/** Unsubscribing ends the workers. */
const scoreJobs = (jobs: readonly ScoringJob[], startWorker: () => Worker): Rx.Observable<Msg> => {
  const queue = jobs.flatMap((job) =>
    eachSeed(job.challenge.seeds).map((seed): QueuedSeed => [job, seed]),
  );
  const length = Math.min(MOST_WORKERS, navigator.hardwareConcurrency, queue.length);
  return Rx.merge(...Array.from({ length }, () => lane(startWorker, queue))).pipe(
    Rx.catchError((thrown) =>
      Rx.of<Msg>({ type: "scoringFailed", cause: problemOf(thrown).message }),
    ),
  );
};

/** A student who comes to an assignment's plain address is shown its tasks first. */
const firstMessages = (ladder: Ladder, { ladder: assignment, fragment }: ChallengeHost): Msg[] => [
  { type: "ladderRead", ladder },
  ...(assignment && fragment === "" ? [{ type: "press", button: "challenges" } as const] : []),
  ...addressMessages(ladder, fragment),
];

/** Gives the list, follows the address, and has workers for as long as there are jobs. */
export const followChallenges = (
  models: Rx.BehaviorSubject<Model>,
  host: ChallengeHost,
): Rx.Observable<Msg> =>
  Rx.merge(
    Rx.defer(async () => host.ladder ?? builtInLadder(models.value.setup.catalogue)).pipe(
      Rx.mergeMap((ladder) =>
        Rx.fromEvent(window, "hashchange").pipe(
          Rx.map(() => addressMessages(ladder, location.hash)),
          Rx.startWith(firstMessages(ladder, host)),
          Rx.mergeAll(),
        ),
      ),
    ),
    models.pipe(
      Rx.map(({ challenges }) => challenges.jobs),
      Rx.distinctUntilChanged(),
      Rx.switchMap((jobs) => scoreJobs(jobs, host.startWorker)),
    ),
  );
