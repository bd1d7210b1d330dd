/**
 * An immutable list that grows at the end in about constant time. It is kept in chunks, so a longer
 * version shares all the full ones and copies only the last.
 */
export interface Log<A> {
  readonly full: readonly (readonly A[])[];
  /** Shorter than a full chunk. */
  readonly last: readonly A[];
  readonly length: number;
}

/** Near the square root of a long run's inputs, which makes both kinds of copying cheap. */
const CHUNK = 256;

export const logOf = <A>(items: readonly A[] = []): Log<A> => {
  const count = Math.floor(items.length / CHUNK);
  const full = Array.from({ length: count }, (_, at) => items.slice(at * CHUNK, (at + 1) * CHUNK));
  return { full, last: items.slice(count * CHUNK), length: items.length };
};

export const appended = <A>({ full, last, length }: Log<A>, item: A): Log<A> => {
  const grown = last.concat([item]);
  return grown.length < CHUNK
    ? { full, last: grown, length: length + 1 }
    : { full: full.concat([grown]), last: [], length: length + 1 };
};

const chunkAt = <A>({ full, last }: Log<A>, index: number): readonly A[] =>
  full[Math.floor(index / CHUNK)] ?? last;

/** For an index that is known to be in range. */
export const existingAt = <A>(log: Log<A>, index: number): A => chunkAt(log, index)[index % CHUNK];

export const itemAt = <A>(log: Log<A>, index: number): A | undefined =>
  index >= 0 && index < log.length ? existingAt(log, index) : undefined;

export const sliceOf = <A>(log: Log<A>, from = 0, to = log.length): A[] => {
  const [start, end] = [Math.max(0, from), Math.min(to, log.length)];
  return Array.from({ length: end - start }, (_, offset) => existingAt(log, start + offset));
};

/** How many items, from the start, pass a test that fails for all those after them. */
export const countWhile = <A>(log: Log<A>, passes: (item: A) => boolean): number => {
  let [low, high] = [0, log.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(existingAt(log, middle))) low = middle + 1;
    else high = middle;
  }
  return low;
};

/** The first so many items. */
export const cutTo = <A>(log: Log<A>, length: number): Log<A> =>
  length >= log.length
    ? log
    : {
        full: log.full.slice(0, Math.floor(length / CHUNK)),
        last: chunkAt(log, length).slice(0, length % CHUNK),
        length,
      };

export const keptWhile = <A>(log: Log<A>, passes: (item: A) => boolean): Log<A> =>
  cutTo(log, countWhile(log, passes));
