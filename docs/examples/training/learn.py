"""The cross-entropy method: draw many pilots, keep the best, and draw again from among those."""

import json
from pathlib import Path

import numpy as np

import tickfold_gym

ROUNDS, PILOTS, BEST, FLIGHTS = 10, 24, 5, 3


def decide(w, observations):
    """An action's index for each environment, from its own row of weights."""
    pad_x, pad_y, vx, vy, tilt = observations.T[:5]
    steer = w[:, 0] * pad_x + w[:, 1] * vx + w[:, 2] * tilt
    brake = w[:, 3] * abs(pad_x) + w[:, 4] * pad_y + w[:, 5] * vy + w[:, 6]
    return 1 + (steer > 0.25) - (steer < -0.25) + 3 * (brake > 0)


def fly(envs, pilots, seeds):
    """Each pilot's mean return, which is the sum of a flight's rewards, over the same seeds."""
    weights = pilots.repeat(FLIGHTS, axis=0)
    observations, _ = envs.reset(seed=seeds * PILOTS)
    returns, flying = np.zeros(envs.num_envs), np.ones(envs.num_envs, bool)
    while flying.any():
        observations, rewards, terminated, truncated, _ = envs.step(decide(weights, observations))
        returns += rewards * flying
        flying &= ~(terminated | truncated)
    return returns.reshape(PILOTS, FLIGHTS).mean(axis=1)


random = np.random.default_rng(1)
mean, spread = np.zeros(7), np.ones(7)
with tickfold_gym.make_vec("lander/approach", PILOTS * FLIGHTS) as envs:
    for number in range(1, ROUNDS + 1):
        pilots = random.normal(mean, spread, (PILOTS, 7))
        # Seeds under 1,000 are left for grading.
        returns = fly(envs, pilots, random.integers(1000, 1_000_000, FLIGHTS).tolist())
        best = pilots[np.argsort(-returns, kind="stable")[:BEST]]
        mean, spread = best.mean(axis=0), best.std(axis=0) + 0.4 / number
        print(f"round {number}: the best return was {returns.max():.1f}")

weights = json.dumps(mean.round(3).tolist())
(Path(__file__).parent / "pilots/learned/weights.json").write_text(weights + "\n")
