export const ALGORITHMS = {
  "A* with heapq": {
    "astar.py": `
      import heapq
      import itertools

      def act(observation):
          start, order = round(observation["ship"]["vy"]), itertools.count()
          frontier, seen = [(0, next(order), start, [])], set()
          while frontier:
              _, _, speed, burns = heapq.heappop(frontier)
              if speed == 11 and burns:
                  return {"turn": 0, "burn": burns[0]}
              for burn, after in ((True, speed - 2), (False, speed + 1)):
                  if after not in seen:
                      seen.add(after)
                      guess = len(burns) + abs(after - 11) / 2
                      heapq.heappush(frontier, (guess, next(order), after, burns + [burn]))`,
  },
  "a breadth-first search with a queue": {
    "bfs.py": `
      from queue import Queue

      def act(observation):
          waiting, first_turn = Queue(), {observation["ship"]["angle"]: 0}
          waiting.put(observation["ship"]["angle"])
          while 90 not in first_turn:
              angle = waiting.get()
              for turn in (-1, 1):
                  after = (angle + turn) % 360
                  if after not in first_turn:
                      first_turn[after] = first_turn[angle] or turn
                      waiting.put(after)
          return {"turn": first_turn[90], "burn": False}`,
  },
  "a cached recursion": {
    "dp.py": `
      from functools import lru_cache

      @lru_cache(maxsize=None)
      def cost(speed, steps):
          if steps == 0:
              return 0
          return abs(speed - 12) + min(cost(speed - 2, steps - 1) + 1, cost(speed + 1, steps - 1))

      def act(observation):
          speed = int(observation["ship"]["vy"])
          return {"turn": 0, "burn": cost(speed - 2, 25) < cost(speed + 1, 25)}`,
  },
  "rollouts on copies": {
    "rollouts.py": `
      import copy
      from itertools import product

      def miss(ship, burns):
          ship = copy.deepcopy(ship)
          total = 0
          for burn in burns:
              ship["vy"] += -1.5 if burn else 1
              total += (ship["vy"] - 11) ** 2
          return total

      def act(observation):
          best = min(product([False, True], repeat=4), key=lambda burns: miss(observation["ship"], burns))
          return {"turn": 0, "burn": best[0]}`,
  },
  "Q-learning in a defaultdict": {
    "qlearn.py": `
      import random
      from collections import defaultdict

      rng = random.Random(7)
      Q = defaultdict(lambda: [0.0, 0.0])
      previous = None

      def act(obs):
          global previous
          state = int(obs["ship"]["vy"] // 5)
          if previous is not None:
              s, a = previous
              Q[s][a] += 0.3 * (-abs(state - 2) + 0.9 * max(Q[state]) - Q[s][a])
          a = rng.randrange(2) if rng.random() < 0.2 else Q[state].index(max(Q[state]))
          previous = state, a
          return {"turn": 0, "burn": bool(a)}`,
  },
  "a small network in lists": {
    "net.py": `
      import math

      HIDDEN = [[0.9, 0.0, -1.1], [0.0, -1.4, 0.05]]
      OUTPUT = [[1.0, 0.1], [0.0, 1.6]]

      def layer(weights, inputs):
          return [math.tanh(sum(w * x for w, x in zip(row, inputs))) for row in weights]

      def act(observation):
          ship = observation["ship"]
          burn, turn = layer(OUTPUT, layer(HIDDEN, [ship["vy"] / 10, (ship["angle"] - 90) / 20, 1]))
          return {"turn": round(turn), "burn": burn > 0}`,
  },
  "a limit evolved as it loads": {
    "evolve.py": `
      import heapq
      import random

      random.seed(3)
      population = [random.uniform(0, 40) for _ in range(20)]
      for generation in range(30):
          parents = heapq.nsmallest(5, population, key=lambda limit: abs(limit - 12.5))
          population = parents + [random.choice(parents) + random.normalvariate(0, 1) for _ in range(15)]

      def act(observation):
          return {"turn": 0, "burn": observation["ship"]["vy"] > population[0]}`,
  },
  "minimax against the wind": {
    "minimax.py": `
      import math

      def value(speed, depth, ours, alpha=-math.inf, beta=math.inf):
          if depth == 0:
              return -abs(speed - 12)
          for change in (-2, 1) if ours else (-0.5, 0.5):
              found = value(speed + change, depth - 1, not ours, alpha, beta)
              alpha, beta = (max(alpha, found), beta) if ours else (alpha, min(beta, found))
              if alpha >= beta:
                  break
          return alpha if ours else beta

      def act(observation):
          speed = observation["ship"]["vy"]
          return {"turn": 0, "burn": value(speed - 2, 5, False) > value(speed + 1, 5, False)}`,
  },
};
