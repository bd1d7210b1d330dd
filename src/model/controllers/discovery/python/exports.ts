/** What a Python source's text shows of its `act`. */
import { isGeneratedTypes } from "../../sources.js";
import type { Exports } from "../reader.js";
import { isString, statementsOf, type Statement } from "./statements.js";

/** These match a statement's tokens with a space after each. */
const DEFINES_ACT = /^(async )?def act /;
const ASSIGNS_ACT = /^(\w+ [,=] ){0,9}act (, \w+ ){0,9}(: [^=]+)?= /;
const IMPORTS_ACT = /^from .* (import|as|[(,]) act (?!as )/;
const IMPORTS_ALL = /^from .* import \* $/;
const ONLY_IMPORTS = /^(from|import|__all__) /;
const CALLS_ACT = /(?<!def )\bact \( /;
const READS_INPUT = /\b(stdin|fileinput) |(?<!\. )\b(input \(|open \( 0) /;

const codeOf = ({ tokens }: Statement): string =>
  `${tokens.map((token) => (isString(token) ? '""' : token)).join(" ")} `;

const factsOf = (source: string) => {
  const statements = statementsOf(source);
  const all = statements.map(codeOf);
  const running = all.filter((_, at) => statements[at].runs);
  const atTop = all.filter((_, at) => statements[at].runs && statements[at].isModuleLevel);
  return {
    definesAct: atTop.some(
      (code) => DEFINES_ACT.test(code) || (ASSIGNS_ACT.test(code) && !CALLS_ACT.test(code)),
    ),
    importsAct: atTop.some((code) => IMPORTS_ACT.test(code)),
    importsAll: atTop.some((code) => IMPORTS_ALL.test(code)),
    onlyImports: all.every((code) => ONLY_IMPORTS.test(code)),
    callsAct: running.some((code) => CALLS_ACT.test(code)),
    readsInput: all.some((code) => READS_INPUT.test(code)),
  };
};

/**
 * A module passes on all that it imports, but most files that import `act` only try it out. So one
 * counts as the controller only if it does nothing else, and an index only if it does not call `act`.
 */
export const exportsOf = (source: string): Exports => {
  const { definesAct, importsAct, importsAll, onlyImports, callsAct, readsInput } = factsOf(source);
  return {
    hasAny: definesAct || (importsAct && !callsAct),
    hasAct: definesAct || (importsAct && onlyImports),
    hasUnknownValue: importsAll && onlyImports,
    mentionsAct: definesAct,
    declaresAct: definesAct,
    hasStandIn: /\bdef\s+act\b/i.test(source) || (readsInput && !importsAct),
  };
};

/** A pilot may be called test_pilot.py, so a test is known by its text as well. */
const isTest = (path: string, source: string): boolean =>
  /(^|\/)(tests?\/|test[^/]*$)|_test\.py$/.test(path) &&
  /\b(def test|unittest|pytest|assert )/.test(source);

export const isTooling = (path: string, source: string): boolean =>
  isTest(path, source) ||
  (/(^|\/)__init__\.py$/.test(path) && statementsOf(source).length === 0) ||
  ((isGeneratedTypes(path) || /(^|\/)(setup|conftest)\.py$/.test(path)) &&
    !factsOf(source).definesAct);

/** Where there is any doubt, the file is run and Python decides. */
export const whyNoController = (source: string): string | undefined => {
  const { definesAct, importsAct, importsAll, readsInput } = factsOf(source);
  const mayHaveAct = !readsInput && (importsAll || /\bact\b/.test(source));
  if (definesAct || importsAct || mayHaveAct) return undefined;
  const asProgram = readsInput
    ? ", or run a program that reads standard input with exec:COMMAND"
    : "";
  return `has no function act; write "def act(observation):"${asProgram}`;
};
