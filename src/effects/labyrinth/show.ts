/** xgames-with-observer: the page is the observer, and a recording carries the states to it. */
import { headerOf } from "../../model/recording/lines.js";
import { recorder } from "../../model/recording/recorder.js";
import type { Simulation } from "../../model/simulation.js";
import { orRefuse } from "../cli/failure.js";
import { servePage, type ServeOptions } from "../cli/server.js";
import { parseMatch, playMatch } from "./harnesses.js";

/** Plays the game, and serves it from its first state until the process ends. */
export const showGame = async (
  text: string,
  simulation: Simulation,
  options: ServeOptions,
): Promise<{ readonly winners: readonly string[]; readonly address: string }> => {
  const match = orRefuse(parseMatch(simulation, text));
  const seated = match.specs.map(([name], seat) => ({ seat, name }));
  const lines: string[] = [];
  const header = headerOf(simulation, match, seated);
  const writer = recorder(simulation, header, match.world, (line) => lines.push(`${line}\n`));
  const [winners] = orRefuse(await playMatch(simulation, match, writer.hear)());
  writer.end();
  const page = {
    launch: { recording: { name: "xgames.jsonl", tick: 0 } },
    recording: Buffer.from(lines.join("")),
  };
  return { winners, address: orRefuse(await servePage(page, options)) };
};
