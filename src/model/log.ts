/**
 * An immutable list that grows at the end in constant time. Versions share one array, and each
 * knows how much of it is its own; a version that is not the longest copies before it grows.
 */
export interface Log<A> {
  readonly items: A[];
  readonly length: number;
}

export const logOf = <A>(items: readonly A[] = []): Log<A> => ({
  items: [...items],
  length: items.length,
});

export const appended = <A>(log: Log<A>, item: A): Log<A> => {
  const items = log.items.length === log.length ? log.items : log.items.slice(0, log.length);
  items.push(item);
  return { items, length: log.length + 1 };
};

export const itemAt = <A>(log: Log<A>, index: number): A | undefined =>
  index < log.length ? log.items[index] : undefined;

export const sliceOf = <A>(log: Log<A>, from = 0, to = log.length): A[] =>
  log.items.slice(Math.max(0, from), Math.min(to, log.length));

/** How many items, from the start, pass a test that fails for all those after them. */
export const countWhile = <A>(log: Log<A>, passes: (item: A) => boolean): number => {
  let [low, high] = [0, log.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(log.items[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
};

export const keptWhile = <A>(log: Log<A>, passes: (item: A) => boolean): Log<A> => ({
  items: log.items,
  length: countWhile(log, passes),
});
