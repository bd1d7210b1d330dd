/** Commands that Tickfold prints for somebody to run. */

/** A word as a POSIX shell would have to be given it. */
export const shellWord = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

export type FlagValue = string | number | boolean | readonly string[] | undefined;

/** The flag that the parser stores under this key: `--start-timeout` for `startTimeout`. */
const flagNamed = (key: string): string => `--${key.replace(/[A-Z]/g, "-$&").toLowerCase()}`;

/** A `tickfold` command. A list repeats its flag, and a flag with no value is left out. */
export const commandOf = (
  words: readonly string[],
  flags: Readonly<Record<string, FlagValue>>,
): string => {
  const given = Object.entries(flags).flatMap(([flag, values]) =>
    [values ?? []]
      .flat()
      .flatMap((value) => [flagNamed(flag), ...(value === true ? [] : [String(value)])]),
  );
  return ["tickfold", ...words, ...given].map(shellWord).join(" ");
};

/** A relative path that no command will take for a flag. */
export const pathWord = (path: string): string => (path.startsWith("-") ? `./${path}` : path);
