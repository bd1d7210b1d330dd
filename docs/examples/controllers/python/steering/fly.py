def clamp(value, limit):
    return max(-limit, min(limit, value))


def fly(ship, vx, vy):
    """The action that brings the ship's velocity nearer to (vx, vy). An angle of 90 is upright."""
    lean = clamp(round((vx - ship["vx"]) / 2), 3)
    return {"turn": clamp(90 + 10 * lean - ship["angle"], 1), "burn": ship["vy"] > vy}
