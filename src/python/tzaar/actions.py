"""Actions and turns. Each is a str, in the canonical notation, that knows its parts."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from itertools import repeat
from typing import Any, Callable, Literal, SupportsIndex, cast

from . import _library
from .errors import IllegalMoveError

Colour = Literal["white", "black"]
PieceType = Literal["tzaar", "tzarra", "tott"]

COLOURS: tuple[Colour, ...] = ("white", "black")
TYPES: tuple[PieceType, ...] = ("tzaar", "tzarra", "tott")

SYMMETRIES = range(_library.SYMMETRIES)
"""Symmetry S turns the board anticlockwise by S // 2 sixths. An odd one then mirrors it."""


def opponent(colour: Colour) -> Colour:
    """The other colour."""
    return COLOURS[1 - colour_number(colour)]


def colour_number(colour: Colour) -> int:
    if colour not in COLOURS:
        raise ValueError(f"a colour is 'white' or 'black', not {colour!r}")
    return COLOURS.index(colour)


def symmetry_number(symmetry: SupportsIndex) -> int:
    return _library.index_below(_library.SYMMETRIES, symmetry, "a symmetry")


class Action(str):
    """One capture, stacking, placement or pass, as in `Action("c3-d4")` or `Action(215)`.

    It also serves as an index, so `policy[action]` is `policy[action.number]`.
    """

    __slots__ = ()

    def __new__(cls, action: str | SupportsIndex) -> Action:
        if not isinstance(action, str):
            return ACTIONS[_library.index_below(_library.ACTIONS, action, "an action's number")]
        turn = parse_turn(action)
        if turn.second != _library.NO_ACTION:
            raise IllegalMoveError(f"{action} is two actions")
        return Action(turn.first)

    @property
    def number(self) -> int:
        """From 0 to 1140, and the same in every position and every release."""
        return NUMBERS[self]

    def __index__(self) -> int:
        return NUMBERS[self]

    @property
    def source(self) -> str | None:
        """The point that it leaves; None for a placement or the pass."""
        return _point(_library.action_source(self.number))

    @property
    def target(self) -> str | None:
        """The point that it lands on; None for the pass."""
        return _point(_library.action_target(self.number))

    @property
    def placed(self) -> PieceType | None:
        """The type that it places, if it is a placement."""
        kind = (self.number - _library.FIRST_PLACEMENT) // _library.POINTS
        return TYPES[kind] if 0 <= kind < len(TYPES) else None

    def transformed(self, symmetry: SupportsIndex) -> Action:
        """Its image under one of the SYMMETRIES."""
        return ACTIONS[_library.action_image(self.number, symmetry_number(symmetry))]


class Turn(str):
    """One or two actions of one side, as in `Turn("c3-d4,pass")` or `Turn(first, second)`."""

    __slots__ = ()

    def __new__(cls, first: str | SupportsIndex, second: str | SupportsIndex | None = None) -> Turn:
        if second is not None:
            return turn_of(Action(first).number, Action(second).number)
        turn = parse_turn(first if isinstance(first, str) else Action(first))
        return turn_of(turn.first, turn.second)

    @property
    def actions(self) -> tuple[Action, ...]:
        """Its one or two actions."""
        return tuple(ACTIONS[NUMBERS[action]] for action in self.split(","))

    def transformed(self, symmetry: SupportsIndex) -> Turn:
        """Its image under one of the SYMMETRIES."""
        return Turn(*(action.transformed(symmetry) for action in self.actions))


def _text_of(number: int) -> str:
    text = _library.Text()
    return _library.turn_text(_library.Turn(number, _library.NO_ACTION), text).decode()


ACTIONS = [str.__new__(Action, _text_of(number)) for number in range(_library.ACTIONS)]
NUMBERS: dict[str, int] = {action: number for number, action in enumerate(ACTIONS)}

# The last serves for NO_ACTION, which is -1.
_SECOND_HALVES = [*("," + action for action in ACTIONS), ""]

POINTS = tuple(action[2:] for action in ACTIONS[_library.FIRST_PLACEMENT :][: _library.POINTS])
"""The names of the points, from a1 up each column to i5."""


def _point(number: int) -> str | None:
    return POINTS[number] if number >= 0 else None


def parse_turn(text: str) -> _library.Turn:
    turn, error = _library.Turn(), _library.Error()
    if not _library.turn_parse(_library.encode(text), turn, error):
        raise IllegalMoveError(_library.decode(error.value))
    return turn


def actions_of(numbers: Sequence[int]) -> list[Action]:
    if len(numbers) < 2:  # itemgetter, which is twice as fast, then gives no tuple
        return [ACTIONS[number] for number in numbers]
    return list(operator.itemgetter(*numbers)(ACTIONS))


def turn_of(first: int, second: int) -> Turn:
    return str.__new__(Turn, ACTIONS[first] + _SECOND_HALVES[second])


def turns_of(pairs: Sequence[int]) -> list[Turn]:
    """turn_of for thousands of turns, with no loop in Python."""
    firsts = map(ACTIONS.__getitem__, pairs[0::2])
    seconds = map(_SECOND_HALVES.__getitem__, pairs[1::2])
    new_str: Callable[[type, str], Turn] = cast(Any, str.__new__)
    return list(map(new_str, repeat(Turn), map(operator.add, firsts, seconds)))
