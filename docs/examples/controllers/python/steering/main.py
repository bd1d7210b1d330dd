from fly import clamp, fly


# Crosses to the widest pad without losing height, then comes down on it.
def act(observation):
    ship = observation["ship"]
    pad = max(observation["pads"], key=lambda each: each["right"] - each["left"])
    offset = (pad["left"] + pad["right"]) / 2 - ship["x"]
    vx = clamp(offset / 6, 20)
    vy = 0 if abs(offset) > 12 else 5 + (pad["y"] - ship["y"]) / 8
    return fly(ship, vx, vy)
