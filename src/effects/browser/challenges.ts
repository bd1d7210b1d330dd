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

const ladderOf = async ({ challenges, setup }: Model): Promise<Ladder> =>
  challenges.ladder ?? builtInLadder(setup.catalogue);

export const readLadder = async (model: Model): Promise<Msg> => ({
  type: "ladderRead",
  ladder: await ladderOf(model),
});

/** An address such as `#challenge=2&seed=7`. */
export const followChallengeAddress = async (model: Model, fragment: string): Promise<Msg> => {
  const [id, query] = fragment.slice(CHALLENGE_PREFIX.length).split("&");
  const [, seed] = /^seed=(\d+)/.exec(query ?? "") ?? [];
  const challenge = (await ladderOf(model)).challenges.find((each) => each.id === id);
  return challenge === undefined
    ? errorNotice("The address names a challenge that this page does not have.")
    : { type: "challenge", challenge, seed: seed === undefined ? undefined : Number(seed) };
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
export const scoreJobs = (
  jobs: readonly ScoringJob[],
  startWorker: () => Worker,
): Rx.Observable<Msg> => {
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
