# Falls straight down, and brakes when it is too fast for its height.
def act(observation):
    ship, height = observation["ship"], observation["height"]

    # Far from the ground, a fast fall is fine. Near it, a slow one is needed.
    safe_speed = 8 + (height or 0) / 5

    return {
        "turn": 0,  # -1 is left, 1 is right
        "burn": ship["vy"] > safe_speed,  # y runs down
    }
