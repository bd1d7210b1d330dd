def act(observation):
    ship, pads = observation["ship"], observation["pads"]
    pad = pads[len(pads)]  # one past the end
    return {"turn": 0, "burn": ship["y"] > pad["y"] - 100}
