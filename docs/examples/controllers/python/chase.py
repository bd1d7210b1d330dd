import math


# Chases the nearest moving Robot, and heads for the station when the battery is low.
def act(observation):
    me = observation["self"]
    wanted = "rechargeStation" if observation["battery"] < 40 else "robot"
    targets = [b for b in observation["others"] if b["type"] == wanted and not b.get("frozen")]
    if not targets:
        return {"turn": 0, "throttle": -1}
    target = min(targets, key=lambda b: math.hypot(b["x"] - me["x"], b["y"] - me["y"]))

    bearing = math.degrees(math.atan2(target["y"] - me["y"], target["x"] - me["x"]))
    error = (bearing - me["heading"] + 540) % 360 - 180
    return {"turn": 1 if error > 5 else -1 if error < -5 else 0, "throttle": 1}
