way = 0
ticks_to_turn = 0


# Keeps turning the way that it began to until it is clear, so that it gets out of corners.
# Each turn lasts a while, so that it does not only run along the walls.
def wander(observation):
    global way, ticks_to_turn
    left, right = (
        gap if gap >= 0 else observation["proximityRange"]
        for gap in (observation["readings"]["left"], observation["readings"]["right"])
    )
    gap = min(left, right)
    if gap > 40 and ticks_to_turn <= 0:
        way = 0
    elif way == 0:
        way = 1 if left < right else -1
        ticks_to_turn = 10 + observation["tick"] % 17
    ticks_to_turn -= 1
    return {"turn": way * observation["maxTurn"], "speed": 0 if gap < 15 else observation["topSpeed"]}


def act(observation):
    left, right = observation["readings"]["left"], observation["readings"]["right"]
    if observation["readings"]["distress"] == 0:
        return wander(observation)
    if left >= 0 and right >= 0:
        return {"turn": 0, "speed": observation["topSpeed"]}
    return {"turn": -observation["maxTurn"] if left >= 0 else observation["maxTurn"], "speed": 0}
