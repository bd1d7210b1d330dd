has_wall = False


# Drives up to a wall, and then keeps it on the right.
def act(observation):
    global has_wall
    left, right = observation["readings"]["left"], observation["readings"]["right"]
    has_wall = has_wall or 0 <= right < 30
    if not has_wall:
        return {"turn": 0, "speed": observation["topSpeed"]}
    if 0 <= left < 20:
        return {"turn": -observation["maxTurn"], "speed": 0}
    error = (observation["proximityRange"] if right < 0 else right) - 30
    return {"turn": min(4, 0.3 * error), "speed": 1 if error < -15 else observation["topSpeed"]}
