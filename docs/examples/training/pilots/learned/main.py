import json

with open("weights.json") as file:
    w = json.load(file)


# A controller sees the whole observation, so it works out the numbers that the learner saw.
def act(observation):
    ship = observation["ship"]
    pad = max(observation["pads"], key=lambda pad: pad["right"] - pad["left"])
    pad_x = ((pad["left"] + pad["right"]) / 2 - ship["x"]) / 100
    pad_y = (pad["y"] - 15 - ship["y"]) / 100
    vx, vy = ship["vx"] / 20, ship["vy"] / 20
    tilt = ((ship["angle"] + 80) % 360 - 170) / 30

    steer = w[0] * pad_x + w[1] * vx + w[2] * tilt
    brake = w[3] * abs(pad_x) + w[4] * pad_y + w[5] * vy + w[6]
    return {"turn": (steer > 0.25) - (steer < -0.25), "burn": brake > 0}
