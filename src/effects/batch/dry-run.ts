/** `--dry-run` asks each controller for one move, which shows up a syntax error or a hang. */
import { faultInWords } from "../../model/answer.js";
import { lineUpMatch } from "../../model/batch/line-up.js";
import type { Setup, StoredRequest } from "../../model/batch/match.js";
import { openingFor, type Playable } from "../../model/playable.js";
import { orRefuse } from "../cli/failure.js";
import { startInNode } from "../controllers/start-in-node.js";
import { playMatch } from "../seats/match.js";

/** The controller's fault in the first tick, in words, or "" if it has none. */
export const firstMoveFault = async (
  playable: Playable,
  setup: Setup,
  seed: number,
  request: StoredRequest,
): Promise<string> => {
  const { world } = orRefuse(openingFor(playable, { scenario: setup.scenario, seed }));
  const seat = playable.simulation.seats?.list(world).indexOf(request.role);
  const linedUp = orRefuse(
    lineUpMatch(playable, { setup, seed, requests: [{ ...request, seat }] }),
  );
  const { faults } = await playMatch({
    ...playable,
    ...linedUp,
    length: 1,
    start: startInNode,
  });
  const fault = faults.find((each) => each.seat === seat);
  return fault ? faultInWords(fault) : "";
};
