"""Steps environments with random actions. Each line of input names one, and gets back its speed."""

import json
import sys
import time

import gymnasium
import numpy as np

import tickfold_gym

COUNT = 64
SECONDS = 0.5


def single(env):
    actions = np.random.default_rng(1).integers(env.action_space.n, size=256)
    env.reset(seed=1)

    def steps():
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return len(actions)

    return steps


def vector(envs):
    rows = np.random.default_rng(1).integers(envs.single_action_space.n, size=(97, COUNT))
    envs.reset(seed=1)

    def steps():
        for actions in rows:
            envs.step(actions)
        return rows.size

    return steps


CONTENDERS = {
    "peerSingle": single(gymnasium.make("LunarLander-v3")),
    "peerVector": vector(gymnasium.make_vec("LunarLander-v3", COUNT, vectorization_mode="sync")),
    "single": single(tickfold_gym.make("lander/approach")),
    "vector": vector(tickfold_gym.make_vec("lander/approach", COUNT)),
}

print(json.dumps(gymnasium.__version__), flush=True)
for line in sys.stdin:
    began, steps = time.perf_counter(), 0
    while time.perf_counter() - began < SECONDS:
        steps += CONTENDERS[line.strip()]()
    print(steps / (time.perf_counter() - began), flush=True)
