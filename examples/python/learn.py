#!/usr/bin/env python3
"""Learns from 400 games of the engine's level 1, and then beats that level.

It fits the log-odds of winning as a weighted sum of a few features of a position, and plays the
turn that leaves the opponent the worst one. It needs NumPy, and takes some ten seconds.

Usage: learn.py [GAMES]
"""

from __future__ import annotations

import random
import sys

import numpy as np
from numpy.typing import NDArray

import tzaar
from tzaar import learning

Floats = NDArray[np.float64]


def features(boards: list[tzaar.Board]) -> Floats:
    """A row for each position, at the start of a turn."""
    observations, masks = learning.observe(boards)
    heights = observations[:, :6, learning.ON_BOARD]  # the mover's three types, then the opponent's
    counts = (heights > 0).sum(axis=2)
    attacked = np.zeros((len(masks), len(tzaar.POINTS)), np.bool_)
    rows, captures = np.divmod(np.flatnonzero(masks), learning.ACTION_COUNT)
    attacked[rows, learning.ACTION_TARGETS[captures]] = True
    none_safe = ~((heights[:, 3:] > 0) & ~attacked[:, None]).any(axis=2)
    amounts = [counts, heights.max(axis=2), (heights > 1).sum(axis=2), attacked.sum(axis=1)]
    dangers = [1 / np.maximum(counts, 1), none_safe, none_safe & (counts[:, 3:] <= 2)]
    return np.column_stack([np.log1p(np.column_stack(amounts)), *dangers, np.ones(len(masks))])


def watch_games(engine: tzaar.Engine, games: int) -> tuple[Floats, Floats]:
    """The features of the engine's positions, and for each 1 if its mover went on to win."""
    boards, won = [], []
    for seed in range(1000, 1000 + games):
        game = [tzaar.Board("random", seed)]
        while not game[-1].is_over():
            game.append(game[-1].after(engine.play(game[-1])))
        boards += game[:-1]
        won += [board.mover == game[-1].winner for board in game[:-1]]
    return features(boards), np.array(won, float)


def fit(inputs: Floats, targets: Floats) -> Floats:
    """Logistic regression, by Newton's method."""
    weights = np.zeros(inputs.shape[1])
    for _ in range(5):
        chances = 1 / (1 + np.exp(-inputs @ weights))
        curvature = (inputs.T * chances * (1 - chances)) @ inputs + np.eye(len(weights))
        weights += np.linalg.solve(curvature, inputs.T @ (targets - chances) - weights)
    return weights


def choose(board: tzaar.Board, weights: Floats) -> tzaar.Turn:
    turns = board.legal_turns()
    turns = random.sample(turns, min(len(turns), 300))  # early on there are thousands
    boards = [board.after(turn) for turn in turns]
    values = -features(boards) @ weights
    for i, after in enumerate(boards):
        if after.is_over():
            values[i] = np.inf if after.winner == board.mover else -np.inf
    return turns[int(values.argmax())]


def main() -> None:
    random.seed(1)
    games, wins = int(sys.argv[1]) if sys.argv[1:] else 100, 0
    with tzaar.Engine(level=1) as engine:
        weights = fit(*watch_games(engine, 400))
        for game in range(games):
            board = tzaar.Board("random", seed=game // 2)
            ours = "black" if game % 2 else "white"
            while not board.is_over():
                board.push(choose(board, weights) if board.mover == ours else engine.play(board))
            wins += board.winner == ours
    print(f"It won {wins} of {games} games against level 1.")


if __name__ == "__main__":
    main()
