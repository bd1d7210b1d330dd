/** Gives a number to each name that has come before, or that is among those `taken`. */
export const distinctNames = (
  names: readonly string[],
  taken: readonly string[] = [],
): string[] => {
  const used = new Set(taken);
  return names.map((name) => {
    let distinct = name;
    for (let number = 2; used.has(distinct); number++) distinct = `${name} (${number})`;
    used.add(distinct);
    return distinct;
  });
};
