/** The starter in Python. It makes the same moves as its twin in seats.ts. */
export const PYTHON_STARTER = `from __future__ import annotations

import math
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tickfold import Action, Observation


# Called before each tick, 20 times a second. y runs down, and an angle of 90 is upright.
# This falls straight down and brakes, which is enough when a pad is under the start.
# Next: lean toward one of observation["pads"], and land in the "graded" scenario.
def act(observation: Observation) -> Action:
    ship = observation["ship"]

    # The higher we are, the faster we can fall and still slow down in time.
    braking = max(0, -observation["thrust"] - observation["gravity"]) / 3
    safe_speed = 5 + math.sqrt(2 * braking * (observation["height"] or 0))

    return {
        "turn": -1 if ship["angle"] > 90 else 1 if ship["angle"] < 90 else 0,
        "burn": ship["vy"] > safe_speed,
    }
`;
