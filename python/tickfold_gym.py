"""Tickfold's simulations and tasks as Gymnasium environments.

    env = tickfold_gym.make("lander/approach")
    envs = tickfold_gym.make_vec("lander/approach", 64)

This is a client of `tickfold env`, which holds every rule. docs/training.md is the guide.
"""

from __future__ import annotations

import copy
import io
import itertools
import json
import os
import select
import shutil
import struct
import subprocess
import sys
import threading
import time
import weakref
from collections import deque
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Optional, Union

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space

__all__ = [
    "InvalidAction",
    "State",
    "TickfoldEnv",
    "TickfoldError",
    "TickfoldVectorEnv",
    "make",
    "make_vec",
]

PathLike = Union[str, os.PathLike]
Scenario = Union[PathLike, dict, None]

_PROTOCOL = 1
_PACKED = b"\0"
_REFUSAL = "tickfold: "
_EXIT_SECONDS = 2
_LOOK_SECONDS = 100e-6
_MOST_SKIPS = 256


class TickfoldError(gymnasium.error.Error, RuntimeError):
    """Tickfold refused something, a simulation failed, or the process is gone."""


class InvalidAction(TickfoldError, gymnasium.error.InvalidAction, ValueError):
    """An action is not in the action space. No environment has moved."""


_ERRORS = {"action": InvalidAction, "reset": gymnasium.error.ResetNeeded}


@dataclass(frozen=True)
class State:
    """A moment to go back to. It can be pickled, and restored in another process."""

    snapshots: tuple = field(repr=False)
    generators: tuple = field(repr=False)


def _command() -> list[str]:
    """The Tickfold that this file came with. If pip has copied the file, setup.py noted where."""
    node = shutil.which("node")
    if node is None:
        raise TickfoldError("Tickfold needs Node, and there is no `node` on the PATH")
    here = Path(__file__).resolve().parent
    note = here / "tickfold_gym_home.txt"
    noted = note.read_text(encoding="utf-8") if note.exists() else here.parent
    home = Path(os.environ.get("TICKFOLD_HOME") or noted)
    if not (home / "dist" / "cli" / "cli.js").exists():
        raise TickfoldError(
            f"there is no built Tickfold in {home}; run `npm run build` there, "
            "or set TICKFOLD_HOME to the folder that it has moved to"
        )
    return [node, str(home / "bin" / "tickfold.js"), "env"]


def _plain(value: Any) -> Any:
    """What JSON should hold in the place of a value of numpy's, or of a tensor."""
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"expected numbers, found {value!r}")


_to_json = json.JSONEncoder(default=_plain, allow_nan=False, separators=(",", ":")).encode


def _relay(pipe, last_lines: deque) -> None:
    """Shows what a module prints, also in a notebook, and keeps the end of it for an error."""
    with io.BufferedReader(pipe) as lines:
        for raw in lines:
            line = raw.decode("utf-8", "replace")
            last_lines.append(line)
            if not line.startswith(_REFUSAL) and sys.stderr is not None:
                sys.stderr.write(line)


def _end(process: subprocess.Popen, owner: int) -> None:
    # A forked Python has a copy of this object, but the process is not its own.
    if os.getpid() == owner:
        process.kill()
        process.wait()
    process.stdin.close()
    process.stdout.close()


class _Lookout:
    """Looks for a reply for a moment before sleeping, since being woken costs more than a step.

    Each look in vain doubles the replies that go without one, so a slow step costs no work.
    """

    def __init__(self, pipe):
        self._skips = 0
        self._skips_left = 0 if hasattr(select, "poll") else float("inf")
        if self._skips_left == 0:
            poller = select.poll()
            poller.register(pipe, select.POLLIN)
            self._poll = poller.poll

    def look(self) -> None:
        if self._skips_left > 0:
            self._skips_left -= 1
            return
        until = time.perf_counter() + _LOOK_SECONDS
        while not self._poll(0):
            if time.perf_counter() > until:
                self._skips_left = self._skips = min(_MOST_SKIPS, 2 * self._skips + 1)
                return
        self._skips = 0


class _Server:
    """One `tickfold env` process. It ends on `close`, on garbage collection, and with Python."""

    def __init__(self, name: PathLike, count: int, scenario: Scenario, role: Optional[str]):
        self._arguments = [*_command(), "--binary", f"--count={count}"]
        if scenario is not None:
            text = _to_json(scenario) if isinstance(scenario, dict) else os.fspath(scenario)
            self._arguments.append(f"--scenario={text}")
        if role is not None:
            self._arguments.append(f"--role={role}")
        self._arguments += [f"--parent={os.getpid()}", "--", os.fspath(name)]
        self._folder = os.getcwd()
        self._is_closed = False
        self._start()

    def _start(self) -> None:
        # In a group of its own, it does not hear the Ctrl-C that is meant for Python.
        self._process = process = subprocess.Popen(
            self._arguments,
            cwd=self._folder,
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._stop = weakref.finalize(self, _end, process, os.getpid())
        self._replies = io.BufferedReader(process.stdout)
        self._lookout = _Lookout(process.stdout)
        self._last_lines: deque = deque(maxlen=5)
        self._relay = threading.Thread(
            target=_relay, args=(process.stderr, self._last_lines), daemon=True
        )
        self._is_ready = False
        try:
            self._relay.start()
            self.greeting = self._json(self._replies.readline())
            if self.greeting["protocol"] != _PROTOCOL:
                raise TickfoldError("Tickfold has changed; install its python folder again")
        except BaseException:
            self._stop()
            raise
        size = len(self.greeting["observation"]["names"])
        self._packed_size = self.greeting["count"] * (8 + 8 + 4 * size + 1 + 1)
        self._is_ready = True

    def _death(self) -> TickfoldError:
        try:
            self._process.wait(_EXIT_SECONDS)
        except subprocess.TimeoutExpired:
            pass
        self._stop()
        self._relay.join(_EXIT_SECONDS)
        said = "".join(self._last_lines).strip()
        _, is_refusal, reason = f"\n{said}".rpartition(f"\n{_REFUSAL}")
        if is_refusal and self._process.returncode == 2:
            return TickfoldError(reason)
        code = self._process.returncode
        how = f"was killed by signal {-code}" if code < 0 else f"ended with exit code {code}"
        return TickfoldError(f"the Tickfold process {how}{said and ': '}{said}")

    def _json(self, line: bytes) -> Any:
        if not line.endswith(b"\n"):
            raise self._death()
        try:
            return json.loads(line)
        except ValueError:
            self._stop()
            raise TickfoldError(
                f"something else wrote to Tickfold's output: {line[:80]!r}"
            ) from None

    def _recover(self, request: str) -> None:
        """After Ctrl-C or a death a reply is half read, so a fresh start gets a new process."""
        if self._is_closed:
            raise gymnasium.error.ClosedEnvironmentError("the environment is closed")
        if not request.startswith(('{"reset"', '{"restore"')):
            raise TickfoldError(
                "the Tickfold process was interrupted or has died; reset starts another"
            )
        self._stop()
        self._start()

    def ask(self, request: str) -> Any:
        """The reply to a request in JSON: packed numbers as bytes, or else what its JSON holds."""
        if not self._is_ready:
            self._recover(request)
        self._is_ready = False
        unsent = f"{request}\n".encode()
        try:
            while unsent:
                unsent = unsent[self._process.stdin.write(unsent) :]
        except OSError:
            raise self._death() from None
        self._lookout.look()
        first = self._replies.read(1)
        if first == _PACKED:
            packed = self._replies.read(self._packed_size)
            if len(packed) < self._packed_size:
                raise self._death()
            self._is_ready = True
            return packed
        reply = self._json(first + self._replies.readline())
        self._is_ready = True
        if "error" in reply:
            raise _ERRORS.get(reply["kind"], TickfoldError)(reply["error"])
        return reply

    def close(self) -> None:
        self._is_closed, self._is_ready = True, False
        self._stop()

    def __reduce__(self):
        raise TypeError("an environment cannot be copied or pickled; get_state() gives what can be")


def _actions_as_json(actions: Any) -> str:
    try:
        return _to_json(actions)
    except (TypeError, ValueError) as cause:
        raise InvalidAction(f"the action: expected finite numbers, found {actions!r}") from cause


class _Client:
    """What an environment and a vector of them have in common."""

    def _open(self, name, count, scenario, role, record) -> tuple[spaces.Space, spaces.Space]:
        self._folder = None if record is None else Path(record).resolve()
        if self._folder is not None:
            self._folder.mkdir(parents=True, exist_ok=True)
        self._episode_numbers = itertools.count(1)
        self._server = _Server(name, count, scenario, role)
        seen, action = self._server.greeting["observation"], self._server.greeting["action"]
        #: What each number of an observation is.
        self.observation_names: list[str] = seen["names"]
        #: The action that each index stands for, or what each number of an action controls.
        self.action_meanings: list = action.get("actions") or action["names"]
        limit = np.float32(seen["limit"] or np.inf)
        observations = spaces.Box(-limit, limit, (len(self.observation_names),), np.float32)
        if action["type"] == "discrete":
            return observations, spaces.Discrete(len(self.action_meanings))
        return observations, spaces.Box(-1, 1, (len(self.action_meanings),), np.float32)

    def _episode_seed(self, seed: Optional[int], generator: np.random.Generator) -> int:
        """A seed in range is used as it is, so `tickfold run --seed` has the same start."""
        most = self._server.greeting["maxSeed"]
        if seed is not None and seed <= most:
            return seed
        return int(generator.integers(most, endpoint=True))

    def _keep(self, generators) -> State:
        snapshots = self._server.ask('{"keep":true}')["states"]
        return State(tuple(snapshots), tuple(copy.deepcopy(generators)))

    def _restore(self, state: State) -> tuple[bytes, list]:
        if not isinstance(state, State):
            raise TypeError(f"expected what get_state() gave, found {state!r}")
        count, kept = self._server.greeting["count"], len(state.snapshots)
        if kept != count:
            raise ValueError(f"this state is of {kept} environments, not {count}")
        packed = self._server.ask(_to_json({"restore": state.snapshots}))
        return packed, list(copy.deepcopy(state.generators))

    def _record_episode(self, index: int) -> None:
        """Takes the first number that is free, so earlier runs and other processes lose nothing."""
        for number in self._episode_numbers:
            path = self._folder / f"episode-{number:06}.jsonl"
            try:
                path.touch(exist_ok=False)
            except FileExistsError:
                continue
            return self.save_recording(path, index)

    def save_recording(self, path: PathLike, index: int = 0) -> None:
        """Saves the episode so far as a recording, which `tickfold play` opens."""
        self._server.ask(_to_json({"record": {"index": index, "path": os.path.abspath(path)}}))

    def inspect(self, index: int = 0) -> dict:
        """The episode's seed, seat, tick, score, tally, outcome, whole observation and World."""
        return self._server.ask(_to_json({"inspect": index}))


class TickfoldEnv(_Client, gymnasium.Env):
    """One environment. See `make`."""

    metadata = {"render_modes": []}

    def __init__(self, name, *, scenario=None, role=None, record=None, render_mode=None):
        if render_mode is not None:
            raise TickfoldError("there is no render mode; record episodes and `tickfold play` them")
        self.observation_space, self.action_space = self._open(name, 1, scenario, role, record)
        self._size = len(self.observation_names)
        self._unpack = struct.Struct(f"=dd{4 * self._size}x??").unpack

    def _row(self, packed: bytes):
        reward, score, terminated, truncated = self._unpack(packed)
        observation = np.frombuffer(packed, np.float32, self._size, 16).copy()
        return observation, reward, terminated, truncated, {"score": score}

    def reset(self, *, seed: Optional[int] = None, options: Optional[dict] = None):
        super().reset(seed=seed)
        request = f'{{"reset":[{self._episode_seed(seed, self.np_random)}]}}'
        observation, *_, info = self._row(self._server.ask(request))
        return observation, info

    def step(self, action):
        text = action if type(action) in (int, np.int64) else _actions_as_json(action)
        row = self._row(self._server.ask(f'{{"step":[{text}]}}'))
        if self._folder is not None and (row[2] or row[3]):
            self._record_episode(0)
        return row

    def get_state(self) -> State:
        """Keeps this moment, with the generator that picks the seeds of later episodes."""
        return self._keep([self.np_random])

    def set_state(self, state: State):
        """Goes back to a kept moment, and gives its observation and info as `reset` does."""
        packed, [self._np_random] = self._restore(state)
        observation, *_, info = self._row(packed)
        return observation, info

    def close(self) -> None:
        self._server.close()

    def __str__(self) -> str:
        return f"<TickfoldEnv {self._server.greeting['name']}>"


class TickfoldVectorEnv(_Client, gymnasium.vector.VectorEnv):
    """Many environments in one process. See `make_vec`."""

    def __init__(
        self,
        name,
        num_envs: int,
        *,
        scenario=None,
        role=None,
        record=None,
        autoreset_mode: Union[AutoresetMode, str] = AutoresetMode.NEXT_STEP,
    ):
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {"render_modes": [], "autoreset_mode": self.autoreset_mode}
        single = self._open(name, num_envs, scenario, role, record)
        self.num_envs = count = self._server.greeting["count"]
        self.single_observation_space, self.single_action_space = single
        self.observation_space, self.action_space = (batch_space(each, count) for each in single)
        self._generators = [seeding.np_random()[0] for _ in range(count)]
        self._ended: list[int] = []
        self._next_seeds = ""
        self._columns = np.dtype(
            [
                ("rewards", np.float64, (count,)),
                ("scores", np.float64, (count,)),
                ("observations", np.float32, self.observation_space.shape),
                ("terminated", np.bool_, (count,)),
                ("truncated", np.bool_, (count,)),
            ]
        )

    def _rows(self, packed: bytes):
        columns = np.frombuffer(packed, self._columns)[0]
        rewards, scores, observations, terminated, truncated = (each.copy() for each in columns)
        self._ended = (terminated | truncated).nonzero()[0].tolist()
        self._next_seeds = ""
        info = {"score": scores, "_score": np.ones(self.num_envs, np.bool_)}
        return observations, rewards, terminated, truncated, info

    def _seeds_for(self, indexes, given=None) -> str:
        seeds = ["null"] * self.num_envs
        for index in indexes:
            seed = given and given[index]
            seeds[index] = str(self._episode_seed(seed, self._generators[index]))
        return f"[{','.join(seeds)}]"

    def reset(self, *, seed=None, options: Optional[dict] = None):
        """A whole number seeds the first environment, and the next number the next, and so on."""
        count = self.num_envs
        if seed is None or isinstance(seed, (int, np.integer)):
            super().reset(seed=None if seed is None else int(seed))
            seed = [None if seed is None else seed + index for index in range(count)]
        seeds = [each.item() if isinstance(each, np.integer) else each for each in seed]
        mask = np.asarray((options or {}).get("reset_mask", np.ones(count, np.bool_)))
        if len(seeds) != count:
            raise ValueError(f"expected {count} seeds, found {len(seeds)}")
        if mask.shape != (count,) or mask.dtype != np.bool_:
            raise ValueError(f"reset_mask: expected an array of {count} booleans, found {mask!r}")
        indexes = mask.nonzero()[0].tolist()
        for index in indexes:
            if seeds[index] is not None:
                self._generators[index] = seeding.np_random(seeds[index])[0]
        packed = self._server.ask(f'{{"reset":{self._seeds_for(indexes, seeds)}}}')
        observations, *_, info = self._rows(packed)
        return observations, info

    def step(self, actions):
        request = f'{{"step":{_actions_as_json(actions)}'
        if self._ended and self.autoreset_mode is AutoresetMode.NEXT_STEP:
            # They are drawn once, so a step that is refused does not change the episodes to come.
            self._next_seeds = self._next_seeds or self._seeds_for(self._ended)
            request += f',"reset":{self._next_seeds}'
        rows = self._rows(self._server.ask(request + "}"))
        if self._folder is not None:
            for index in self._ended:
                self._record_episode(index)
        if self._ended and self.autoreset_mode is AutoresetMode.SAME_STEP:
            return self._reset_at_once(*rows)
        return rows

    def _reset_at_once(self, last, rewards, terminated, truncated, last_info):
        ended = self._ended
        observations, *_, info = self._rows(
            self._server.ask(f'{{"reset":{self._seeds_for(ended)}}}')
        )
        for index in ended:
            final_info = {"score": float(last_info["score"][index])}
            self._add_info(info, {"final_obs": last[index], "final_info": final_info}, index)
        return observations, rewards, terminated, truncated, info

    def get_state(self) -> State:
        """Keeps this moment of every environment, with the generators that pick later seeds."""
        return self._keep(self._generators)

    def set_state(self, state: State):
        """Goes back to a kept moment. The state of a single environment goes to every one."""
        if isinstance(state, State) and len(state.snapshots) == 1:
            generators = [copy.deepcopy(state.generators[0]) for _ in range(self.num_envs)]
            state = State(state.snapshots * self.num_envs, tuple(generators))
        packed, self._generators = self._restore(state)
        observations, *_, info = self._rows(packed)
        return observations, info

    def close_extras(self, **kwargs: Any) -> None:
        if hasattr(self, "_server"):
            self._server.close()

    def __enter__(self):
        return self

    def __exit__(self, *exception) -> None:
        self.close()


def make(
    name: PathLike,
    *,
    scenario: Scenario = None,
    role: Optional[str] = None,
    record: Optional[PathLike] = None,
    render_mode: None = None,
) -> TickfoldEnv:
    """A Gymnasium `Env` for a simulation, a task such as "lander/approach", or a module's path.

    `scenario` is a preset's name, a file or a dict of fields. `role` is the learner's. With
    `record`, each episode that ends is saved in that folder.
    """
    options = {"scenario": scenario, "role": role, "record": record}
    env = TickfoldEnv(name, render_mode=render_mode, **options)
    env.spec = EnvSpec("Tickfold-v0", f"{__name__}:TickfoldEnv", kwargs={"name": name, **options})
    return env


def make_vec(name: PathLike, count: int, **options: Any) -> TickfoldVectorEnv:
    """A Gymnasium `VectorEnv` of `count` environments.

    It takes `scenario`, `role` and `record` as `make` does, and Gymnasium's `autoreset_mode`.
    """
    return TickfoldVectorEnv(name, count, **options)
