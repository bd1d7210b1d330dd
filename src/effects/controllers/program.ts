/** `exec:COMMAND`: a program in any language that reads a JSON line and writes one. */
import { setImmediate } from "node:timers/promises";
import * as Rx from "rxjs";
import type { Answer, Fault } from "../../model/answer.js";
import { asciiJson } from "../../model/ascii-json.js";
import { asDetail } from "../../model/controllers/faults.js";
import { turnLog } from "./turn-log.js";
import { seedFrom, seedRandom } from "../../model/random.js";
import { counted } from "../../model/words.js";
import type { Controller } from "../seats/controller.js";
import { DEFAULT_START_SECONDS } from "./flags.js";
import { untilFault } from "../seats/lifetime.js";
import { startTree } from "./process-tree.js";
import { answerIn, linesOf, secondAnswer } from "./program-output.js";

export interface ProgramOptions {
  /** The time for the first answer, which includes starting. */
  readonly startSeconds?: number;
  /** The time for each later answer. */
  readonly answerSeconds?: number;
  /** The time to exit, once standard input is closed. */
  readonly exitSeconds?: number;
  /** Hears that the first answer is taking longer than a later one may. */
  readonly tell?: (note: string) => void;
}

const FLUSH_HINT = "is each line flushed?";

const STEP_MS = 100;

/** Time is counted in steps, so that suspending Tickfold for any length costs a program one step. */
const afterSeconds = (seconds: number): Rx.Observable<unknown> =>
  Rx.interval(STEP_MS).pipe(Rx.elementAt(Math.ceil((seconds * 1000) / STEP_MS)));

const SHORTEST_PAUSE_MS = 10;
const LONGEST_PAUSE_MS = 2000;

/**
 * Lines carry no turn number, so a second answer that comes late looks like the next turn's. But it
 * leaves the program a line ahead for good, which shows whenever it is sent nothing for a while. So
 * there is such a pause after these answers, and after the last.
 */
const isPausedAfter = (answers: number): boolean => Number.isInteger(Math.log2(answers) / 2);

/** Commands that did not exit when their input ended. `check` must not wait for each of its runs. */
const lingering = new Set<string>();

/** The program runs with the user's own rights, in the current folder. */
export const program = (
  command: string,
  seed: number,
  seat: number,
  options: ProgramOptions = {},
): Controller =>
  untilFault(() => {
    const { startSeconds = DEFAULT_START_SECONDS, answerSeconds = 10, exitSeconds = 5 } = options;
    const ownSeed = seedFrom(seedRandom(seed, seat + 1));
    const { child, end } = startTree(command, { ...process.env, TICKFOLD_SEAT_SEED: `${ownSeed}` });
    const notes = turnLog();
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

    const lines = linesOf(child.stdout);
    /** The next line, if it has come and nobody has taken it. */
    let unclaimed: string | undefined;
    const readAhead = async (): Promise<string | undefined> => {
      unclaimed = undefined;
      return (unclaimed = (await lines.next()).value);
    };
    let upcoming = readAhead();
    let [answers, slowestMs] = [0, 0];

    const nextAnswer = async (): Promise<Answer> => {
      const line = await upcoming;
      upcoming = readAhead();
      if (line !== undefined) return answerIn(line);
      const [how] = await Promise.all([ending, logged]);
      return { fault: { reason: "crash", detail: asDetail(how + lastWords) } };
    };

    const timeout = (seconds: number, hint: string): Rx.Observable<Answer> =>
      afterSeconds(seconds).pipe(
        Rx.map(() => `no answer in ${counted(seconds, "second")}; ${hint}`),
        Rx.map((detail) => ({ fault: { reason: "timeout", detail } })),
      );
    const slowTurn = timeout(answerSeconds, FLUSH_HINT);
    const slowStart = Rx.merge(
      timeout(startSeconds, `${FLUSH_HINT} --start-timeout allows a slower start`),
      afterSeconds(answerSeconds).pipe(
        Rx.tap(() => options.tell?.(`still waiting for its first answer; ${FLUSH_HINT}`)),
        Rx.ignoreElements(),
      ),
    );

    /** Long enough for a program that is a line ahead to answer the observation that it holds. */
    const pause = (): Promise<unknown> => {
      const ms = Math.min(SHORTEST_PAUSE_MS + 2 * slowestMs, LONGEST_PAUSE_MS);
      slowestMs = 0;
      return Rx.firstValueFrom(Rx.merge(upcoming, Rx.timer(ms)));
    };
    const secondAnswerFault = (): { readonly fault: Fault } | undefined =>
      unclaimed === undefined ? undefined : { fault: secondAnswer(unclaimed) };

    const exchange = async (observation: unknown): Promise<Answer> => {
      const [isFirst, sentAt] = [answers++ === 0, performance.now()];
      child.stdin.write(`${asciiJson(observation)}\n`);
      const answer = await Rx.firstValueFrom(
        Rx.merge(nextAnswer(), isFirst ? slowStart : slowTurn),
      );
      if (!isFirst) slowestMs = Math.max(slowestMs, performance.now() - sentAt);
      if ("action" in answer && isPausedAfter(answers)) await pause();
      // What it logged before it answered comes through another pipe, which may be read second.
      await setImmediate();
      return "fault" in answer ? answer : (secondAnswerFault() ?? answer);
    };

    /** With no turn left to answer, what it writes to either stream is its log. */
    const logUntilExit = async (): Promise<void> => {
      for (let line = await upcoming; line !== undefined; line = (await lines.next()).value)
        notes.log(line);
      const [how] = await Promise.all([ending, logged]);
      if (child.exitCode !== 0) notes.log(how);
    };

    const allowExit = async (): Promise<void> => {
      child.stdin.end();
      const exitTimeout = afterSeconds(exitSeconds).pipe(
        Rx.tap(() => {
          lingering.add(command);
          notes.log(`it was killed, ${counted(exitSeconds, "second")} after its input ended`);
        }),
      );
      await Rx.firstValueFrom(Rx.merge(logUntilExit(), exitTimeout));
    };

    return {
      ask: async (observation) => {
        const answer = (answers > 0 && secondAnswerFault()) || (await exchange(observation));
        return { ...answer, notes: notes.take() };
      },
      finish: async () => {
        await pause();
        await setImmediate();
        const late = secondAnswerFault();
        if (late === undefined && !lingering.has(command)) await allowExit();
        return { ...late, log: notes.take().log };
      },
      close: () => {
        end();
        for (const pipe of child.stdio) pipe?.destroy();
      },
    };
  });
