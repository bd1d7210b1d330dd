/** Turns a parser's complaint into the mistake that lies behind it, and that mistake's lines. */
import { getLineInfo, tokenizer } from "acorn";
import * as E from "fp-ts/lib/Either.js";
import { problemOf } from "../../problem.js";
import { quoted } from "../../words.js";
import { pythonHint } from "./python-hints.js";

export interface Lines {
  readonly line: number;
  readonly lastLine: number;
}

export interface SyntaxProblem extends Lines {
  readonly message: string;
}

/** A parser's complaint about the character at `at` in `text`. */
export interface Complaint {
  readonly message: string;
  readonly text: string;
  readonly at: number;
}

interface Token {
  /** Its kind, such as "name", "string" or "{". */
  readonly label: string;
  readonly word: string;
  readonly start: number;
}

/** The tokens that start before `at`, and the one that starts there. */
const tokensUpTo = (text: string, at: number): Token[] => {
  const tokens: Token[] = [];
  // TypeScript has tokens that JavaScript lacks. Those before the first such one will do.
  E.tryCatch(() => {
    for (const { type, start, end } of tokenizer(text, { ecmaVersion: "latest" })) {
      if (start > at) return;
      tokens.push({ label: type.label, word: text.slice(start, end), start });
    }
  }, problemOf);
  return tokens;
};

/** Where the last bracket at the top of the file opens, and the indexes of those still open. */
const bracketsIn = (tokens: readonly Token[]): { outermost?: number; open: number[] } => {
  const open: number[] = [];
  let outermost: number | undefined;
  for (const [index, { label, start }] of tokens.entries()) {
    if (/^\$?[([{]$/.test(label) && open.push(index) === 1) outermost = start;
    if (/^[)\]}]$/.test(label)) open.pop();
  }
  return { outermost, open };
};

/** The `=>` or `return` before an object that is still open, and was read as a block of code. */
const beforeMisreadObject = (
  tokens: readonly Token[],
  open: readonly number[],
  text: string,
): Token | undefined => {
  const isMisread = (brace: number): boolean => {
    const near = tokens.slice(Math.max(0, brace - 1), brace + 3);
    if (
      !/^(=>|return) \{ (\.\.\.|(name|string) [:,])/.test(near.map(({ label }) => label).join(" "))
    )
      return false;
    return near[0].label === "=>" || text.slice(near[0].start, near[1].start).includes("\n");
  };
  const brace = open.findLast(isMisread);
  return brace === undefined ? undefined : tokens[brace - 1];
};

/** A Python word stops the parser at itself or at the next token, but `elif (…)` passes for a call. */
const pythonIn = (tokens: readonly Token[], text: string, at: number): Token | undefined => {
  const lineStart = text.lastIndexOf("\n", at) + 1;
  return (
    tokens.slice(-2).find(({ word }) => /^(and|or|not|def)$/.test(word)) ??
    tokens.findLast(({ word, start }) => word === "elif" && start >= lineStart)
  );
};

/**
 * A parser stops where it can no longer go on, which may be well past the mistake. `isTypeScript`
 * says that a JavaScript file would parse as TypeScript.
 */
export const explain = (complaint: Complaint, isTypeScript: boolean): SyntaxProblem => {
  const { text, at } = complaint;
  const end = text.trimEnd().length;
  const between = (from: number, to: number, cause: string): SyntaxProblem => ({
    message: cause,
    line: getLineInfo(text, Math.min(from, end)).line,
    lastLine: getLineInfo(text, Math.min(to, end)).line,
  });
  const since = (from: number | undefined, cause: string) => between(from ?? at, at, cause);
  const tokens = tokensUpTo(text, at);
  const earlier = tokens.filter(({ start }) => start < at);
  const found = tokens.at(earlier.length)?.word ?? text.charAt(at);
  const message = complaint.message.replace(
    /^Unexpected token/,
    (words) => `${words} ${quoted(found)}`,
  );
  const { outermost, open } = bracketsIn(earlier);

  if (at >= end) return since(outermost, "the file ends with something left open");
  if (/^@\w/.test(text.slice(at))) return since(at, "decorators are not supported");
  if (isTypeScript)
    return since(at, `${message}; types are TypeScript, so end the file's name in .ts`);
  if (open.length > 0 && found === "export")
    return since(outermost, "an export inside brackets; is a closing one missing?");
  if (open.length === 0 && /^(}|return)$/.test(found))
    return since(outermost, `${message}; is there one closing bracket too many?`);
  if (/^<[a-z]/i.test(text.slice(at))) return since(at, "HTML and JSX are not JavaScript");
  if (!message.startsWith("Unexpected")) return since(at, message);

  const python = pythonIn(tokens, text, at);
  if (python) return between(python.start, python.start, `${message}; ${pythonHint(python.word)}`);
  const lead = beforeMisreadObject(tokens, open, text);
  if (lead) {
    const hint =
      lead.label === "=>"
        ? "to return an object from an arrow function, put it in brackets: => ({ … })"
        : "a return alone on its line returns nothing, so start the value on that line";
    return between(lead.start, lead.start, `${message}; ${hint}`);
  }
  const previous = earlier.at(-1);
  return since(/^[;{]$/.test(previous?.label ?? ";") ? at : previous?.start, message);
};
