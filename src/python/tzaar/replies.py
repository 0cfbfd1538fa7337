"""What an engine says, as objects. Scores and chances are those of the side to move."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from .actions import Action, Turn
from .errors import EngineError


@dataclass(frozen=True)
class Info:
    """One line of an analysis."""

    move: Turn
    pv: list[Turn]
    """The turns expected, starting with `move`."""
    order: int
    """Its rank in the report, from 0."""
    depth: int
    nodes: int
    winrate: float
    """The chance of winning under best play."""
    practical: float | None
    """The chance between two players of the rating in the option `practical`."""
    score: int | None
    """An estimate, where 0 is even. A proof has `win` or `loss` in its place."""
    win: int | None
    """The game is won within this many actions."""
    loss: int | None


@dataclass(frozen=True)
class Solution:
    """What the solver has proved, and the turn that wins."""

    verdict: Literal["win", "loss", "unknown"]
    turn: Turn | None


@dataclass(frozen=True)
class Evaluation:
    """The network's own opinion, without a search. The priors add up to 1."""

    score: int
    winrate: float
    priors: dict[Action, float]


@dataclass(frozen=True)
class Visits:
    """A search's best line, and how often it visited each legal action.

    Where `best` is a proof, the search ended early, and the visits may be few or none.
    """

    best: Info
    visits: dict[Action, int]


@dataclass(frozen=True)
class Clock:
    """The mover's clock, in seconds. Without a time control, `left` is infinite."""

    left: float = math.inf
    increment: float = 0.0
    """Added after each turn."""
    stones: int = 0
    """The turns that must be played within `left`; 0 if it is for the rest of the game."""


def info_of(keys: Mapping[str, Any]) -> Info:
    return Info(
        move=Turn(keys["move"]),
        pv=[Turn(turn) for turn in keys["pv"]],
        order=int(keys["order"]),
        depth=int(keys["depth"]),
        nodes=int(keys["nodes"]),
        winrate=float(keys["winrate"]),
        practical=float(keys["practical"]) if "practical" in keys else None,
        score=int(keys["score"]) if "score" in keys else None,
        win=int(keys["win"]) if "win" in keys else None,
        loss=int(keys["loss"]) if "loss" in keys else None,
    )


def parse_info(line: str) -> Info:
    pairs, _, pv = line.partition(" pv ")
    words = pairs.split()[1:]
    try:
        return info_of({**dict(zip(words[0::2], words[1::2])), "pv": pv.split()})
    except (KeyError, ValueError) as error:
        raise EngineError(f"cannot read the engine's line {line[:200]!r}") from error
