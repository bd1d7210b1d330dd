/** Queries on lists that the language lacks. */

/** In the order in which each key first comes. */
export const groupBy = <A>(values: readonly A[], keyOf: (value: A) => string): Map<string, A[]> => {
  const groups = new Map<string, A[]>();
  for (const value of values) {
    const group = groups.get(keyOf(value)) ?? [];
    group.push(value);
    groups.set(keyOf(value), group);
  }
  return groups;
};

/** The first value whose key an earlier one has too. */
export const firstRepeat = <A>(
  values: readonly A[],
  keyOf: (value: A) => string,
): A | undefined => {
  const seen = new Set<string>();
  for (const value of values) {
    if (seen.has(keyOf(value))) return value;
    seen.add(keyOf(value));
  }
  return undefined;
};
