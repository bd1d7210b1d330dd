/** How large a batch of matches may be, and how it is shared among machines. */
import * as E from "fp-ts/lib/Either.js";
import { refuse, type Result } from "../problem.js";
import { grouped, quoted } from "../words.js";

const MAX_MATCHES = 1_000_000;
export const MAX_WORKERS = 256;
/** A report with more is slow to open. */
export const MAX_LISTED_MATCHES = 3000;

export const checkCount = (count: number, limit = MAX_MATCHES, noun = "matches"): Result<void> =>
  count > limit
    ? refuse(`that makes ${grouped(count)} ${noun}; the limit is ${grouped(limit)}`)
    : E.right(undefined);

/** The `index`th of `count` shares of the matches, counting from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export const WHOLE: Shard = { index: 1, count: 1 };

/** Shards take turns through the schedule, so each gets its share of the slow matches. */
export function* shareOf<A>(all: Iterable<A>, { index, count }: Shard): Generator<A> {
  let place = 0;
  for (const each of all) if (place++ % count === index - 1) yield each;
}

/** "2/8". */
export const parseShard = (text: string): Result<Shard> => {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (index === undefined) return refuse(`expected a share such as 2/8, found ${quoted(text)}`);
  if (count > MAX_MATCHES) return refuse(`more shards than the limit of ${grouped(MAX_MATCHES)}`);
  return index >= 1 && index <= count
    ? E.right({ index, count })
    : refuse(`shards count from 1 to their number, as in 1/8 to 8/8; found ${quoted(text)}`);
};
