import * as E from "fp-ts/lib/Either.js";
import * as c from "../codec.js";
import { refuse, type Result } from "../problem.js";
import { Seed } from "../random.js";
import { quoted } from "../words.js";

/** From `first` to `last`, inclusive. */
export interface Seeds {
  readonly first: number;
  readonly last: number;
}

export const DEFAULT_SEEDS: Seeds = { first: 1, last: 10 };

export const seedCount = ({ first, last }: Seeds): number => last - first + 1;

export const eachSeed = (seeds: Seeds): number[] =>
  Array.from({ length: seedCount(seeds) }, (_, at) => seeds.first + at);

export const seedsInWords = ({ first, last }: Seeds): string =>
  first === last ? `seed ${first}` : `seeds ${first} to ${last}`;

/** "1..20", or one seed alone. */
export const parseSeeds = (text: string): Result<Seeds> => {
  const [, from, to = from] = /^(\d+)(?: *\.\. *(\d+))?$/.exec(text.trim()) ?? [];
  if (from === undefined) return refuse(`expected a range such as 1..20, found ${quoted(text)}`);
  const [first, last] = [Number(from), Number(to)];
  if (first > last) return refuse(`${quoted(text)} runs backwards; put the lower seed first`);
  return E.map(() => ({ first, last }))(c.decode(Seed, last));
};
