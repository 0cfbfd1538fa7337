"""An engine that plays, analyses, solves and reviews."""

from __future__ import annotations

import contextlib
import json
import math
import operator
import os
import shlex
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Callable, Literal
from urllib.parse import quote

from ._connection import Connection, LibraryConnection, ProgramConnection
from .actions import Action, Turn
from .board import Board
from .errors import CommandError, EngineError, IllegalMoveError, Resigned
from .records import Record
from .replies import Clock, Evaluation, Info, Solution, Visits, info_of, parse_info

_STARTUP_SECONDS = 60.0
_MOST_SECONDS = 10**9  # the protocol's limit
_TEXT_PIECE_BYTES = 20000  # always fit a line


class Engine:
    """tzaar's engine in this process or, given a command, any program that speaks the protocol.

    Keywords set options: `Engine(level=3)`, `Engine("./my-engine --fast")`. Use it in a `with`
    block, or `close` it. While it thinks other threads run, and Ctrl-C ends the search and leaves
    the engine ready. No method changes the board that it is given. Times are in seconds.
    """

    def __init__(
        self, command: str | os.PathLike[str] | Sequence[str] | None = None, **options: object
    ) -> None:
        self._connection = _connect(command)
        self._lock = threading.RLock()
        self._shown: Board | None = None  # the engine's own game, where that is known
        try:
            self._connection.send("protocol_version", wait=_STARTUP_SECONDS)
            self.configure(**options)
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Engine:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Ends the engine, and any search with it."""
        self._connection.close()

    def stop(self) -> None:
        """Has the search return the best that it has. For another thread, or a callback."""
        self._connection.stop()

    def send(self, command: str, on_line: Callable[[str], object] | None = None) -> str:
        """Sends any command, and returns its reply's text or raises CommandError.

        `on_line` gets each line after the reply's first, as soon as it is written.
        """
        with self._lock:
            self._shown = None
            return self._connection.send(command, on_line)

    def configure(self, **options: object) -> None:
        """Sets options, as in `configure(threads=4, resign=True)`."""
        with self._lock:
            for name, value in options.items():
                text = str(value).lower() if isinstance(value, bool) else str(value)
                if "#" in text:
                    raise ValueError(f"the protocol cannot carry the # in {text!r}")
                self._connection.send(f"set_option {name} {text}")

    def play(
        self,
        board: Board,
        *,
        nodes: int | None = None,
        depth: int | None = None,
        time: float | None = None,
        clock: Clock | None = None,
    ) -> Turn:
        """Chooses a turn, at the engine's level. Raises Resigned if the engine gives up."""
        movetime = None if time is None else math.ceil(1000 * _above_zero(time, "time"))
        with self._lock, self._options(nodes=nodes, depth=depth, movetime=movetime):
            self._show(board)
            self._shown = None
            with self._clock(clock):
                reply = self._connection.send(f"genmove {board.mover}")
            if reply.strip() == "resign":
                raise Resigned(f"{board.mover} resigns")
            try:
                self._shown = board.after(reply)
            except IllegalMoveError as error:
                raise EngineError(f"the engine's turn is illegal: {error}") from error
            return Turn(reply)

    def analyze(
        self,
        board: Board,
        *,
        nodes: int | None = None,
        depth: int | None = None,
        time: float | None = None,
        lines: int | None = None,
        only: Iterable[str] = (),
        on_report: Callable[[list[Info]], object] | None = None,
    ) -> list[Info]:
        """The best `lines` turns, the best first, at full strength. `only` names the candidates.

        Without a limit, the options' limits apply, or else one second. With `time=math.inf` it goes
        on until `stop`. `on_report` gets each report on the way.
        """
        turns = [Turn(turn) for turn in ([only] if isinstance(only, str) else only)]
        wanted = (len(turns) or 1) if lines is None else operator.index(lines)
        report: list[Info] = []
        unreported = False

        def pass_report() -> None:
            nonlocal unreported
            if unreported and on_report:
                on_report(report.copy())
            unreported = False

        def hear(line: str) -> None:
            nonlocal unreported
            info = parse_info(line)
            if info.order == 0:
                pass_report()  # it was short, as the position has few turns
                report.clear()
            report.append(info)
            unreported = True
            if len(report) == wanted:
                pass_report()

        with self._lock:
            self._show(board)
            limits = _limits(nodes, depth, time) or self._usual_limits()
            candidates = " ".join(["only", *turns]) if turns else ""
            self._connection.send(f"analyze lines {wanted} {limits} {candidates}", hear)
            pass_report()
        return report

    def solve(
        self, board: Board, *, nodes: int | None = None, time: float | None = None
    ) -> Solution:
        """Tries to prove who wins. Without a limit, it gives up after ten seconds."""
        with self._lock, self._options(nodes=nodes):
            self._show(board)
            reply = self._connection.send("solve" if time is None else f"solve {_seconds(time)}")
        verdict, _, turn = reply.partition(" ")
        if verdict == "win":
            return Solution("win", Turn(turn))
        return Solution("loss" if verdict == "loss" else "unknown", None)

    def review(
        self,
        game: Record | Board,
        *,
        nodes: int | None = None,
        time: float | None = None,
        rating: int | Literal["best"] | None = None,
    ) -> dict[str, Any]:
        """Finds a game's mistakes, and returns the JSON of `tzaar review --json` as a dict.

        The chances are those between two players of `rating`, by default the game's own.
        """
        whose = "" if rating is None else f"rating {rating}"
        if not isinstance(game, (Record, Board)):
            raise TypeError(f"expected a Record or a Board, not {type(game).__name__}")
        text = (game if isinstance(game, Record) else Record(game)).sgf().encode()
        with self._lock:
            self.send("set_text")
            for start in range(0, len(text), _TEXT_PIECE_BYTES):
                self.send(f"add_text {quote(text[start : start + _TEXT_PIECE_BYTES])}")
            self.send("loadtext")
            reply = self.send(f"review {_limits(nodes, None, time)} {whose}")
        review: dict[str, Any] = json.loads(reply.rpartition("\n")[2])
        return review

    def evaluate(self, board: Board) -> Evaluation:
        """The network's value, and its prior for each legal action. Placing must be over."""
        with self._lock:
            self._show(board)
            reply = json.loads(self._connection.send("evaluate"))
        priors = {Action(action): prior for action, prior in reply["priors"].items()}
        return Evaluation(reply["score"], reply["winrate"], priors)

    def visits(
        self, board: Board, *, nodes: int | None = None, time: float | None = None
    ) -> Visits:
        """Searches, and counts the visits to each legal action. Placing must be over."""
        with self._lock:
            self._show(board)
            reply = json.loads(self._connection.send(f"visits {_limits(nodes, None, time)}"))
        best = info_of({**reply["lines"][0], "order": 0, "nodes": reply["nodes"]})
        return Visits(best, {Action(action): count for action, count in reply["visits"].items()})

    def _show(self, board: Board) -> None:
        """Within one game it sends only the new turns, so that the engine keeps what it knows."""
        if not isinstance(board, Board):
            raise TypeError(f"expected a Board, not {type(board).__name__}")
        shown, self._shown = self._shown, None
        commands = None if shown is None else _turns_between(shown, board)
        for command in ["newgame", f"setup {board}"] if commands is None else commands:
            self._connection.send(command)
        self._shown = board.copy()

    def _usual_limits(self) -> str:
        nodes, depth, movetime = (
            int(self._connection.send(f"get_option {name}"))
            for name in ("nodes", "depth", "movetime")
        )
        return _limits(nodes or None, depth or None, movetime / 1000 or None) or "time 1"

    @contextlib.contextmanager
    def _options(self, **options: int | None) -> Iterator[None]:
        before: dict[str, str] = {}
        try:
            for name, value in options.items():
                if value is not None:
                    before[name] = self._connection.send(f"get_option {name}")
                    self.configure(**{name: _above_zero(operator.index(value), name)})
            yield
        finally:
            self._restore({f"set_option {name}": value for name, value in before.items()})

    @contextlib.contextmanager
    def _clock(self, clock: Clock | None) -> Iterator[None]:
        if clock is None or clock.left == math.inf:
            yield
            return
        left = _seconds(max(clock.left, 0.001))
        main, period = (0, left) if clock.stones else (left, 0)
        self._connection.send(f"time_settings {main} {period} {operator.index(clock.stones)}")
        try:
            if clock.increment:
                self._connection.send(f"time_increment {_seconds(clock.increment)}")
            yield
        finally:
            self._restore({"time_settings": "0 1 0"})

    def _restore(self, settings: Mapping[str, str]) -> None:
        """An engine that has ended must not hide the error, or the Ctrl-C, that is on its way."""
        with contextlib.suppress(CommandError, EngineError):
            for command, value in settings.items():
                self._connection.send(f"{command} {value}")


def _connect(command: str | os.PathLike[str] | Sequence[str] | None) -> Connection:
    if command is None:
        return LibraryConnection()
    if isinstance(command, os.PathLike):
        return ProgramConnection([os.path.abspath(command)])
    words = shlex.split(command) if isinstance(command, str) else list(command)
    if not words:
        raise ValueError("the engine's command is empty")
    return ProgramConnection(words)


def _turns_between(earlier: Board, later: Board) -> list[str] | None:
    """The commands that play from one board on to the other; None if it is another game."""
    board, commands = earlier.copy(), []
    for turn in later.history()[len(earlier.history()) :]:
        if not board.is_legal(turn):
            return None
        commands.append(f"play {board.mover} {turn}")
        board.push(turn)
    return commands if board == later else None


def _above_zero(value: float, name: str) -> float:
    if not value > 0:
        raise ValueError(f"{name} must be above 0, not {value}")
    return value


def _seconds(time: float) -> str:
    return f"{min(_above_zero(time, 'time'), _MOST_SECONDS):.6f}"


def _limits(nodes: int | None, depth: int | None, time: float | None) -> str:
    words = [] if nodes is None else [f"nodes {operator.index(nodes)}"]
    words += [] if depth is None else [f"depth {operator.index(depth)}"]
    words += [] if time is None else [f"time {_seconds(time)}"]
    return " ".join(words)
