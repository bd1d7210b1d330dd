/** What to write for the words that somebody who knows Python may use in JavaScript. */
const JAVASCRIPT_FOR = new Map([
  ["and", "&&"],
  ["or", "||"],
  ["not", "!"],
  ["elif", "else if"],
  ["def", "function, or name the file .py, or choose Python in the page"],
  ["True", "true"],
  ["False", "false"],
  ["None", "null"],
]);

export const pythonHint = (word: string): string | undefined =>
  JAVASCRIPT_FOR.has(word) ? `"${word}" is Python; write ${JAVASCRIPT_FOR.get(word)}` : undefined;
