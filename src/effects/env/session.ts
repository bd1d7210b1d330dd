/** The requests of `tickfold env`, and what each does. docs/training.md specifies them. */
import * as E from "fp-ts/lib/Either.js";
import * as c from "../../model/codec.js";
import type { Env, EnvStep } from "../../model/env/env.js";
import type { Game } from "../../model/env/episode.js";
import { emptyRows, fillRows, type Rows } from "../../model/env/rows.js";
import type { Spaces } from "../../model/env/spaces.js";
import { BadRequest, vectorAfter, startedIn, type EnvVector } from "../../model/env/vector.js";
import { parseJson } from "../../model/json.js";
import { refuse, type Result } from "../../model/problem.js";
import { Seed } from "../../model/random.js";
import { descriptorOf } from "../cli/descriptors.js";
import { writeLines } from "../cli/line-file.js";
import { checkOutputFlags } from "../cli/output-flags.js";
import { RECORDING } from "../cli/output-kinds.js";
import { snapshotStore } from "./snapshot-store.js";

export interface Served {
  readonly game: Game;
  readonly env: Env;
  readonly spaces: Spaces;
  readonly count: number;
}

export type Reply = { readonly rows: Rows } | { readonly json: unknown };

const requestCodec = (count: number) => {
  const Index = c.integer(0, count - 1);
  return c.refined(
    c.struct(
      {},
      {
        step: c.json,
        reset: c.list(c.nullable(Seed), count, count),
        keep: c.choice(true),
        restore: c.list(c.nullable(c.string), count, count),
        inspect: Index,
        record: c.struct({ index: Index, path: c.string }),
      },
    ),
    "one request, or step with reset",
    (request) => Object.keys(request).length === (request.step && request.reset ? 2 : 1),
  );
};

const accepted = <A>(result: Result<A>): A => {
  if (E.isLeft(result)) throw new BadRequest("request", result.left.message);
  return result.right;
};

/** The quick parser comes first, and the other only says what is wrong. */
const jsonIn = (line: string): unknown => {
  try {
    return JSON.parse(line);
  } catch {
    return accepted(parseJson(line));
  }
};

const inspection = ({ simulation }: Game, { state, observation }: EnvStep): unknown => ({
  seed: state.cast.seed,
  seat: state.cast.seat,
  tick: state.tick,
  score: state.score,
  tally: state.progress?.tally ?? null,
  outcome: simulation.outcome(state.world),
  observation,
  world: state.world,
});

const save = async (path: string, recording: string): Promise<Reply> => {
  accepted(
    descriptorOf(path) === undefined
      ? await checkOutputFlags({ record: [path, RECORDING] }, [])
      : refuse(`${path}: expected a file, since the standard streams are in use`),
  );
  writeLines(path, recording);
  return { json: { recorded: path } };
};

/** Answers each request's line. One that throws has changed no environment. */
export const session = (served: Served): ((line: string) => Reply | Promise<Reply>) => {
  const { game, env, spaces, count } = served;
  const Request = requestCodec(count);
  const snapshots = snapshotStore(env);
  const rows = emptyRows(count, spaces.observation.names.length);
  let vector: EnvVector = Array.from({ length: count }, () => null);

  const moveTo = (next: EnvVector): Reply => {
    fillRows(rows, spaces, next);
    vector = next;
    return { rows };
  };

  return (line) => {
    const json = jsonIn(line);
    const request = Request.is(json) ? json : accepted(c.decode(Request, json));
    const { keep, restore, inspect, record } = request;
    if (keep)
      return { json: { states: vector.map((_, at) => snapshots.keep(startedIn(vector, at))) } };
    if (restore)
      return moveTo(
        restore.map((text, at) => (text === null ? vector[at] : snapshots.restore(text))),
      );
    if (inspect !== undefined) return { json: inspection(game, startedIn(vector, inspect)) };
    if (record) return save(record.path, env.recording(startedIn(vector, record.index).state));
    return moveTo(vectorAfter(env, spaces, vector, request));
  };
};
