"""Steps a second of the Gymnasium environment, with random legal actions, on one core.

python -m tools.benchmarks.gym

The time includes `gymnasium.make`'s wrappers, the resets, and choosing each action.
"""

import time
from random import Random

import gymnasium

FAMILIES = ("backbone", "braid", "fort", "casket", "well")
STEPS = 20_000


def steps_a_second(game: str) -> float:
    env, rng = gymnasium.make("backbone.gym:Patience-v0", game=game), Random(1)
    _, info = env.reset(seed=1)
    started = time.process_time()
    for _ in range(STEPS):
        action = rng.choice(info["action_mask"].nonzero()[0].tolist())
        _, _, terminated, truncated, info = env.step(action)
        if terminated or truncated:
            _, info = env.reset()
    return STEPS / (time.process_time() - started)


if __name__ == "__main__":
    print("| game | steps a second |\n|---|---|")
    for family in FAMILIES:
        print(f"| {family} | {steps_a_second(family):,.0f} |")
