"""Falls straight down, and brakes when it is too fast for its height."""

import json
import sys

for line in sys.stdin:
    observation = json.loads(line)
    safe_speed = 8 + (observation["height"] or 0) / 5
    action = {"turn": 0, "burn": observation["ship"]["vy"] > safe_speed}
    # Without the flush, the answer would wait in a buffer.
    print(json.dumps(action), flush=True)
