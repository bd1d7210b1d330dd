export const CLASSES = {
  "a PID class": {
    "pid.py": `
      class PID:
          def __init__(self, kp, ki, kd):
              self.kp, self.ki, self.kd = kp, ki, kd
              self.total = self.last = 0.0

          def __call__(self, error):
              self.total += error
              change, self.last = error - self.last, error
              return self.kp * error + self.ki * self.total + self.kd * change

      descent = PID(1.0, 0.01, 0.4)

      def act(observation):
          return {"turn": 0, "burn": descent(observation["ship"]["vy"] - 12) > 0}`,
  },
  "a bound method": {
    "agent.py": `
      class Agent(object):
          LIMIT = 10

          def __init__(self):
              self.__turns = 0

          def act(self, observation):
              self.__turns += 1
              return {"turn": self.__turns // 20 - 1 if self.__turns < 60 else 0,
                      "burn": observation["ship"]["vy"] > Agent.LIMIT}

      agent = Agent()
      act = agent.act`,
  },
  dataclasses: {
    "bot.py": `
      from dataclasses import asdict, dataclass, field, replace

      @dataclass(frozen=True)
      class Action:
          turn: int = 0
          burn: bool = False

      @dataclass
      class Memory:
          speeds: list[float] = field(default_factory=list)

      memory = Memory()

      def act(observation):
          memory.speeds.append(observation["ship"]["vy"])
          action = Action()
          if max(memory.speeds[-3:]) > 15:
              action = replace(action, burn=True)
          return asdict(action)`,
  },
  "postponed annotations and operators": {
    "vectors.py": `
      from __future__ import annotations
      from dataclasses import dataclass
      from typing import ClassVar

      @dataclass(slots=True)
      class Vec:
          DIMENSIONS: ClassVar[int] = 2
          x: float
          y: float

          def __sub__(self, other: Vec) -> Vec:
              return Vec(self.x - other.x, self.y - other.y)

          def __rmul__(self, k: float) -> Vec:
              return Vec(k * self.x, k * self.y)

          def __abs__(self) -> float:
              return (self.x**2 + self.y**2) ** 0.5

      def act(observation: dict) -> dict:
          ship = observation["ship"]
          return {"turn": 0, "burn": abs(Vec(ship["vx"], ship["vy"]) - 2 * Vec(0, 1)) > 12}`,
  },
  "a state machine of enums": {
    "phases.py": `
      from enum import Enum, IntEnum, auto

      class Phase(Enum):
          FALL = auto()
          BRAKE = auto()

      class Turn(IntEnum):
          RIGHT = -1
          NONE = 0
          LEFT = 1

      phase = Phase.FALL

      def act(observation):
          global phase
          ship = observation["ship"]
          if ship["vy"] > 18:
              phase = Phase.BRAKE
          elif ship["vy"] < 6:
              phase = Phase["FALL"]
          return {"turn": Turn.LEFT if ship["angle"] < 90 else Turn.NONE, "burn": phase is Phase.BRAKE}`,
  },
  flags: {
    "alarms.py": `
      import enum

      Alarm = enum.Flag("Alarm", "FAST TILTED")

      def act(observation):
          ship, alarms = observation["ship"], Alarm(0)
          if ship["vy"] > 12:
              alarms |= Alarm.FAST
          if ship["angle"] > 95:
              alarms |= Alarm.TILTED
          return {"turn": -int(Alarm.TILTED in alarms), "burn": alarms == Alarm.FAST}`,
  },
  "a behaviour tree of abstract classes": {
    "tree.py": `
      from abc import ABC, abstractmethod

      class Node(ABC):
          @abstractmethod
          def run(self, ship): ...

      class Rule(Node):
          def __init__(self, test, **action):
              super().__init__()
              self.test, self.action = test, action

          def run(self, ship):
              return self.action if self.test(ship) else None

      class Selector(Node, list):
          def run(self, ship):
              return next(filter(None, (child.run(ship) for child in self)))

      root = Selector([
          Rule(lambda s: s["vy"] > 16, turn=0, burn=True),
          Rule(lambda s: s["angle"] < 90, turn=1, burn=False),
          Rule(lambda s: True, turn=0, burn=False),
      ])

      def act(observation):
          return root.run(observation["ship"])`,
  },
  "typing's classes": {
    "typed.py": `
      from typing import Any, Final, Generic, Literal, NamedTuple, Optional, TypedDict, TypeVar

      T = TypeVar("T")
      LIMIT: Final = 9.5

      class Action(TypedDict):
          turn: Literal[-1, 0, 1]
          burn: bool

      class Speed(NamedTuple):
          vx: float
          vy: float

      class Last(Generic[T]):
          value: Optional[T] = None

      last: Last[Speed] = Last()

      def act(
          observation: dict[str, Any],
      ) -> Action:
          now = Speed(observation["ship"]["vx"], observation["ship"]["vy"])
          before, last.value = last.value or now, now
          return Action(turn=0, burn=now.vy > LIMIT and now.vy >= before.vy)`,
  },
  "properties and class methods": {
    "ship.py": `
      class Ship:
          @classmethod
          def of(cls, fields):
              ship = cls()
              for name, value in fields.items():
                  setattr(ship, name, value)
              return ship

          @property
          def tilt(self):
              return self.angle - 90

          @staticmethod
          def sign(value):
              return 0 if value == 0 else value // abs(value)

      def act(observation):
          ship = Ship.of(observation["ship"])
          return {"turn": -Ship.sign(ship.tilt), "burn": 10 < ship.vy <= 99}`,
  },
};
