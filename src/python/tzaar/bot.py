"""Makes a function into an engine that speaks the protocol."""

from __future__ import annotations

import inspect
import json
import os
import re
import sys
import time
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any, Callable, SupportsIndex

from . import _library
from .actions import Turn
from .board import Board
from .errors import CommandError, IllegalMoveError, Resigned
from .replies import Clock

# The library's engine keeps the game, and so answers these just as tzaar does.
_REFEREE_COMMANDS = (
    *("protocol_version", "tzaar_protocol", "quit", "boardsize", "komi"),
    *("newgame", "clear_board", "setup", "play", "undo"),
    *("position", "legal_actions", "legal_turns", "history", "result", "final_score", "showboard"),
    *("time_settings", "time_increment", "time_left"),
)
_OWN_COMMANDS = {"genmove": 1, "known_command": 1, "list_commands": 0, "name": 0}  # arguments
_COMMANDS = sorted([*_REFEREE_COMMANDS, *_OWN_COMMANDS])

_LONGEST_LINE = 64 << 10
_LONGEST_CAUSE = 200
_IGNORED = re.compile(r"#.*|[\x00-\x08\x0a-\x1f\x7f\ufeff]")


def serve(choose: Callable[..., str | SupportsIndex], *, name: str | None = None) -> None:
    """Speaks the protocol on standard input and output, until `quit` or the end of input.

    `choose(board)` returns a turn for the side to move. It may return one action instead, and is
    then asked again for the second. `choose(board, clock)` is also given its Clock. To give up,
    raise Resigned. The board is a copy, so `choose` may push and pop freely.

    From now on, whatever the program prints goes to standard error, as does what it has printed
    but not yet flushed. `name` is by default that of the program's file.
    """
    bot = _Bot(choose, name or Path(sys.argv[0]).stem or "bot")
    with _take_standard_output() as replies:
        for line in _read_lines(sys.stdin.buffer):
            replies.write(bot.answer(line).encode(errors="replace"))
            replies.flush()
            if bot.has_quit:
                return


def _take_standard_output() -> IO[bytes]:
    """By descriptor, to catch C libraries, child processes, and text that is still buffered."""
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    sys.stdout.flush()
    sys.stdout = sys.stderr
    return replies


def _read_lines(stream: IO[bytes]) -> Iterator[str]:
    """Of a line that is too long, it keeps only enough to tell."""
    while line := stream.readline(_LONGEST_LINE + 2):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(_LONGEST_LINE)
        yield _library.decode(line).rstrip("\r\n")


def _with_clock(choose: Callable[..., Any]) -> Callable[[Board, Clock], Any]:
    """An optional parameter, as in `choose(board, depth=2)`, gets the clock only by its name."""
    signature = inspect.signature(choose)
    if "clock" in signature.parameters:
        return lambda board, clock: choose(board, clock=clock)
    try:
        signature.bind(None)
    except TypeError:
        signature.bind(None, None)
        return choose
    return lambda board, clock: choose(board)


class _Bot:
    def __init__(self, choose: Callable[..., Any], name: str) -> None:
        self.has_quit = False
        self._choose = _with_clock(choose)
        self._name = " ".join(name.split())
        self._referee = _library.Handle(_library.create(), _library.destroy)
        self._increment = 0.0

    def answer(self, line: str) -> str:
        words = _IGNORED.sub("", line).split()
        if not words:
            return ""
        number = words.pop(0) if re.fullmatch("[0-9]+", words[0]) else ""
        try:
            if len(line) > _LONGEST_LINE:
                raise CommandError("syntax error: the line is over 64 KiB")
            status, text = "=", self._run(words[0].lower() if words else "", words[1:])
        except CommandError as error:
            status, text = "?", " ".join(str(error).split())
        return f"{status}{number}{' ' if text else ''}{text}\n\n"

    def _run(self, command: str, arguments: list[str]) -> str:
        if command in _REFEREE_COMMANDS:
            reply = self._ask_referee(" ".join([command, *arguments]))
            self.has_quit = command == "quit"
            if command in ("time_increment", "time_settings"):
                self._increment = float(arguments[0]) if command == "time_increment" else 0.0
            return reply
        if command not in _OWN_COMMANDS:
            raise CommandError("unknown command")
        if len(arguments) != _OWN_COMMANDS[command]:
            raise CommandError(f"syntax error: wrong number of arguments for {command}")
        if command == "genmove":
            return self._genmove(arguments[0].lower())
        if command == "known_command":
            return "true" if arguments[0].lower() in _COMMANDS else "false"
        return self._name if command == "name" else "\n".join(_COMMANDS)

    def _ask_referee(self, command: str) -> str:
        reply = _library.decode(_library.command(self._referee, command.encode()))
        if reply.startswith("?"):
            raise CommandError(reply[2:-2])
        return reply[2:-2]

    def _genmove(self, colour: str) -> str:
        started = time.monotonic()
        state = json.loads(self._ask_referee("state"))
        board = Board(state["record"]["start"])
        for turn in state["history"]:
            board.push(turn)
        if colour not in ("w", "white", "b", "black"):
            raise CommandError(f'syntax error: "{colour[:24]}" is not a colour')
        if board.is_over():
            raise CommandError(f"game over: {board.winner} has won")
        if colour[0] != board.mover[0]:
            raise CommandError(f"illegal move: {board.mover} is to move")

        running = state[board.mover]["clock"]
        clock = Clock(running["time"], self._increment, running["stones"]) if running else Clock()
        try:
            turn = self._finish_turn(board.copy(), clock, started)
        except Resigned:
            return "resign"
        except Exception as error:
            traceback.print_exc()
            raise CommandError(_describe(error)) from error
        self._ask_referee(f"play {board.mover} {turn}")
        if running:
            # At 0, the referee begins the next period of overtime, if there is one.
            left = 0 if clock.stones == 1 else _less_spent(clock, started).left + clock.increment
            self._ask_referee(f"time_left {board.mover} {left:.6f} {max(clock.stones - 1, 0)}")
        return str(turn)

    def _finish_turn(self, board: Board, clock: Clock, started: float) -> Turn:
        mover, steps = board.mover, 0
        while board.mover == mover:
            move = self._choose(board.copy(), _less_spent(clock, started))
            if not isinstance(move, (str, SupportsIndex)):
                raise IllegalMoveError(f"the bot returned {move!r}, which is no turn or action")
            board.push(move)
            steps += 1
        return Turn(*reversed([board.pop() for _ in range(steps)]))


def _less_spent(clock: Clock, started: float) -> Clock:
    left = max(clock.left - (time.monotonic() - started), 0.0)
    return Clock(left, clock.increment, clock.stones)


def _describe(error: Exception) -> str:
    """With the author's last calls, since a controller may show the reply but not the traceback."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if Path(frame.filename).parent != Path(__file__).parent]
    places = [f"{Path(at.filename).name}, line {at.lineno}, in {at.name}" for at in own[:-4:-1]]
    return "; ".join([f"{type(error).__name__}: {error}"[:_LONGEST_CAUSE], *places])
