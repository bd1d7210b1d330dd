/** The starter in Python. It makes the same moves as its twin in starter.ts. */
export const PYTHON_STARTER = `from __future__ import annotations

import math
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tickfold import Action, Observation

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
`;
