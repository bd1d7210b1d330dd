import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { Duplex } from "node:stream";
import { fileURLToPath } from "node:url";
import * as E from "fp-ts/lib/Either.js";
import type { Answer } from "../../../model/answer.js";
import * as c from "../../../model/codec.js";
import { withDefaultPlace } from "../../../model/controllers/faults.js";
import { answerOf } from "../../../model/controllers/reply.js";
import { faultInReply, placeOfAct } from "../../../model/controllers/python/faults.js";
import type { Script } from "../../../model/launch.js";
import { problemOf } from "../../../model/problem.js";
import { seedFrom, seedRandom } from "../../../model/random.js";
import type { Controller } from "../../seats/controller.js";
import { turnLog } from "../turn-log.js";

/** The build puts it beside this code. */
const RUNNER = fileURLToPath(new URL("./native.py", import.meta.url));

/** A line from native.py. */
const RunnerLine = c.tuple(c.choice("log", "draw", "reply"), c.string);

const interpreter = (): string =>
  process.env.TICKFOLD_PYTHON || (process.platform === "win32" ? "python" : "python3");

/**
 * A fresh instance of a script in the user's own Python, with its packages and no limits. It shares
 * the terminal, so `breakpoint()` works.
 */
export const trustedPython = async (
  script: Script,
  folder: string,
  seed: number,
  seat: number,
): Promise<Controller> => {
  if (!existsSync(join(folder, script.entry)))
    throw new Error(`--trust runs Python from its own files; unpack ${folder} first`);
  const args = [RUNNER, resolve(folder), script.entry, `${seedFrom(seedRandom(seed, seat + 1))}`];
  const child = spawn(interpreter(), args, {
    stdio: ["inherit", 2, 2, "pipe"],
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", ...process.env },
  });
  await once(child, "spawn").catch((thrown: unknown) => {
    throw new Error(
      `--trust cannot start Python: ${problemOf(thrown).message}. TICKFOLD_PYTHON names the one to use.`,
    );
  });
  const ended = once(child, "exit");
  const channel = child.stdio[3];
  if (!(channel instanceof Duplex)) throw new Error("--trust has no channel to Python");
  // A Python that has stopped reading is reported by its ending.
  channel.on("error", () => undefined);
  const lines = createInterface({ input: channel })[Symbol.asyncIterator]();
  const notes = turnLog();

  /** The next reply, or a fault. */
  const nextReply = async (): Promise<string | Answer> => {
    for (;;) {
      const { done, value } = await lines.next().catch(() => ({ done: true, value: "" }));
      const line = E.tryCatch((): unknown => JSON.parse(value), problemOf);
      if (done || E.isLeft(line) || !RunnerLine.is(line.right)) {
        const [code, signal] = await ended;
        return {
          fault: { reason: "crash", detail: `Python ended with ${signal ?? `code ${code}`}` },
        };
      }
      const [kind, text] = line.right;
      if (kind === "log") notes.print(text);
      else if (kind === "draw") notes.draw(text);
      else {
        const fault = faultInReply(script, text, false);
        return fault === undefined ? text : { fault };
      }
    }
  };

  const atAct = placeOfAct(script);
  let loaded: string | Answer | undefined;
  return {
    ask: async (observation) => {
      loaded ??= await nextReply();
      if (typeof loaded === "string") channel.write(`${JSON.stringify(observation)}\n`);
      const reply = typeof loaded === "string" ? await nextReply() : loaded;
      return {
        ...withDefaultPlace(typeof reply === "string" ? answerOf(reply) : reply, atAct),
        notes: notes.take(),
      };
    },
    // Its `atexit` handlers may have something to save.
    finish: async () => {
      channel.end();
      await nextReply();
      return { log: notes.take().log };
    },
    close: () => {
      child.kill("SIGKILL");
      channel.destroy();
    },
  };
};
