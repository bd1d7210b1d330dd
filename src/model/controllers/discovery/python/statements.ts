/**
 * A Python source as statements. No parser would do: a file with a syntax error must still be known
 * for the student's controller, so that its error is reported and no other file is graded.
 */
import { depthChange } from "../brackets.js";

const COMMENT = /#.*/;
const LONG_STRING = /[bfrtu]{0,2}(?:"""(?:\\[^]|[^])*?(?:"""|$)|'''(?:\\[^]|[^])*?(?:'''|$))/;
const STRING = /[bfrtu]{0,2}(?:"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?)/;
/** A line's end has the next line's indentation with it, unless a backslash joins the two. */
const LINE_END = /\\\n|\n[ \t]*/;
const WORD_OR_SIGN = /[\p{L}\p{M}\p{N}_]+|[=!<>:]=|\S/u;

const TOKEN = new RegExp(
  [COMMENT, LONG_STRING, STRING, LINE_END, WORD_OR_SIGN].map(({ source }) => source).join("|"),
  "giu",
);

const BLOCK_WORD = /^(if|elif|else|try|except|finally|with|for|while|def|class|async)$/;
/** These never stand inside brackets, so they end any that were left open. */
const STATEMENT_WORD = /^(def|class|import)$/;
const NEVER_RUN =
  /^if (\( )?(__name__ == .__main__.|.__main__. == __name__|(\w+ \. )?TYPE_CHECKING) (\) )?:$/;

export interface Statement {
  readonly tokens: readonly string[];
  /** How many blocks it is in. */
  readonly depth: number;
  /** It is in no function, class or loop, so a name that it defines is meant for the module. */
  readonly isModuleLevel: boolean;
  /** It is not under `if __name__ == "__main__":` or `if TYPE_CHECKING:`. */
  readonly runs: boolean;
}

export const isString = (token = ""): boolean => /^\w{0,2}["']/.test(token);

/** What stands between a string's quotes. */
export const stringText = (token: string): string =>
  token.replace(/^\w*("""|'''|"|')([^]*?)\1?$/, "$2");

interface Line {
  readonly indent: number;
  readonly tokens: string[];
}

/** What follows a semicolon, or the colon of a block, is given a line of its own. */
const linesOf = (source: string): Line[] => {
  const tokens = (source.match(TOKEN) ?? []).filter((token) => !/^(#|\\\n)/.test(token));
  let line: Line = { indent: 0, tokens: [] };
  const lines = [line];
  let brackets = 0;
  const startLine = (indent: number): void => {
    lines.push((line = { indent, tokens: [] }));
    brackets = 0;
  };
  for (const [at, token] of tokens.entries()) {
    if (token.startsWith("\n")) {
      if (brackets <= 0 || STATEMENT_WORD.test(tokens[at + 1] ?? "")) startLine(token.length - 1);
    } else if (token === ";") startLine(line.indent);
    else {
      line.tokens.push(token);
      brackets += depthChange(token);
      if (token === ":" && brackets === 0 && BLOCK_WORD.test(line.tokens[0]))
        startLine(line.indent + 1);
    }
  }
  return lines.filter((each) => each.tokens.length > 0);
};

/** Comments are left out, and so are strings that stand alone, as docstrings do. */
export const statementsOf = (source: string): Statement[] => {
  const blocks = [{ indent: -1, isModuleLevel: true, runs: true }];
  return linesOf(source).flatMap(({ indent, tokens }) => {
    while (blocks[blocks.length - 1].indent >= indent) blocks.pop();
    const depth = blocks.length - 1;
    const { isModuleLevel, runs } = blocks[depth];
    if (BLOCK_WORD.test(tokens[0]))
      blocks.push({
        indent,
        isModuleLevel: isModuleLevel && !/^(def|class|async|for|while)$/.test(tokens[0]),
        runs: runs && !NEVER_RUN.test(tokens.join(" ")),
      });
    return tokens.every(isString) ? [] : [{ tokens, depth, isModuleLevel, runs }];
  });
};

export const essenceOf = (source: string): string =>
  statementsOf(source)
    .flatMap(({ tokens, depth }) => [`\n${depth}`, ...tokens])
    .filter((token) => token !== ",")
    .map((token) => (isString(token) ? token.replaceAll("'", '"') : token))
    .join(" ");
