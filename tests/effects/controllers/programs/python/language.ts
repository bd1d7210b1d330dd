export const LANGUAGE = {
  "a first attempt, with a global and prints": {
    "lander.py": `
      count = 0

      def act(obs):
          global count
          count = count + 1
          speed = obs["ship"]["vy"]
          print("turn", count, "speed", speed)
          if speed > 12:
              burn = True
          elif count % 7 == 0:
              burn = True
          else:
              burn = False
          return {"turn": 0, "burn": burn}`,
  },
  "tabs, semicolons and joined lines": {
    "my bot.py": `
      def act(o):
      \ts = o['ship']; a = s['angle']
      \tif a < 90: t = 1
      \telif a > 90: t = -1
      \telse: t = 0
      \tb = s['vy'] > 9 and \\
      \t\tabs(a - 90) < 25
      \treturn dict(turn=t, burn=b)`,
  },
  "a block for trying it out": {
    "bot.py": `
      def act(observation):
          return {"turn": 0, "burn": observation["ship"]["vy"] >= 11}

      if __name__ == "__main__":
          speed = float(input("Speed? "))
          print(act({"ship": {"vy": speed}}))
          raise SystemExit`,
  },
  "a lambda": {
    "short.py": `
      sign = lambda x: (x > 0) - (x < 0)
      act = lambda o: {"turn": sign(90 - o["ship"]["angle"]), "burn": o["ship"]["vy"] > 14}`,
  },
  "a closure": {
    "pilot.py": `
      def make_pilot(limit):
          burning = False

          def step(observation):
              nonlocal burning
              burning = observation["ship"]["vy"] > (limit / 2 if burning else limit)
              return {"turn": 0, "burn": burning}

          return step

      act = make_pilot(16)`,
  },
  "a generator that holds the plan": {
    "plan.py": `
      def wait_until(test, burn):
          ship = yield {"turn": 0, "burn": burn}
          while not test(ship):
              ship = yield {"turn": 0, "burn": burn}

      def flight():
          while True:
              yield from wait_until(lambda ship: ship["vy"] > 15, False)
              yield from wait_until(lambda ship: ship["vy"] < 8, True)

      plan = flight()
      next(plan)

      def act(observation):
          return plan.send(observation["ship"])`,
  },
  "pattern matching": {
    "match_bot.py": `
      def act(observation):
          match observation["ship"]:
              case {"angle": 90, "vy": vy}:
                  return {"turn": 0, "burn": vy > 10}
              case {"angle": angle} if angle > 90:
                  return {"turn": -1, "burn": False}
              case _:
                  return {"turn": 1, "burn": False}`,
  },
  "comprehensions, unpacking and the walrus": {
    "bot.py": `
      def act(observation):
          ship = observation["ship"]
          first, *_, last = sorted(y for x, y in observation["landscape"] if abs(x - ship["x"]) < 900)
          gaps = {i: (p["left"] + p["right"]) / 2 - ship["x"] for i, p in enumerate(observation["pads"])}
          lean = 10 if (gap := min(gaps.values(), key=abs)) < 0 else -10
          error = 90 + lean - ship["angle"]
          return {**{"burn": ship["vy"] > 8 + (last - first) % 5}, "turn": max(-1, min(1, error))}`,
  },
  "exceptions of its own": {
    "careful.py": `
      class TooFast(Exception):
          pass

      def check(ship):
          assert "vy" in ship, "no speed"
          if ship["vy"] > 13:
              raise TooFast(ship["vy"])
          return 100 // (ship["angle"] - 90)

      def act(observation):
          action = {"turn": 0, "burn": False}
          try:
              lean = check(observation["ship"])
          except TooFast:
              action["burn"] = True
          except (ZeroDivisionError, KeyError):
              pass
          else:
              action["turn"] = -1 if lean > 0 else 1
          finally:
              print(action)
          return action`,
  },
  "a decorator": {
    "smooth.py": `
      import functools

      def every(turns):
          def decorate(function):
              @functools.wraps(function)
              def wrapper(*args, **kwargs):
                  if wrapper.calls % turns == 0:
                      wrapper.last = function(*args, **kwargs)
                  wrapper.calls += 1
                  return wrapper.last
              wrapper.calls = 0
              return wrapper
          return decorate

      @every(3)
      def act(observation):
          return {"turn": 0, "burn": observation["ship"]["vy"] > 12}`,
  },
  "the tools, and formatted text": {
    "chatty.py": `
      def act(observation, tools):
          ship = observation["ship"]
          shown = f"{ship['vy']:06.2f}"
          tools.log("vy=%s angle=%3d" % (shown, ship["angle"]), "{:>8,.1f}".format(ship["x"]))
          return {"turn": int(shown[-1]) % 3 - 1, "burn": shown.startswith(("01", "02"))}`,
  },
  "names and notes that are not English": {
    "piloto_año.py": `
      # -*- coding: utf-8 -*-
      """Frena si cae demasiado rápido 🚀"""
      LÍMITE = 11

      def act(observación):
          θ = observación["ship"]["angle"]
          señal = "←" if θ > 90 else "→" if θ < 90 else "·"
          print(señal)
          return {"turn": "←·→".index(señal) - 1, "burn": observación["ship"]["vy"] > LÍMITE}`,
  },
  "rounding, remainders and large whole numbers": {
    "numbers_bot.py": `
      state = 1

      def act(observation):
          global state
          ship = observation["ship"]
          state = (state * 6364136223846793005 + round(ship["vy"] * 2)) % 2**89
          whole, rest = divmod(-ship["angle"], 7)
          return {"turn": (whole + rest + (state >> 70)) % 3 - 1, "burn": bin(state).count("1") % 2 == 0}`,
  },
  "a default argument as memory, and sets": {
    "bot.py": `
      def act(observation, tools=None, seen=set()):
          cell = (int(observation["ship"]["vy"]) // 3, observation["ship"]["angle"] // 10)
          is_new = cell not in seen
          seen.add(cell)
          shared = {speed for speed, _ in seen} & set(range(0, 9, 2))
          for speed in sorted(shared):
              if speed == cell[0]:
                  break
          else:
              return {"turn": 1, "burn": is_new}
          return {"turn": 0, "burn": is_new}`,
  },
};
