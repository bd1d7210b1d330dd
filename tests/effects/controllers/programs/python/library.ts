export const LIBRARY = {
  math: {
    "trig.py": `
      from math import *

      def act(observation):
          ship = observation["ship"]
          wanted = 90 + degrees(atan2(ship["vx"], 40))
          error = wanted - ship["angle"]
          lift = observation["thrust"] * sin(radians(ship["angle"]))
          return {
              "turn": 0 if isclose(error, 0, abs_tol=4) else int(copysign(1, error)),
              "burn": hypot(ship["vx"], ship["vy"]) > sqrt(fabs(lift)) + exp(2) + log(pi),
          }`,
  },
  "random with a seed": {
    "dice.py": `
      import random

      random.seed(2030)

      def act(observation):
          turns = [-1, 0, 1]
          random.shuffle(turns)
          limit = random.gauss(12, 3) + random.uniform(-1, 1) + random.randint(0, 2)
          return {"turn": random.choice(turns[:2]), "burn": observation["ship"]["vy"] > limit}`,
  },
  "a generator of its own, seeded with text": {
    "dice.py": `
      from random import Random

      dice = Random("lander")

      def act(observation):
          (burn,) = dice.choices([True, False], weights=[abs(observation["ship"]["vy"]) + 1, 12])
          return {"turn": dice.sample(range(-1, 2), 2)[1], "burn": burn}`,
  },
  "a deque and statistics": {
    "average.py": `
      import statistics as stats
      from collections import deque

      recent = deque([0, 0], maxlen=5)

      def act(observation):
          recent.append(observation["ship"]["vy"])
          is_steady = stats.stdev(recent) < 3
          return {"turn": int(is_steady), "burn": stats.mean(recent) + stats.median(recent) > 22}`,
  },
  "a vote with Counter": {
    "vote.py": `
      from collections import Counter, OrderedDict, namedtuple

      Move = namedtuple("Move", ["turn", "burn"])
      voters = OrderedDict(timid=6, usual=12, bold=18)

      def act(observation):
          ship = observation["ship"]
          votes = Counter(Move(0, ship["vy"] > limit) for limit in voters.values())
          [(winner, _)] = votes.most_common(1)
          return winner._asdict()`,
  },
  "json and namespaces": {
    "dotted.py": `
      import json
      from types import SimpleNamespace

      SETTINGS = json.loads("""
      {"limit": 1.25e1, "upright": [85, 95], "note": null}
      """)

      def act(observation):
          seen = json.loads(json.dumps(observation), object_hook=lambda d: SimpleNamespace(**d))
          low, high = SETTINGS["upright"]
          turn = (seen.ship.angle < low) - (seen.ship.angle > high)
          return {"turn": turn, "burn": seen.ship.vy > SETTINGS["limit"]}`,
  },
  "bisect and operator": {
    "table.py": `
      import bisect
      from operator import itemgetter

      HEIGHTS, LIMITS = zip(*[(50, 5), (150, 10), (400, 15), (float("inf"), 20)])

      def act(observation):
          vy, angle = itemgetter("vy", "angle")(observation["ship"])
          limit = LIMITS[bisect.bisect_left(HEIGHTS, observation["height"] or 0)]
          return {"turn": 1 - bisect.bisect([85, 95], angle), "burn": vy > limit}`,
  },
  "rules read with re": {
    "rules.py": `
      import operator
      import re

      RULES = "burn if vy > 13; left if angle < 88; right if angle > 92"
      TESTS = {">": operator.gt, "<": operator.lt}

      def act(observation):
          do = {
              verb: TESTS[sign](observation["ship"][name], int(number))
              for verb, name, sign, number in re.findall(r"(\\w+) if (\\w+) ([<>]) (\\d+)", RULES)
          }
          return {"turn": do["left"] - do["right"], "burn": do["burn"]}`,
  },
  "fractions, decimals and complex numbers": {
    "exact.py": `
      import cmath
      from decimal import ROUND_HALF_UP, Decimal
      from fractions import Fraction

      def act(observation):
          ship = observation["ship"]
          speed = Decimal(str(ship["vy"])).quantize(Decimal("0.1"), ROUND_HALF_UP)
          drift = cmath.phase(complex(abs(ship["vy"]) + 1, ship["vx"]))
          return {"turn": 1 if drift > 0.1 else 0, "burn": Fraction(speed) > Fraction(37, 3)}`,
  },
  "logging, time and a context manager": {
    "timed.py": `
      import logging
      import sys
      import time
      from contextlib import contextmanager

      logging.basicConfig(level=logging.INFO)
      log = logging.getLogger(__name__)

      @contextmanager
      def timed(what):
          start = time.perf_counter()
          yield
          log.info("%s took %.3f s", what, time.perf_counter() - start)

      def act(observation):
          with timed("thinking"):
              print("thinking", file=sys.stderr, flush=True)
              return {"turn": 0, "burn": observation["ship"]["vy"] > 13}`,
  },
};
