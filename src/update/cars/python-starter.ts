/** The starter in Python. It makes the same moves as its twin in starter.ts. */
export const pythonStarter = `from __future__ import annotations

import math
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tickfold import Action, Observation

tries = 0  # A controller's own variables are its memory.
detour_until = 0


# Slides onto the line through a spot, and shuttles along it until it is on the square.
# It does not look at other cars. After a crash it just tries another spot, by another way.
def act(observation: Observation) -> Action:
    global tries, detour_until
    turn, seat = observation["turn"], observation["seat"]
    me, spots, constants = observation["self"], observation["spots"], observation["constants"]
    if me["wasReset"]:
        tries += 1
        detour_until = turn + tries * 37 % 100
    if turn < detour_until:
        return {"type": "move", "angle": math.sin(tries) / 60}

    while spots[(seat + tries) % len(spots)]["taken"]:
        tries += 1
    spot = (seat + tries) % len(spots)
    dx, dy, axis = spots[spot]["x"] - me["x"], spots[spot]["y"] - me["y"], spots[spot]["axis"]
    ahead = dx * math.cos(axis) + dy * math.sin(axis)
    left = dy * math.cos(axis) - dx * math.sin(axis)

    is_on_square = math.hypot(ahead, left) < constants["squareSize"] / 2
    if is_on_square and abs(axis - me["heading"]) < constants["tolerance"]:
        return {"type": "claim", "spot": spot}
    if ahead * me["direction"] < -50:
        return {"type": "changeDirection", "direction": 1 if ahead > 0 else -1}
    angle = axis + me["direction"] * math.atan(left / 20) - me["heading"]
    limit = constants["turnLimit"]
    return {"type": "move", "angle": max(-limit, min(limit, angle))}
`;
