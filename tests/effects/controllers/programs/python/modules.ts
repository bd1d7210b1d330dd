export const MODULES = {
  "helpers imported in every way": {
    "bot.py": `
      import settings, steering as st
      from brakes import (
          too_fast as should_burn,  # The main rule.
      )

      def act(observation):
          from extra import margin
          ship = observation["ship"]
          return {"turn": st.upright(ship), "burn": should_burn(ship, settings.LIMIT + margin)}`,
    "settings.py": `
      LIMIT, UPRIGHT = 10, 90`,
    "steering.py": `
      from settings import *

      def upright(ship):
          return (ship["angle"] < UPRIGHT) - (ship["angle"] > UPRIGHT)`,
    "brakes.py": `
      def too_fast(ship, limit): return ship["vy"] > limit`,
    "extra.py": `
      margin = 2`,
  },
  "a main.py that only passes act on": {
    "main.py": `
      from pilot.core import act`,
    "pilot/__init__.py": `
      LIMIT = 12`,
    "pilot/core.py": `
      from . import LIMIT
      from .rules.speed import over

      def act(observation):
          return {"turn": 0, "burn": over(observation, LIMIT)}`,
    "pilot/rules/speed.py": `
      def over(observation, limit):
          return observation["ship"]["vy"] > limit`,
  },
  "a package": {
    "__init__.py": `
      from . import limits
      from .pilot import Pilot

      act = Pilot(limits.SPEED).act`,
    "limits.py": `
      SPEED = 14`,
    "pilot.py": `
      class Pilot:
          def __init__(self, limit):
              self.limit = limit

          def act(self, observation):
              return {"turn": 0, "burn": observation["ship"]["vy"] > self.limit}`,
  },
  "modules that import each other": {
    "lander_bot.py": `
      import rising

      def act(observation):
          return {"turn": 0, "burn": rising.is_even(abs(int(observation["ship"]["vy"])))}`,
    "rising.py": `
      import falling

      def is_even(n):
          return n == 0 or falling.is_odd(n - 1)`,
    "falling.py": `
      import rising

      def is_odd(n):
          return n != 0 and rising.is_even(n - 1)`,
  },
  "a folder added to the path": {
    "bot.py": `
      import os, sys
      sys.path.insert(0, os.path.join(os.path.dirname(os.path.abspath(__file__)), "lib"))
      from brakes import too_fast

      def act(observation):
          return {"turn": 0, "burn": too_fast(observation["ship"])}`,
    "lib/brakes.py": `
      def too_fast(ship):
          return ship["vy"] > 15`,
  },
  "modules imported by name, and one that is missing": {
    "bot.py": `
      import importlib

      try:
          import a_faster_library as fast
      except ImportError:
          fast = None

      moods = [importlib.import_module(f"moods.{name}") for name in ("calm", "nervous")]

      def act(observation):
          mood = moods[observation["ship"]["angle"] > 90]
          return {"turn": 0, "burn": fast is None and observation["ship"]["vy"] > mood.LIMIT}`,
    "moods/calm.py": `
      LIMIT = 17`,
    "moods/nervous.py": `
      LIMIT = 7`,
  },
  "a helper with a library's name": {
    "bot.py": `
      from queue import Line

      line = Line()

      def act(observation):
          return {"turn": 0, "burn": line.swap(observation["ship"]["vy"]) > 12}`,
    "queue.py": `
      class Line:
          last = 0

          def swap(self, value):
              value, self.last = self.last, value
              return value`,
  },
  "the generated types, really imported": {
    "bot.py": `
      from tickfold import Action

      def act(observation) -> Action:
          return Action(turn=0, burn=observation["ship"]["vy"] > 12)`,
    "tickfold.py": `
      from typing import TypedDict

      class Action(TypedDict):
          turn: int
          burn: bool`,
  },
  "weights in JSON": {
    "bot.py": `
      import json

      with open("weights.json") as f:
          W = json.load(f)

      def act(observation):
          score = sum(observation["ship"].get(name, 1) * w for name, w in W.items())
          return {"turn": 0, "burn": score > 0}`,
    "weights.json": `
      {"vy": 1.0, "vx": 0.1, "bias": -12}`,
  },
  "a table in CSV, found from the file's own place": {
    "bot.py": `
      import csv
      from pathlib import Path

      with (Path(__file__).resolve().parent / "data" / "limits.csv").open(newline="") as file:
          ROWS = [(int(row["angle"]), float(row["limit"])) for row in csv.DictReader(file)]

      def act(observation):
          ship = observation["ship"]
          _, limit = min(ROWS, key=lambda row: abs(row[0] - ship["angle"]))
          return {"turn": 0, "burn": ship["vy"] > limit}`,
    "data/limits.csv": `
      angle,limit,note
      70,16,"leaning, so wait"
      90,9,upright
      110,16,"leaning, so wait"`,
  },
  "text files found by a pattern": {
    "bot.py": `
      import glob

      plans = [open(path, encoding="utf-8").read().split() for path in sorted(glob.glob("plans/*.txt"))]
      steps = [step for plan in plans for step in plan]

      def act(observation):
          steps.append(steps.pop(0))
          return {"turn": 0, "burn": steps[0] == "brûle"}`,
    "plans/1.txt": `
      brûle attend attend`,
    "plans/2.txt": `
      brûle
      brûle`,
  },
  "settings in INI and TOML": {
    "bot.py": `
      import configparser
      import tomllib

      settings = configparser.ConfigParser()
      settings.read("pilot.ini")
      with open("tuning.toml", "rb") as file:
          tuning = tomllib.load(file)

      def act(observation):
          limit = settings.getfloat("descent", "limit") * tuning["descent"]["factor"]
          return {"turn": 0, "burn": observation["ship"]["vy"] > limit}`,
    "pilot.ini": `
      [descent]
      limit = 8`,
    "tuning.toml": `
      [descent]
      factor = 1.5`,
  },
};
