/** All that decides a tournament's result. It holds no time, no path and no number of workers. */
import * as E from "fp-ts/lib/Either.js";
import * as c from "../codec.js";
import type { Budgets } from "../controllers/budget.js";
import type { ControllerSpec } from "../launch.js";
import { refuse, type Result } from "../problem.js";
import { Seed } from "../random.js";
import type { Seats } from "../seats.js";
import type { Simulation } from "../simulation.js";
import { grouped, quoted } from "../words.js";

export const MAX_MATCHES = 1_000_000;
export const MAX_WORKERS = 256;

/** A request to seat an entry, an opponent or a stand-in, with where its source is stored. */
export interface StoredRequest {
  readonly role: string;
  readonly spec: ControllerSpec;
  /** The digest of the spec: its name, and any source and budget. */
  readonly hash: string;
  /** What `--controller` calls it in the tournament's folder: a built-in's name or a path. */
  readonly source: string;
}

export interface Entry {
  readonly name: string;
  /** The student's id on the course site that the class was downloaded from. */
  readonly id?: string;
  /** A submission that cannot be read plays no match, and still has its row. */
  readonly request: Result<StoredRequest>;
}

/** One scenario, which has standings of its own. */
export interface Division {
  readonly name: string;
  readonly scenario: unknown;
  /** Its file in the tournament's folder. The name holds the scenario's digest. */
  readonly path: string;
  /** The role of each seat. */
  readonly roles: readonly string[];
  /** How many of those seats go round among the entries. It is 1 where they play alone. */
  readonly tableSize: number;
}

/** From `first` to `last`, inclusive. */
export interface Seeds {
  readonly first: number;
  readonly last: number;
}

export interface Plan {
  /** Tickfold's version, since a newer built-in may play another game under the same rules. */
  readonly version: string;
  readonly simulation: string;
  readonly rules: number;
  readonly divisions: readonly Division[];
  readonly seeds: Seeds;
  readonly budgets: Budgets;
  /** In the order of their names. */
  readonly entries: readonly Entry[];
  /** With one, entries never meet each other. */
  readonly against: StoredRequest | null;
  /** Takes the seats of a table that no entry does. */
  readonly standIn: StoredRequest | null;
}

/** The `index`th of `count` shares of the matches, counting from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export const DEFAULT_SEEDS: Seeds = { first: 1, last: 10 };
export const WHOLE: Shard = { index: 1, count: 1 };

export const seatsOf = ({ id, seats }: Simulation): Result<Seats<unknown>> =>
  seats ? E.right(seats) : refuse(`${id} has no seats for controllers, so it has no tournament`);

export const seedCount = ({ first, last }: Seeds): number => last - first + 1;

export const requestsOf = ({ entries }: Plan): StoredRequest[] =>
  entries.flatMap(({ request }) => (E.isRight(request) ? [request.right] : []));

/** "1..20", or one seed alone. */
export const parseSeeds = (text: string): Result<Seeds> => {
  const [, from, to = from] = /^(\d+)(?:\.\.(\d+))?$/.exec(text.trim()) ?? [];
  if (from === undefined) return refuse(`expected a range such as 1..20, found ${quoted(text)}`);
  const [first, last] = [Number(from), Number(to)];
  if (first > last) return refuse(`${quoted(text)} runs backwards; put the lower seed first`);
  return E.map(() => ({ first, last }))(c.decode(Seed, last));
};

/** "2/8". */
export const parseShard = (text: string): Result<Shard> => {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (index === undefined) return refuse(`expected a share such as 2/8, found ${quoted(text)}`);
  if (count > MAX_MATCHES) return refuse(`more shards than the limit of ${grouped(MAX_MATCHES)}`);
  return index >= 1 && index <= count
    ? E.right({ index, count })
    : refuse(`shards count from 1 to their number, as in 1/8 to 8/8; found ${quoted(text)}`);
};
