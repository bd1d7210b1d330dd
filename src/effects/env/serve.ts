/** `tickfold env`. */
import * as E from "fp-ts/lib/Either.js";
import type { Catalogue } from "../../model/catalogue.js";
import { isObject } from "../../model/codec.js";
import { envOf, gameOf } from "../../model/env/env.js";
import { rowsAsJson } from "../../model/env/rows.js";
import { spacesOf } from "../../model/env/spaces.js";
import { BadRequest } from "../../model/env/vector.js";
import { parseJson } from "../../model/json.js";
import { MAX_SEED } from "../../model/limits.js";
import { roleIn } from "../../model/playable.js";
import { problemOf, within, type Result } from "../../model/problem.js";
import type { Simulation } from "../../model/simulation.js";
import { readChoice } from "../cli/arguments.js";
import { writeAll } from "../cli/descriptors.js";
import { isClosedPipe, orRefuse } from "../cli/failure.js";
import { loadPlayable } from "../modules/load.js";
import { inputLines } from "./input-lines.js";
import { session, type Reply, type Served } from "./session.js";
import { endWithParent } from "./watchdog.js";

export interface EnvFlags {
  readonly scenario?: string;
  readonly role?: string;
  readonly count: number;
  readonly binary?: boolean;
  readonly parent?: number;
}

const PROTOCOL = 1;
const STANDARD_OUTPUT = 1;

const scenarioIn = async (simulation: Simulation, scenario?: string): Promise<Result<unknown>> =>
  scenario?.trimStart().startsWith("{")
    ? within("--scenario")(parseJson(scenario))
    : E.map((choice: { scenario?: unknown }) => choice.scenario)(
        await readChoice(simulation, { scenario }),
      );

const open = async (catalogue: Catalogue, name: string, flags: EnvFlags): Promise<Served> => {
  const playable = orRefuse(await loadPlayable(catalogue, name));
  const given = orRefuse(await scenarioIn(playable.simulation, flags.scenario));
  const options = { scenario: isObject(given) ? given : flags.scenario, role: flags.role };
  const game = orRefuse(gameOf(playable, options));
  const env = envOf(game, options);
  const role = roleIn(game.task, env.role, game.seats.roles[env.role]);
  const spaces = orRefuse(within(name)(spacesOf(env.role, role, env.reset().observation)));
  return { game, env, spaces, count: flags.count };
};

const greetingOf = ({ game, env, spaces, count }: Served): unknown => ({
  protocol: PROTOCOL,
  name: (game.task ?? game.simulation).id,
  role: env.role,
  count,
  maxSeed: MAX_SEED,
  observation: spaces.observation,
  action: spaces.action,
});

const errorReply = (thrown: unknown): Reply => ({
  json: {
    error: problemOf(thrown).message,
    kind: thrown instanceof BadRequest ? thrown.kind : "simulation",
  },
});

const answerAll = async (served: Served, isBinary: boolean): Promise<void> => {
  const write = (reply: Reply): void =>
    writeAll(
      STANDARD_OUTPUT,
      "rows" in reply && isBinary
        ? reply.rows.bytes
        : `${JSON.stringify("rows" in reply ? rowsAsJson(reply.rows) : reply.json)}\n`,
    );
  const answer = session(served);
  write({ json: greetingOf(served) });
  for (const line of inputLines()) {
    const request = line.trim();
    if (request === "") continue;
    let reply: Reply;
    try {
      const answered = answer(request);
      reply = answered instanceof Promise ? await answered : answered;
    } catch (thrown) {
      reply = errorReply(thrown);
    }
    write(reply);
  }
};

export const serveEnv = async (
  catalogue: Catalogue,
  name: string,
  flags: EnvFlags,
): Promise<void> => {
  // Standard output is the protocol's, so whatever a user's module prints goes to standard error.
  process.stdout.write = process.stderr.write.bind(process.stderr);
  if (flags.parent !== undefined) endWithParent(flags.parent);
  try {
    await answerAll(await open(catalogue, name, flags), flags.binary ?? false);
  } catch (thrown) {
    if (!isClosedPipe(thrown)) throw thrown;
  }
  // A timer that a module has left running must not outlast the client.
  process.exit();
};
