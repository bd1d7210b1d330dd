has_burned = False  # A module's variables last from one turn to the next.


def act(observation, tools):
    global has_burned
    ship, height = observation["ship"], observation["height"] or 0
    burn = ship["vy"] > 8 + height / 5
    if burn and not has_burned:
        has_burned = True
        print("first burn at height", round(height))

    # Where the ship would be in a second, without gravity.
    x, y = ship["x"], ship["y"]
    tools.draw({"type": "line", "x": x, "y": y, "toX": x + ship["vx"], "toY": y + ship["vy"]})
    return {"turn": 0, "burn": burn}
