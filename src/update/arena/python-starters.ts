/** The two roles' starters in Python. Each makes the same moves as its twin in seats.ts. */
export const PYTHON_PLAYER_STARTER = `from __future__ import annotations

import math
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tickfold import Action, Observation


# Chases the nearest moving Robot, and heads for the station when the battery is low.
def act(observation: Observation) -> Action:
    me = observation["self"]
    wanted = "rechargeStation" if observation["battery"] < 40 else "robot"
    targets = [b for b in observation["others"] if b["type"] == wanted and not b.get("frozen")]
    if not targets:
        return {"turn": 0, "throttle": -1}
    target = min(targets, key=lambda b: math.hypot(b["x"] - me["x"], b["y"] - me["y"]))

    bearing = math.degrees(math.atan2(target["y"] - me["y"], target["x"] - me["x"]))
    error = (bearing - me["heading"] + 540) % 360 - 180
    return {"turn": 1 if error > 5 else -1 if error < -5 else 0, "throttle": 1}
`;

export const PYTHON_ROBOT_STARTER = `from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tickfold import Action, Observation


# A proximity sensor reads the gap to the nearest thing on its side, or -1 for nothing.
def act(observation: Observation) -> Action:
    readings = observation["readings"]
    left, right = readings["left"], readings["right"]
    top_speed, max_turn = observation["topSpeed"], observation["maxTurn"]
    if readings["entityType"] == "homeBase" or (left < 0 and right < 0):
        return {"turn": 0, "speed": top_speed}

    left_is_nearer = right < 0 or 0 <= left <= right
    return {"turn": max_turn if left_is_nearer else -max_turn, "speed": top_speed / 2}
`;
