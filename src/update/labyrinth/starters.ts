import { twinStarters } from "../../model/twin-starters.js";

/** They know only that a walk to a joined neighbour is safe if the slide touches neither tile. */
export const starters = twinStarters(
  `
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
`,
  `
# Each step: down, across, the tiles open that way, and the tiles open back towards us.
STEPS = [
    (-1, 0, "│└┘├┴┤┼", "│┐┌┬├┤┼"),
    (1, 0, "│┐┌┬├┤┼", "│└┘├┴┤┼"),
    (0, -1, "─┐┘┬┴┤┼", "─└┌┬├┴┼"),
    (0, 1, "─└┌┬├┴┼", "─┐┘┬┴┤┼"),
]


# Slides a row that is out of the way, then takes one step. Can you walk further?
def act(observation: Observation) -> Action:
    if observation["call"] != "take-turn":
        return "void"
    state, target = observation["state"], observation["target"]
    tiles, here = state["board"]["connectors"], state["plmt"][0]["current"]
    row, column = here["row#"], here["column#"]
    far = [index for index in range(0, len(tiles), 2) if abs(index - row) > 1]
    places = [
        (row + down, column + across)
        for down, across, out, back in STEPS
        if 0 <= row + down < len(tiles) and 0 <= column + across < len(tiles[0])
        if tiles[row][column] in out and tiles[row + down][column + across] in back
    ]
    if not far or not places:
        return "PASS"
    row, column = min(places, key=lambda at: math.dist(at, (target["row#"], target["column#"])))
    last = state["last"]
    if last and last[1] == "RIGHT":  # Never undo the last slide.
        return far[0], "RIGHT", 0, {"row#": row, "column#": column}
    return far[0], "LEFT", 0, {"row#": row, "column#": column}
`,
  ["math"],
);
