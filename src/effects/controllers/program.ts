/** `exec:COMMAND`: a program in any language that reads a JSON line and writes one. */
import type { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import * as E from "fp-ts/lib/Either.js";
import * as Rx from "rxjs";
import type { Answer } from "../../model/answer.js";
import { MAX_ACTION_LENGTH } from "../../model/controllers/budget.js";
import { asDetail } from "../../model/controllers/faults.js";
import { notebook } from "../../model/controllers/notebook.js";
import { TOO_LONG } from "../../model/controllers/runtime.js";
import { parseJson } from "../../model/json.js";
import { MAX_SEED } from "../../model/limits.js";
import { seedRandom, withDice } from "../../model/random.js";
import { counted, quoted } from "../../model/words.js";
import type { Controller } from "../seats/controller.js";
import { untilFault } from "./lifetime.js";
import { startTree } from "./process-tree.js";

/** For each answer, the first included, so it leaves time for an interpreter to start. */
const PATIENCE_SECONDS = 10;

/** Reads only as fast as lines are taken. A line that is past the limit comes in pieces. */
async function* linesOf(stream: Readable): AsyncGenerator<string, undefined> {
  let rest = "";
  try {
    for await (const chunk of stream.setEncoding("utf8")) {
      const lines = `${rest}${chunk}`.split("\n");
      rest = lines[lines.length - 1].length > MAX_ACTION_LENGTH ? "" : (lines.pop() ?? "");
      for (const line of lines) if (line.trim() !== "") yield line.replace(/^\uFEFF|\r$/g, "");
    }
  } catch {
    // The pipe was closed from this end.
  }
  if (rest.trim() !== "") yield rest;
}

const answerIn = (line: string): Answer => {
  if (line.length > MAX_ACTION_LENGTH) return TOO_LONG;
  const action = parseJson(line);
  if (E.isRight(action)) return { action: action.right };
  const detail = `it wrote ${quoted(line)}, which is not JSON; a log goes to standard error`;
  return { fault: { reason: "illegal", detail } };
};

/** The program runs with the user's own rights, in the current folder. */
export const program = (
  command: string,
  seed: number,
  seat: number,
  seconds = PATIENCE_SECONDS,
): Controller =>
  untilFault(() => {
    const [ownSeed] = withDice(seedRandom(seed, seat + 1), (dice) => dice.integer(0, MAX_SEED));
    const { child, end } = startTree(command, { ...process.env, TICKFOLD_SEAT_SEED: `${ownSeed}` });
    const notes = notebook();
    const lines = linesOf(child.stdout);
    let lastWords = "";
    const logged = Rx.from(linesOf(child.stderr)).forEach((line) => {
      notes.log(line);
      lastWords = `: ${line}`;
    });
    const ending = new Promise<string>((resolve) => {
      child.once("exit", (code, signal) => resolve(`it ended with ${signal ?? `code ${code}`}`));
      child.once("error", (error) => resolve(`it could not start: ${error.message}`));
    });
    // A program that has stopped reading is reported by its ending or by its silence.
    child.stdin.on("error", () => undefined);

    const next = async (): Promise<Answer> => {
      const { value: line } = await lines.next();
      if (line !== undefined) return answerIn(line);
      const [how] = await Promise.all([ending, logged]);
      return { fault: { reason: "crash", detail: asDetail(how + lastWords) } };
    };
    const detail = `no answer in ${counted(seconds, "second")}; is each line flushed?`;
    const silence = Rx.timer(seconds * 1000).pipe(
      Rx.map((): Answer => ({ fault: { reason: "timeout", detail } })),
    );

    return {
      ask: async (observation) => {
        child.stdin.write(`${JSON.stringify(observation)}\n`);
        const answer = await Rx.firstValueFrom(Rx.merge(next(), silence));
        // What it logged before it answered comes through another pipe, which may be read second.
        await setImmediate();
        return { ...answer, notes: notes.take() };
      },
      close: () => {
        end();
        for (const pipe of child.stdio) pipe?.destroy();
      },
    };
  });
