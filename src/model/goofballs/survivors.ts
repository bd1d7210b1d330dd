/** Pairs each body that is in both lists with its earlier self. Both run from oldest to newest. */
export const survivors = <Body extends { readonly id: number }>(
  before: readonly Body[],
  after: readonly Body[],
): readonly (readonly [was: Body, now: Body])[] => {
  const pairs: (readonly [Body, Body])[] = [];
  let at = 0;
  for (const was of before) if (after[at]?.id === was.id) pairs.push([was, after[at++]]);
  return pairs;
};
