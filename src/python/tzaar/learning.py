"""The board as NumPy arrays, for learning.

An action's number indexes a mask or a policy. Numbers 0 to 959 are the moves, by source and then
by target. Then come the placements of a Tzaar, a Tzarra and a Tott on each point, and 1140 is the
pass. Points are in the order of `tzaar.POINTS`.

An observation is indexed by plane, x and y, and shows the position as its mover sees it. Planes 0
to 2 hold the heights of the mover's Tzaars, Tzarras and Totts, and 3 to 5 the opponent's. One of
planes 6 to 9 holds 1 on every point, for the phase: place, opening, first or second.
"""

from __future__ import annotations

import ctypes
import operator
import random
from collections.abc import Iterable
from typing import Any, SupportsIndex

from . import _library
from .actions import SYMMETRIES, symmetry_number
from .board import Board, begin_game
from .errors import IllegalMoveError

try:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray
except ImportError as missing:
    raise ImportError("tzaar.learning needs NumPy: pip install numpy") from missing

__all__ = [
    "ACTION_COUNT",
    "ACTION_SOURCES",
    "ACTION_TARGETS",
    "OBSERVATION_SHAPE",
    "ON_BOARD",
    "Batch",
    "mask",
    "observation",
    "observe",
    "random_actions",
    "transform_observation",
    "transform_policy",
]

ACTION_COUNT = _library.ACTIONS
OBSERVATION_SHAPE = (_library.PLANES, _library.GRID, _library.GRID)

ACTION_SOURCES = np.array([_library.action_source(number) for number in range(ACTION_COUNT)])
"""For each action, the index in `tzaar.POINTS` of the point that it leaves, or -1."""
ACTION_TARGETS = np.array([_library.action_target(number) for number in range(ACTION_COUNT)])
"""Likewise the point that it lands on."""


def _addresses(boards: list[Board]) -> ctypes.Array[ctypes.c_void_p]:
    """The boards must outlive it."""
    return (ctypes.c_void_p * len(boards))(*(board._handle for board in boards))


def _observe(
    boards: ctypes.Array[ctypes.c_void_p],
) -> tuple[NDArray[np.int8], NDArray[np.bool_], NDArray[np.int8]]:
    size = len(boards)
    planes = np.empty((size, *OBSERVATION_SHAPE), np.int8)
    masks = np.empty((size, ACTION_COUNT), np.bool_)
    movers = np.empty(size, np.int8)
    _library.boards_observe(boards, size, planes.ctypes.data, masks.ctypes.data, movers.ctypes.data)
    return planes, masks, movers


def observe(boards: Iterable[Board]) -> tuple[NDArray[np.int8], NDArray[np.bool_]]:
    """The observations and the masks of many boards, in one call."""
    kept = list(boards)
    return _observe(_addresses(kept))[:2]


def observation(board: Board) -> NDArray[np.int8]:
    """The position as its mover sees it, in an array of OBSERVATION_SHAPE."""
    return observe([board])[0].reshape(OBSERVATION_SHAPE)


def mask(board: Board) -> NDArray[np.bool_]:
    """For each action's number, whether it is legal."""
    return observe([board])[1].reshape(ACTION_COUNT)


ON_BOARD = observation(Board("tournament")).any(axis=0)
"""The cells of a plane that are points. `observation[..., ON_BOARD]` is indexed by point."""


def _permutations(size: int, places: list[int], image: Any) -> NDArray[np.intp]:
    """For each symmetry and each place of an array, the place that its value comes from."""
    sources = np.tile(np.arange(size), (len(SYMMETRIES), 1))
    for symmetry in SYMMETRIES:
        sources[symmetry, [places[image(i, symmetry)] for i in range(len(places))]] = places
    return sources


_CELL_ORDERS = _permutations(ON_BOARD.size, np.flatnonzero(ON_BOARD).tolist(), _library.point_image)
_ACTION_ORDERS = _permutations(ACTION_COUNT, list(range(ACTION_COUNT)), _library.action_image)


def transform_observation(planes: ArrayLike, symmetry: SupportsIndex) -> NDArray[Any]:
    """What `board.transformed(symmetry)` would give. It takes any array that ends in 9 by 9."""
    array = np.asarray(planes)
    if array.shape[-2:] != OBSERVATION_SHAPE[1:]:
        raise ValueError(f"expected a shape that ends in (9, 9), not {array.shape}")
    cells = array.reshape(*array.shape[:-2], _library.GRID**2)
    image: NDArray[Any] = cells.take(_CELL_ORDERS[symmetry_number(symmetry)], axis=-1)
    return image.reshape(array.shape)


def transform_policy(policy: ArrayLike, symmetry: SupportsIndex) -> NDArray[Any]:
    """The same for masks, priors or visits: any array whose last axis is the actions."""
    array = np.asarray(policy)
    if array.shape[-1:] != (ACTION_COUNT,):
        raise ValueError(f"expected a shape that ends in {ACTION_COUNT}, not {array.shape}")
    image: NDArray[Any] = array.take(_ACTION_ORDERS[symmetry_number(symmetry)], axis=-1)
    return image


def random_actions(masks: ArrayLike, generator: np.random.Generator) -> NDArray[np.intp]:
    """For each row of masks, one of its legal actions, drawn evenly."""
    array = np.asarray(masks, np.bool_)
    if array.shape[1:] != (ACTION_COUNT,):
        raise ValueError(f"expected a shape of (boards, {ACTION_COUNT}), not {array.shape}")
    legal = np.flatnonzero(array)
    bounds = np.searchsorted(legal, ACTION_COUNT * np.arange(len(array) + 1))
    if (bounds[:-1] == bounds[1:]).any():
        raise ValueError("a mask has no legal action")
    chosen: NDArray[np.intp] = legal[generator.integers(bounds[:-1], bounds[1:])]
    return chosen % ACTION_COUNT


class Batch:
    """Many games that are stepped together, an action at a time. One that ends starts again.

    `position` is as for Board, and `seed` makes the series of random starts repeatable. Each step
    makes new arrays, so the old ones may be kept.
    """

    observations: NDArray[np.int8]
    """Of shape (size, 10, 9, 9)."""
    masks: NDArray[np.bool_]
    """Of shape (size, 1141)."""
    movers: NDArray[np.int8]
    """0 where White is to act, and 1 for Black. A side usually acts twice in a row."""

    def __init__(self, size: int, position: str = "random", seed: int | None = None) -> None:
        if operator.index(size) < 1:
            raise ValueError(f"a batch has at least one board, not {size}")
        self._seeds = random.Random(None if seed is None else operator.index(seed))
        self._position = _library.encode(position)
        self._boards = [Board(position, self._seeds.getrandbits(64)) for _ in range(size)]
        if self._boards[0].is_over():
            raise ValueError("the game is over in that position")
        self._addresses = _addresses(self._boards)
        self._observe()

    def __len__(self) -> int:
        return len(self._boards)

    def board(self, index: SupportsIndex) -> Board:
        """A copy of one of the games."""
        return self._boards[operator.index(index)].copy()

    def step(self, actions: ArrayLike) -> NDArray[np.int8]:
        """Plays an action's number on each board, or raises an error and plays none.

        Returns the rewards: 1 where the side that acted has won, -1 where it has lost, and
        otherwise 0. Where it is not 0, the arrays already show a new game.
        """
        numbers = np.asarray(actions)
        if numbers.dtype.kind not in "iu":
            raise TypeError(f"expected the numbers of actions, not an array of {numbers.dtype}")
        if numbers.shape != (len(self._addresses),):
            raise ValueError(f"expected {len(self)} actions, not a shape of {numbers.shape}")
        for extreme in (numbers.min(), numbers.max()):
            _library.index_below(ACTION_COUNT, extreme, "an action's number")
        packed = np.ascontiguousarray(numbers, np.int16)
        rewards, error = np.empty(len(packed), np.int8), _library.Error()
        if not _library.boards_play(
            self._addresses, len(packed), packed.ctypes.data, rewards.ctypes.data, error
        ):
            raise IllegalMoveError(_library.decode(error.value))
        for index in np.flatnonzero(rewards).tolist():
            handle = self._boards[index]._handle
            begin_game(handle, self._position, self._seeds.getrandbits(64), None)
        self._observe()
        return rewards

    def _observe(self) -> None:
        self.observations, self.masks, self.movers = _observe(self._addresses)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_addresses"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _boards=[board.copy() for board in state["_boards"]])
        self._addresses = _addresses(self._boards)
