"""tickfold_gym against real Gymnasium. client.test.ts runs each class."""

import gc
import json
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import time
import unittest
import warnings
from pathlib import Path

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv

from tickfold_gym import InvalidAction, TickfoldError, make, make_vec

TICKFOLD = ["node", str(Path(__file__).resolve().parents[2] / "bin" / "tickfold.js")]
APPROACH = "lander/approach"
#: The ship starts just over the ground, so that episodes are short.
SHORT = {"landscape": [[0, 40], [640, 40]]}

#: Its score is NaN after a right turn, and after a left turn it says so and never ends.
AWKWARD_TASK = """
import { defineTask } from "tickfold";
import { lander } from "tickfold/lander";
export default defineTask(lander, {
  goal: "Fall.",
  score: (_, { ship }) => {
    if (ship.angle < 90) for (console.log("stuck"); ; );
    return ship.angle > 90 ? NaN : 0;
  },
});
"""


def is_running(pid):
    """A process that has ended, and that nobody has waited for, is not running."""
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True)
    return state.stdout.strip()[:1] not in ("", "Z")


def pid_of(env):
    return env._server._process.pid


class Case(unittest.TestCase):
    def opened(self, env):
        self.addCleanup(env.close)
        return env

    def folder(self):
        folder = tempfile.TemporaryDirectory(prefix="tickfold é ")
        self.addCleanup(folder.cleanup)
        return Path(folder.name)

    def awkward_task(self):
        path = self.folder() / "awkward.js"
        path.write_text(AWKWARD_TASK)
        return path

    def assertSame(self, found, expected):
        self.assertTrue(data_equivalence(found, expected, exact=True), f"{found} != {expected}")


class Checker(Case):
    def test_each_environment_passes_with_no_warning(self):
        for name, role in json.loads(os.environ["ENVIRONMENTS"]):
            with self.subTest(name=name, role=role), make(name, role=role) as env:
                with warnings.catch_warnings():
                    warnings.simplefilter("error")
                    # Closing is the same for all, and checking it starts another process.
                    check_env(env, skip_close_check=name != APPROACH)


class Seeds(Case):
    def test_a_seed_is_tickfolds_own_and_fixes_the_episodes_after_it(self):
        env = self.opened(make(APPROACH))

        def seeds(first):
            return [
                (env.reset(seed=seed), env.inspect()["seed"])[1] for seed in (first, None, None)
            ]

        self.assertEqual(seeds(7)[0], 7)
        for first in (0, 2**64):
            self.assertEqual(seeds(first), seeds(first))
            self.assertEqual(len(set(seeds(first))), 3)
        self.assertRaises(gymnasium.error.Error, env.reset, seed=-1)

    def test_a_vector_does_what_gymnasiums_own_does_in_each_autoreset_mode(self):
        singles = [self.opened(make(APPROACH, scenario=SHORT)) for _ in range(2)]
        for mode in AutoresetMode:
            theirs = SyncVectorEnv([lambda env=env: env for env in singles], autoreset_mode=mode)
            ours = self.opened(make_vec(APPROACH, 2, scenario=SHORT, autoreset_mode=mode))
            self.assertEqual(ours.observation_space, theirs.observation_space)
            self.assertEqual(ours.action_space, theirs.action_space)
            self.assertSame(ours.reset(seed=[4, 9]), theirs.reset(seed=[4, 9]))
            self.assertSame(ours.reset(seed=0), theirs.reset(seed=0))
            ours.action_space.seed(1)
            endings = 0
            for _ in range(150):
                actions = ours.action_space.sample()
                step = ours.step(actions)
                self.assertSame(step, theirs.step(actions))
                ended = step[2] | step[3]
                endings += ended.sum()
                if mode is AutoresetMode.DISABLED and ended.any():
                    self.assertRaises(gymnasium.error.ResetNeeded, ours.step, actions)
                    found, expected = (
                        e.reset(options={"reset_mask": ended}) for e in (ours, theirs)
                    )
                    self.assertSame(found[0], expected[0])
            self.assertGreater(endings, 4)
            # Gymnasium's vector would close the environments that the next one needs.
            theirs.closed = True


class Keeping(Case):
    def test_a_state_goes_on_the_same_here_in_another_process_and_in_a_vector(self):
        env, other = self.opened(make(APPROACH)), self.opened(make(APPROACH))
        env.reset(seed=3)
        seen = [env.step(action % 6) for action in range(70)][-1]
        state = env.get_state()

        def future(env):
            return [env.step(action) for action in (4, 5, 0)], env.reset()

        expected = future(env)
        for each in (env, env, other):
            self.assertSame(each.set_state(pickle.loads(pickle.dumps(state))), (seen[0], seen[4]))
            self.assertSame(future(each), expected)

        envs = self.opened(make_vec(APPROACH, 6))
        envs.set_state(state)
        kept = envs.get_state()
        self.assertRaisesRegex(ValueError, "of 6 environments, not 1", env.set_state, kept)
        branches = envs.step(np.arange(6))
        self.assertSame(branches[0][4], expected[0][0][0])
        envs.set_state(kept)
        self.assertSame(envs.step(np.arange(6)), branches)

        with self.assertRaisesRegex(TickfoldError, "kept from another task, scenario or role"):
            self.opened(make(APPROACH, scenario={"gravity": 5})).set_state(state)

    def test_each_episode_is_recorded_beside_those_already_there(self):
        folder = self.folder() / "episodes"
        with make(APPROACH, scenario=SHORT, record=folder) as env:
            env.reset(seed=5)
            while not env.step(1)[2]:
                pass
        with make_vec(APPROACH, 2, scenario=SHORT, record=folder) as envs:
            envs.reset(seed=6)
            endings = sum(envs.step([1, 1])[2].sum() for _ in range(40))
        paths = sorted(folder.iterdir())
        self.assertEqual(len(paths), 1 + endings)
        seeds = [json.loads(path.read_text().split("\n")[0])["seed"] for path in paths]
        self.assertEqual(seeds[:3], [5, 6, 7])
        subprocess.run([*TICKFOLD, "verify", *paths], check=True, capture_output=True)


class Mistakes(Case):
    def test_a_bad_action_moves_nothing(self):
        env = self.opened(make(APPROACH))
        self.assertRaises(gymnasium.error.ResetNeeded, env.step, 0)
        env.reset()
        for action in (6, -1, 0.5, "1", None, True, [1, 2], float("nan"), object(), "1]}\n"):
            with self.subTest(action), self.assertRaisesRegex(InvalidAction, "action: expected"):
                env.step(action)
        for action in (1, np.int32(1), np.int64(1), np.array(1)):
            env.step(action)
        self.assertEqual(env.inspect()["tick"], 4)

        envs = self.opened(make_vec("arena", 2, role="robot"))
        envs.reset()
        for actions in (3, np.int64(3), "ab", {}, [[0, 0]], [[0, 0], [0]], np.full((2, 2), np.inf)):
            with self.subTest(actions), self.assertRaises(InvalidAction):
                envs.step(actions)
        envs.step([np.ones(2, np.float32), (9, -9)])
        self.assertEqual(envs.inspect(1)["tick"], 1)

    def test_a_refusal_is_raised_in_tickfolds_words(self):
        with self.assertRaisesRegex(TickfoldError, '^unknown task.*did you mean "lander/land"'):
            make("lander/lend")

    def test_a_closed_environment_says_so(self):
        with make(APPROACH) as env:
            env.reset()
        self.assertRaises(gymnasium.error.ClosedEnvironmentError, env.reset)


@unittest.skipIf(os.name == "nt", "it sends POSIX signals")
class Processes(Case):
    def test_none_is_left_by_an_exception_or_by_garbage_collection(self):
        with self.assertRaises(ZeroDivisionError), make_vec(APPROACH, 2) as envs:
            raise ZeroDivisionError
        pids = [pid_of(envs), pid_of(make(APPROACH))]
        gc.collect()
        self.assertFalse(any(map(is_running, pids)))

    def test_a_death_is_named_and_a_reset_starts_again(self):
        env = self.opened(make(APPROACH))
        first = env.reset(seed=1)
        os.kill(pid_of(env), signal.SIGKILL)
        self.assertRaisesRegex(TickfoldError, "was killed by signal 9", env.step, 0)
        self.assertRaisesRegex(TickfoldError, "has died; reset starts another", env.step, 0)
        self.assertSame(env.reset(seed=1), first)

    def test_a_forked_python_leaves_its_parents_process_alone(self):
        env = self.opened(make(APPROACH))
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", DeprecationWarning)
            child = os.fork()
        if child == 0:
            env.close()
            os._exit(0)
        os.waitpid(child, 0)
        self.assertEqual(env.reset()[0].shape, (10,))

    def test_ctrl_c_in_a_step_leaves_an_environment_that_can_be_reset(self):
        env = self.opened(make(self.awkward_task()))
        env.reset()
        self.assertRaisesRegex(TickfoldError, "awkward.js, line 6.*gave NaN", env.step, 2)
        stuck = pid_of(env)
        self.addCleanup(signal.signal, signal.SIGALRM, signal.SIG_DFL)
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_REAL, 0.1)
        self.assertRaises(KeyboardInterrupt, env.step, 0)
        env.reset()
        env.step(1)
        self.assertFalse(is_running(stuck))

    def test_none_outlives_python_even_in_an_endless_step(self):
        program = (
            "import sys, tickfold_gym as g\n"
            "envs = [g.make(name) for name in sys.argv[1:]]\n"
            "print(*(env._server._process.pid for env in envs), flush=True)\n"
            "envs[1].reset(); envs[1].step(0)"
        )
        for ending in (signal.SIGKILL, signal.SIGINT):
            command = [sys.executable, "-c", program, APPROACH, self.awkward_task()]
            with subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=subprocess.PIPE
            ) as python:
                pids = python.stdout.readline().decode().split()
                self.assertEqual((len(pids), python.stderr.readline()), (2, b"stuck\n"))
                python.send_signal(ending)
                python.communicate()
            deadline = time.monotonic() + 20
            while any(map(is_running, pids)) and time.monotonic() < deadline:
                time.sleep(0.05)
            self.assertFalse(any(map(is_running, pids)), ending)


if __name__ == "__main__":
    unittest.main()
