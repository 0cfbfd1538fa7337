"""The rules."""

from __future__ import annotations

import os
from typing import Any, Literal, NamedTuple, SupportsIndex, TypeVar

from . import _library
from ._connection import LibraryConnection
from .actions import (
    COLOURS,
    NUMBERS,
    POINTS,
    TYPES,
    Action,
    Colour,
    PieceType,
    Turn,
    actions_of,
    colour_number,
    parse_turn,
    symmetry_number,
    turn_of,
    turns_of,
)
from .errors import IllegalMoveError

Phase = Literal["place", "opening", "first", "second"]

_PHASES: tuple[Phase, ...] = ("place", "opening", "first", "second")
_ENDINGS = ("no_tzaars", "no_tzarras", "no_totts", "no_capture")

_Board = TypeVar("_Board", bound="Board")


class Stack(NamedTuple):
    """What stands on a point. Its type is that of its top piece."""

    colour: Colour
    type: PieceType
    height: int


class Result(NamedTuple):
    """Who has won. The reason is what the loser lacks, such as "no_tzaars", or "resign"."""

    winner: Colour
    reason: str


class Board:
    """A position, and the turns that led to it. Boards are equal if their positions are.

    `position` is a position's text, or a start: "fixed", "random", "balanced" or "tournament".
    A seed picks a random or a balanced start, which is otherwise new each time.
    """

    def __init__(self, position: str = "fixed", seed: SupportsIndex | None = None) -> None:
        handle = _library.Handle(_library.board_create(), _library.board_destroy)
        text, error = _library.encode(position), _library.Error()
        if seed is None:
            seed = int.from_bytes(os.urandom(8), "little")
        if not begin_game(handle, text, _library.index_below(2**64, seed, "a seed"), error):
            raise ValueError(_library.decode(error.value))
        self._handle = handle

    def legal_actions(self) -> list[Action]:
        """The next actions, sorted, with the pass last. A finished game has none."""
        numbers = _library.LegalActions()
        count = _library.legal_actions(self._handle, numbers)
        return actions_of(numbers[:count])

    def legal_turns(self) -> list[Turn]:
        """The ways to finish the turn: one for each position that they leave.

        So a legal turn may be missing, if its actions are listed in the other order. Ask
        `is_legal` about a turn of your own.
        """
        pairs = _library.LegalTurns()
        count = _library.legal_turns(self._handle, pairs)
        return turns_of(pairs[: 2 * count])

    def is_legal(self, move: str | SupportsIndex) -> bool:
        """Whether `push` would play it."""
        try:
            self.after(move)
        except IllegalMoveError:
            return False
        return True

    def push(self, move: str | SupportsIndex) -> None:
        """Plays a turn, an action or an action's number, or raises IllegalMoveError.

        After a lone first action, the same side is still to move.
        """
        text = move if isinstance(move, str) else Action(move)
        error = _library.Error()
        if text in NUMBERS:
            played = _library.play_action(self._handle, NUMBERS[text], error)
        else:
            played = _library.play_turn(self._handle, parse_turn(text), error)
        if not played:
            raise IllegalMoveError(f"{text}: {_library.decode(error.value)}")

    def pop(self) -> Turn:
        """Takes back what the last `push` played, and returns it."""
        turn = _library.Turn()
        if not _library.undo(self._handle, turn):
            raise IndexError("the game is at its start")
        return turn_of(turn.first, turn.second)

    def copy(self: _Board) -> _Board:
        """Another board with the same game."""
        handle = _library.Handle(_library.board_copy(self._handle), _library.board_destroy)
        copy = object.__new__(type(self))
        copy.__dict__.update(self.__dict__, _handle=handle)
        return copy

    __copy__ = copy

    def after(self: _Board, move: str | SupportsIndex) -> _Board:
        """A copy on which the move has been played."""
        copy = self.copy()
        copy.push(move)
        return copy

    def transformed(self: _Board, symmetry: SupportsIndex) -> _Board:
        """A copy in which the whole game is turned or mirrored by one of the SYMMETRIES."""
        copy = self.copy()
        _library.transform(copy._handle, symmetry_number(symmetry))
        return copy

    def start(self: _Board) -> _Board:
        """A copy with every turn taken back."""
        copy = self.copy()
        while _library.undo(copy._handle, None):
            pass
        return copy

    def history(self) -> list[Turn]:
        """The turns since the start. One that was pushed in halves is listed whole."""
        pairs = _library.History()
        count = _library.history(self._handle, pairs)
        return turns_of(pairs[: 2 * count])

    def stacks(self) -> dict[str, Stack]:
        """The stack on each occupied point."""
        fields = _library.Stacks()
        _library.stacks(self._handle, fields)
        return {
            point: Stack(COLOURS[colour], TYPES[kind], height)
            for point, colour, kind, height in zip(POINTS, fields[0::3], fields[1::3], fields[2::3])
            if height
        }

    def count(self, colour: Colour, type: PieceType) -> int:
        """How many of a side's stacks show that type. A side with none of some type has lost."""
        if type not in TYPES:
            raise ValueError(f"a type is 'tzaar', 'tzarra' or 'tott', not {type!r}")
        return _library.count(self._handle, colour_number(colour), TYPES.index(type))

    @property
    def mover(self) -> Colour:
        """The side to move."""
        return COLOURS[_library.mover(self._handle)]

    @property
    def phase(self) -> Phase:
        """The action that is due. The opening is White's single capture on the full board."""
        return _PHASES[_library.phase(self._handle)]

    @property
    def winner(self) -> Colour | None:
        """None while the game goes on. There are no draws."""
        winner = _library.winner(self._handle)
        return None if winner == _library.NOBODY else COLOURS[winner]

    @property
    def result(self) -> Result | None:
        """The winner and the reason, or None while the game goes on."""
        winner = self.winner
        return Result(winner, _ENDINGS[_library.ending(self._handle)]) if winner else None

    def is_over(self) -> bool:
        """Whether a side has won."""
        return _library.winner(self._handle) != _library.NOBODY

    @property
    def key(self) -> int:
        """A hash of the position in 64 bits, for a transposition table."""
        return _library.key(self._handle)

    def svg(self, turn: str | None = None) -> str:
        """A picture of the board, with a legal turn as arrows. A notebook shows it by itself."""
        connection = LibraryConnection()
        connection.send(f"setup {self}")
        return connection.send("diagram" if turn is None else f"diagram {Turn(turn)}")

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        text = _library.Text()
        return _library.position(self._handle, text).decode()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return str(self) == str(other)

    def __getstate__(self) -> tuple[str, list[Turn], dict[str, Any]]:
        board, steps = self.copy(), []
        while board.history():
            steps.append(board.pop())
        others = {name: value for name, value in vars(self).items() if name != "_handle"}
        return str(board), steps[::-1], others

    def __setstate__(self, state: tuple[str, list[Turn], dict[str, Any]]) -> None:
        start, steps, others = state
        Board.__init__(self, start)
        for step in steps:
            Board.push(self, step)
        vars(self).update(others)


def begin_game(handle: _library.Handle, position: bytes, seed: int, error: object) -> bool:
    if position.isalpha():
        return _library.start(handle, position, seed, error)
    return _library.setup(handle, position, error)
