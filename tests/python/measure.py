"""The package's speeds, for `scripts/bench python`. Each is the median of five runs."""

import random
import statistics
import time

import numpy as np

import tzaar
from tzaar import learning


def median_rate(work):
    """`work` returns how much it did."""
    rates = []
    for _ in range(5):
        started = time.process_time()
        count = work()
        rates.append(count / (time.process_time() - started))
    return statistics.median(rates)


def play_games():
    chooser, count = random.Random(1), 0
    for seed in range(500):
        board = tzaar.Board("random", seed)
        while actions := board.legal_actions():
            board.push(chooser.choice(actions))
            count += 1
    return count


def list_turns():
    board = tzaar.Board("random", 7).after("b5-a4")
    for _ in range(20):
        assert len(board.legal_turns()) == 8082
    return 20


def step_batch(size, choose_inside):
    generator = np.random.default_rng(1)
    steps = 200_000 // size

    def choose(batch):
        return learning.random_actions(batch.masks, generator)

    rehearsal, chosen = learning.Batch(size, seed=1), []
    for _ in range(0 if choose_inside else steps):
        chosen.append(choose(rehearsal))
        rehearsal.step(chosen[-1])

    def work():
        batch = learning.Batch(size, seed=1)
        for step in range(steps):
            batch.step(choose(batch) if choose_inside else chosen[step])
        return steps * size

    return median_rate(work)


print(f"Board, random games: {median_rate(play_games):,.0f} actions a second, listed and played")
print(f"Board, 8,082 turns: {1000 / median_rate(list_turns):.1f} ms")
for size in (64, 256, 1024):
    print(
        f"Batch of {size}: {step_batch(size, False):,.0f} steps a second with masks and "
        f"observations; {step_batch(size, True):,.0f} with the choice of random actions"
    )
