/** xgames-with-observer: the page is the observer, and a recording carries the states to it. */
import { headerOf } from "../../model/recording/lines.js";
import { recorder } from "../../model/recording/recorder.js";
import type { Simulation } from "../../model/simulation.js";
import { orRefuse } from "../cli/failure.js";
import type { Page } from "../cli/server.js";
import { parseMatch, refereeMatch } from "./harnesses.js";

/** Plays the game, and gives the page that opens it at its first state. */
export const recordGame = async (
  text: string,
  simulation: Simulation,
): Promise<{ readonly winners: readonly string[]; readonly page: Page }> => {
  const match = orRefuse(parseMatch(simulation, text));
  const seated = match.specs.map(([name], seat) => ({ seat, name }));
  const lines: string[] = [];
  const header = headerOf(simulation, match, seated);
  const writer = recorder(simulation, header, match.world, (line) => lines.push(`${line}\n`));
  const [winners] = orRefuse(await refereeMatch(simulation, match, writer.hear)());
  writer.end();
  const page = {
    launch: { recording: { name: "xgames.jsonl", tick: 0 } },
    recording: Buffer.from(lines.join("")),
  };
  return { winners, page };
};
