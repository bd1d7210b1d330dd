/** The languages that a script may be in. TypeScript counts as JavaScript. */
export const LANGUAGES = ["javascript", "python"] as const;
export type LanguageName = (typeof LANGUAGES)[number];

export const languageOf = (path: string): LanguageName =>
  /\.py$/i.test(path) ? "python" : "javascript";

const IN_PYTHON: Readonly<Record<string, string>> = {
  true: "True",
  false: "False",
  null: "None",
  "an object": "a dict",
  text: "a str",
  "a whole number": "an int",
  field: "key",
};

/** A quoted text, which is left as it is, or one of those terms where it is not a field's name. */
const JSON_TERM = new RegExp(
  `"(?:\\\\.|[^"])*"|(?<![.\\w])(?:${Object.keys(IN_PYTHON).join("|")})(?![:.[\\w])`,
  "g",
);

/** A codec's refusal, in the words that the language of this file has for JSON's values. */
export const inTermsOf = (path: string, refusal: string): string =>
  languageOf(path) === "python"
    ? refusal.replace(JSON_TERM, (term) => IN_PYTHON[term] ?? term)
    : refusal;
