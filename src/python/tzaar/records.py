"""Games as trees of turns.

The library reads every format and checks every turn. It hands each game over in our own canonical
SGF, and takes it back in that form, so that this module needs only that much of SGF.
"""

from __future__ import annotations

import ctypes
import os
import re
import warnings
from collections.abc import Iterable, Iterator
from typing import Callable, SupportsIndex

from . import _library
from .actions import COLOURS, Turn, colour_number
from .board import Board, Result
from .errors import IllegalMoveError, RecordError

_VALUE = r"\[((?:[^\\\]]|\\.)*)\]"
_TOKEN = re.compile(rf"([()])|([A-Z]+)((?:{_VALUE})+)", re.DOTALL)
_STRUCTURE = ("FF", "GM", "CA", "SU", "W", "B")


class Node:
    """The start of a game, or one turn of it. Change the tree only through these methods."""

    def __init__(self, record: Record, parent: Node | None, turn: Turn | None) -> None:
        self.record = record
        self.parent = parent
        self.turn = turn
        """None for the start."""
        self._children: list[Node] = []
        self._ends_line = False  # the game stopped here, so even the first child is a variation
        self._properties: list[tuple[str, str]] = []  # names, with their values as written

    @property
    def children(self) -> tuple[Node, ...]:
        """The turns that follow: `next` if there is one, and then the variations."""
        return tuple(self._children)

    @property
    def next(self) -> Node | None:
        """The turn that continues this line, or None where it ends."""
        return self._children[0] if self._children and not self._ends_line else None

    def walk(self) -> Iterator[Node]:
        """This node and all that follow it, each line before its variations."""
        yield self
        for child in self._children:
            yield from child.walk()

    def board(self) -> Board:
        """A new board, with the game up to and with this turn."""
        if self.parent is None or self.turn is None:
            return self.record._start.copy()
        board = self.parent.board()
        board.push(self.turn)
        return board

    def add(self, move: str | SupportsIndex, comment: str | None = None) -> Node:
        """Plays a turn after this one, and returns its node.

        That is the node which was there, or else a new one: the line's next turn if it has none,
        and otherwise its last variation.
        """
        board = self.board()
        if self.parent and board.phase == "second":
            raise IllegalMoveError(f"{self.turn} is half a turn: add the whole turn in its place")
        board.push(move)
        turn = board.pop()
        child = next((child for child in self._children if child.turn == turn), None)
        if child is None:
            child = Node(self.record, self, turn)
            self._change_children([*self._children, child], self._ends_line)
        if comment is not None:
            child.comment = comment
        return child

    def promote(self) -> None:
        """Makes the line through this node the main line."""
        if self.parent:
            self.parent._change_children([self, *self._siblings()], False)
            self.parent.promote()

    def remove(self) -> None:
        """Removes this turn and all that follow it. The first variation takes its place."""
        if self.parent is None:
            raise ValueError("the start cannot be removed")
        siblings = self._siblings()
        self.parent._change_children(siblings, self.parent._ends_line and bool(siblings))

    def _siblings(self) -> list[Node]:
        if self.parent is None or self not in self.parent._children:
            raise ValueError("the turn has been removed from its record")
        return [node for node in self.parent._children if node is not self]

    def _change_children(self, children: list[Node], ends_line: bool) -> None:
        last = self.record.end()
        self._children, self._ends_line = children, ends_line
        if self.record.end() is not last:
            self.record.root.set("RE", None)  # it was the result of another game

    def get(self, name: str) -> str | None:
        """The first value of an SGF property, such as "DT" of the root."""
        values = next((values for key, values in self._properties if key == name), None)
        return None if values is None else _unescape(re.findall(_VALUE, values, re.DOTALL)[0])

    def set(self, name: str, value: str | None) -> None:
        """Replaces an SGF property, or with None removes it."""
        if not re.fullmatch("[A-Z]{1,32}", name) or name in _STRUCTURE:
            raise ValueError(f"{name!r} is not a property that can be set")
        added = [] if value is None else [(name, f"[{_escape(value)}]")]
        self._properties = [pair for pair in self._properties if pair[0] != name] + added

    @property
    def comment(self) -> str | None:
        """The start's comment is about the whole game."""
        return self.get("C")

    @comment.setter
    def comment(self, text: str | None) -> None:
        self.set("C", text)

    def __repr__(self) -> str:
        return f"<Node {self.turn or 'start'}>"

    def _write(self, colour: int) -> str:
        """Its properties, and all that follows it. `colour` plays next."""
        text, names = "", set()
        for name, values in self._properties:
            text += (";" if name in names else "") + name + values
            names.add(name)
        lines = [
            f";{'WB'[colour]}[{child.turn}]{child._write(1 - colour)}" for child in self._children
        ]
        if self._ends_line:
            lines.insert(0, ";")
        return text + (lines[0] if len(lines) == 1 else "".join(f"({line})" for line in lines))


class Record:
    """A game with its variations and comments. A new one has the start and turns of `board`."""

    _origin: str | None = None  # the file that it was read from

    def __init__(self, board: Board | None = None) -> None:
        if board is not None and not isinstance(board, Board):
            raise TypeError(f"expected a Board, not {type(board).__name__}")
        board = Board() if board is None else board
        self._start = board.start()
        self.root = node = Node(self, None, None)
        for turn in board.history():
            node = _append(node, turn)

    def main_line(self) -> list[Node]:
        """The turns of the game itself."""
        nodes = [self.root]
        while node := nodes[-1].next:
            nodes.append(node)
        return nodes[1:]

    def end(self) -> Node:
        """The last node of the main line."""
        return [self.root, *self.main_line()][-1]

    @property
    def white(self) -> str | None:
        """White's name."""
        return self.root.get("PW")

    @white.setter
    def white(self, name: str | None) -> None:
        self.root.set("PW", name)

    @property
    def black(self) -> str | None:
        """Black's name."""
        return self.root.get("PB")

    @black.setter
    def black(self, name: str | None) -> None:
        self.root.set("PB", name)

    @property
    def result(self) -> Result | None:
        """How the main line ends: on the board, or as in `Result("white", "resign")`."""
        return self._checked()[1]

    @result.setter
    def result(self, result: Result | None) -> None:
        before = self.root.get("RE")
        self.root.set("RE", result and f"{'WB'[colour_number(result[0])]}+{result[1]}")
        try:
            self._checked()
        except RecordError:
            self.root.set("RE", before)
            raise

    def sgf(self) -> str:
        """The text of the whole record."""
        return self._checked()[0]

    def _unchecked_sgf(self) -> str:
        rest = self.root._write(colour_number(self._start.mover))
        return f"(;FF[4]GM[Tzaar]CA[UTF-8]SU[{self._start}]{rest})"

    def _checked(self) -> tuple[str, Result | None]:
        for game in _games_of_bytes(self._unchecked_sgf().encode(), None):
            if game.loss:
                raise RecordError(_library.decode(game.loss))
            result = Result(COLOURS[game.winner], game.reason.decode()) if game.reason else None
            return game.sgf.decode(), result
        raise RecordError("the record is empty")

    def __getstate__(self) -> tuple[str, str | None]:
        """As text, since a tree is deeper than pickle allows."""
        return self.sgf(), self._origin

    def __setstate__(self, state: tuple[str, str | None]) -> None:
        _fill(self, *state)

    def __str__(self) -> str:
        return self.sgf()

    def __repr__(self) -> str:
        return f"<Record {self.white!r} - {self.black!r}, {len(self.main_line())} turns>"


def read_records(
    path: str | os.PathLike[str], on_error: Callable[[RecordError], object] | None = None
) -> Iterator[Record]:
    """Streams the games of a file in any format that tzaar reads. A position is a game of no turns.

    A bad game raises RecordError, unless `on_error` is there to take it, and is then skipped.
    A game that opens but loses something, such as an illegal variation, gives a warning.
    """
    origin, error = os.path.abspath(path), _library.Error()
    os.stat(path)  # for Python's own errors, such as FileNotFoundError
    reader = _reader(_library.reader_open(os.fsencode(path), error), error)
    return _records(_games(reader, on_error), origin)


def parse_records(
    text: str | bytes, on_error: Callable[[RecordError], object] | None = None
) -> Iterator[Record]:
    """As `read_records`, from the text or the bytes of a file."""
    data = text.encode() if isinstance(text, str) else bytes(memoryview(text))
    return _records(_games_of_bytes(data, on_error), None)


def write_records(path: str | os.PathLike[str], records: Iterable[Record]) -> None:
    """Replaces a file by these games, or raises OSError and leaves it as it was.

    Like all of tzaar, it refuses to put one game in the place of many, or to write back only a
    part of what the file holds. To do so on purpose, delete the file first.
    """
    name = os.fsencode(path)
    if b"\0" in name:
        raise ValueError("the path has a null character")
    lines, origins = [], set()
    for record in records:
        lines.append(record.sgf() + "\n")
        origins.add(record._origin)
    if not lines:
        raise ValueError("there is no game to write")
    in_place = any(origin and _is_same_file(origin, path) for origin in origins)
    error = _library.Error()
    if not _library.save_records(name, "".join(lines).encode(), in_place, error):
        raise OSError(_library.decode(error.value))


def _is_same_file(one: str, other: str | os.PathLike[str]) -> bool:
    return os.path.exists(one) and os.path.exists(other) and os.path.samefile(one, other)


def _reader(address: int | None, error: ctypes.Array[ctypes.c_char]) -> _library.Handle:
    if not address:
        raise RecordError(_library.decode(error.value))
    return _library.Handle(address, _library.reader_close)


def _games(
    reader: _library.Handle, on_error: Callable[[RecordError], object] | None
) -> Iterator[_library.Record]:
    """Each is valid until the next."""
    game, error = _library.Record(), _library.Error()
    while (status := _library.reader_next(reader, game, error)) != _library.READ_END:
        if status == _library.READ_GAME:
            yield game
        elif on_error:
            on_error(RecordError(_library.decode(error.value)))
        else:
            raise RecordError(_library.decode(error.value))


def _games_of_bytes(
    data: bytes, on_error: Callable[[RecordError], object] | None
) -> Iterator[_library.Record]:
    """As a generator, it keeps `data` alive for the reader."""
    error = _library.Error()
    yield from _games(_reader(_library.reader_open_bytes(data, len(data), error), error), on_error)


def _records(games: Iterator[_library.Record], origin: str | None) -> Iterator[Record]:
    for game in games:
        if game.loss:
            warnings.warn(_library.decode(game.loss), stacklevel=2)
        record = Record.__new__(Record)
        _fill(record, game.sgf.decode(), origin)
        yield record


def _fill(record: Record, sgf: str, origin: str | None) -> None:
    record._origin = origin
    record.root = node = Node(record, None, None)
    forks: list[Node] = []
    for bracket, name, values, value in _TOKEN.findall(sgf):
        if bracket == "(":
            forks.append(node)
        elif bracket == ")":
            node._ends_line |= bool(forks[1:]) and forks[-1] is node
            node = forks.pop()
        elif name in ("W", "B"):
            node = _append(node, Turn(value))
        elif name == "SU":
            record._start = Board(value)
        elif name not in _STRUCTURE:
            node._properties.append((name, values))


def _append(parent: Node, turn: Turn) -> Node:
    parent._children.append(Node(parent.record, parent, turn))
    return parent._children[-1]


def _escape(text: str) -> str:
    """A line that starts with a parenthesis could be taken for the next game."""
    _library.encode(text)
    return re.sub(r"([\\\](])", r"\\\1", text)


def _unescape(text: str) -> str:
    return re.sub(r"\\(.)", r"\1", text, flags=re.DOTALL)
