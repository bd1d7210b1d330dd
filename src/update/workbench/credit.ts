/** Who a branch's result belongs to. */
import { sliceOf } from "../../model/log.js";
import { entriesBetween, placeOf } from "../../model/recording/history.js";
import { headerOf } from "../../model/recording/lines.js";
import { hasController, type Run } from "../../model/workbench/run.js";

/** Whether the seat's part was over at the branch's start, so that its new holder does nothing. */
const isSettled = (branch: Run, seat: number): boolean => {
  const { simulation, history, faults } = branch;
  const { seats } = simulation;
  const { world, tick } = history.head;
  // A person can drive on after a fault, but a controller is not asked again.
  if (sliceOf(faults).some(({ message }) => message.seat === seat))
    return hasController(branch, seat);
  return (
    seats?.succeeded(world, seat) === true &&
    seats.observe(world, seat) === null &&
    !entriesBetween(history, placeOf(history, tick), history.head).some(
      (entry) => entry.type === "act" && entry.seat === seat,
    )
  );
};

/** A seat that had finished before the branch keeps the name of whoever played it in `parent`. */
export const creditFinishedSeats =
  (parent: Run) =>
  (branch: Run): Run => {
    const [before = [], now = []] = [parent.header.controllers, branch.header.controllers];
    const labels = [
      ...before.filter(({ seat }) => isSettled(branch, seat)),
      ...now.filter(({ seat }) => !isSettled(branch, seat)),
    ].sort((a, b) => a.seat - b.seat);
    return { ...branch, header: headerOf(branch.simulation, branch.header, labels) };
  };
