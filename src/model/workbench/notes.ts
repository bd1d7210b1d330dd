import { countWhile, itemAt, sliceOf } from "../log.js";
import type { Run, SeatNotes } from "./run.js";

/** The notes that controllers made on seeing a tick. At the head, which none has seen, the latest. */
export const notesAt = ({ notes, history }: Run, tick: number): SeatNotes[] => {
  const end = countWhile(notes, (each) => each.tick <= tick);
  const latest = itemAt(notes, end - 1)?.tick ?? tick;
  const shown = tick === history.head.tick && latest === tick - 1 ? latest : tick;
  return sliceOf(
    notes,
    countWhile(notes, (each) => each.tick < shown),
    end,
  );
};
