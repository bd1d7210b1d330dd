/** It knows only that a walk to a joined neighbour is safe if the slide touches neither tile. */
export const STARTER = `import type { Action, Observation } from "./tickfold";

// Each step: down, across, the tiles open that way, and the tiles open back towards us.
const STEPS = [
  [-1, 0, "│└┘├┴┤┼", "│┐┌┬├┤┼"],
  [1, 0, "│┐┌┬├┤┼", "│└┘├┴┤┼"],
  [0, -1, "─┐┘┬┴┤┼", "─└┌┬├┴┼"],
  [0, 1, "─└┌┬├┴┼", "─┐┘┬┴┤┼"],
] as const;

// Slides a row that is out of the way, then takes one step. Can you walk further?
export function act(observation: Observation): Action {
  if (observation.call !== "take-turn") return "void";
  const { state, target } = observation;
  const tiles = state.board.connectors;
  const { "row#": row, "column#": column } = state.plmt[0].current;
  const far = tiles.findIndex((_, index) => index % 2 === 0 && Math.abs(index - row) > 1);
  const gap = (r: number, c: number) => Math.hypot(r - target["row#"], c - target["column#"]);
  const [step] = STEPS.filter(
    ([down, across, out, back]) =>
      out.includes(tiles[row][column]) && back.includes(tiles[row + down]?.[column + across]),
  ).sort((a, b) => gap(row + a[0], column + a[1]) - gap(row + b[0], column + b[1]));
  if (far < 0 || step === undefined) return "PASS";
  const direction = state.last?.[1] === "RIGHT" ? "RIGHT" : "LEFT"; // Never undo the last slide.
  return [far, direction, 0, { "row#": row + step[0], "column#": column + step[1] }];
}
`;
