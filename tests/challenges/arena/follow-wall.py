# Holds the right sensor at 30, and turns left on the spot when there is a wall ahead.
def act(observation):
    left, right = observation["readings"]["left"], observation["readings"]["right"]
    if 0 <= left < 20:
        return {"turn": -observation["maxTurn"], "speed": 0}
    error = (observation["proximityRange"] if right < 0 else right) - 30
    return {"turn": min(4, 0.3 * error), "speed": 1 if error < -15 else observation["topSpeed"]}
