/**
 * A source as words, strings and signs. No parser would do: a file with a syntax error must still
 * be known for the student's controller, so that its error is reported and no other file is graded.
 */
const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/;
const STRING = /"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?|`(?:\\[^]|[^`\\])*`?/;
/** A slash where no value has come before it cannot be a division. */
const REGEXP = /\/(?<=[=(,:;&|?[{]\s{0,40}\/)(?:\\.|\[(?:\\.|[^\]\\\n])*\]?|[^/\\\n[])*\/?/;
const WORD_OR_SIGN = /[\w$]+|\S/;

const TOKEN = new RegExp(
  [COMMENT, STRING, REGEXP, WORD_OR_SIGN].map(({ source }) => source).join("|"),
  "g",
);

/** Comments are left out. Each sign is a token of its own, even in `=>`. */
export const tokensOf = (source: string): string[] =>
  (source.match(TOKEN) ?? []).filter((token) => !/^\/[/*]/.test(token));

export const isString = (token = ""): boolean => /^["'`]/.test(token);

/** What stands between a string's quotes. */
export const stringText = (token: string): string => token.slice(1, -1);

export const essenceOf = (source: string): string =>
  tokensOf(source)
    .filter((token) => token !== ";" && token !== ",")
    .map((token) => (isString(token) ? `"${stringText(token)}"` : token))
    .join(" ");
