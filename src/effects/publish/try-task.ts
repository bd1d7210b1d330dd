import { openingFor, type Playable } from "../../model/playable.js";
import { defaultSeating } from "../../model/seating.js";
import { orRefuse } from "../cli/failure.js";
import { startInNode } from "../controllers/start-in-node.js";
import { playMatch } from "../seats/match.js";

/** Plays a task once with no controller, so that its mistakes stop the teacher and not the students. */
export const tryTask = async (playable: Playable, seed: number): Promise<void> => {
  const opening = orRefuse(openingFor(playable, { seed }));
  const seating = defaultSeating(playable.simulation.seats, opening.world);
  await playMatch({ ...playable, opening, seating, start: startInNode });
};
