def act(observation):
    left, right = (
        gap if gap >= 0 else observation["proximityRange"]
        for gap in (observation["readings"]["left"], observation["readings"]["right"])
    )
    return {"turn": 0.2 * (right - left), "speed": observation["topSpeed"]}
