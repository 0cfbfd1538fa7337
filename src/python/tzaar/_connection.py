"""One command at a time, to the engine in this process or to a program.

Either way another thread does the blocking, so that the caller's can hear Ctrl-C.
"""

from __future__ import annotations

import contextlib
import math
import queue
import re
import subprocess
import threading
import time
import weakref
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import IO, Callable

from . import _library
from .errors import CommandError, EngineError

_POLL_SECONDS = 0.02
_GRACE_SECONDS = 2.0  # for a program to stop or quit, before it is killed
_STATUS = re.compile(r"([=?])\d* ?(.*)")


class Connection(ABC):
    """Its caller keeps two threads from sending at once."""

    grace = math.inf

    def __init__(self) -> None:
        self._lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()  # None ends the output
        self._owes_reply = False
        self._in_reply = False
        self._stopping = False
        self._ending = ""
        self._chatter = ""

    @abstractmethod
    def _write(self, command: bytes) -> None: ...

    @abstractmethod
    def _interrupt(self) -> None: ...

    @abstractmethod
    def _release(self) -> None: ...

    def send(
        self, command: str, on_line: Callable[[str], object] | None = None, wait: float = math.inf
    ) -> str:
        encoded = _library.encode(command)
        if "\n" in command or not re.match(r"[ \t]*\w", command):
            raise ValueError(f"expected one line with a command, not {command[:80]!r}")
        if self._ending:
            raise EngineError(self._ending)
        if self._owes_reply:
            raise EngineError("another command is under way: a callback may only call stop()")
        self._stopping = False
        try:
            self._owes_reply = True
            self._write(encoded)
            return self._read_reply(on_line, wait)
        finally:
            if self._owes_reply:
                self._abandon_reply()

    def stop(self) -> None:
        self._stopping = True

    def close(self, cause: str = "the engine is closed") -> None:
        self._ending = self._ending or cause
        self._release()

    def _reply_lines(self, wait: float) -> Iterator[str]:
        deadline = time.monotonic() + wait
        while self._owes_reply:
            if self._stopping:
                self._interrupt()  # again and again, as one that comes too early is lost
            if time.monotonic() > deadline:
                self.close(f"the engine did not answer within {wait:g} seconds")
            try:
                line = None if self._ending else self._lines.get(timeout=_POLL_SECONDS)
            except queue.Empty:
                continue
            if line is None:
                self._owes_reply = False
                self.close("the engine has ended")
                raise EngineError(self._ending + self._chatter)
            if not self._in_reply and not _STATUS.fullmatch(line):  # ignored, as in a match
                self._chatter = f"; outside any reply it wrote {line[:80]!r}"
                continue
            self._owes_reply = self._in_reply = bool(line)
            if line:
                yield line

    def _read_reply(self, on_line: Callable[[str], object] | None, wait: float) -> str:
        lines = self._reply_lines(wait)
        status = _STATUS.fullmatch(next(lines))
        assert status
        text = [status[2]] if status[2] else []
        for line in lines:
            text.append(line)
            if on_line:
                on_line(line)
        if status[1] == "?":
            raise CommandError("\n".join(text))
        return "\n".join(text)

    def _abandon_reply(self) -> None:
        """After Ctrl-C or a callback's error, so that the next command gets its own reply."""
        self.stop()
        try:
            with contextlib.suppress(EngineError):
                for _ in self._reply_lines(self.grace):
                    pass
        finally:
            if self._owes_reply:
                self.close("the engine was interrupted twice, and is closed")


class LibraryConnection(Connection):
    def __init__(self) -> None:
        super().__init__()
        self._handle: _library.Handle | None = _library.Handle(_library.create(), _library.destroy)
        self._worker: threading.Thread | None = None

    def _write(self, command: bytes) -> None:
        self._worker = threading.Thread(target=self._serve, args=(self._handle, command))
        self._worker.daemon = True
        self._worker.start()

    def _serve(self, handle: _library.Handle, command: bytes) -> None:
        streamed = False

        def hear(context: object, line: bytes) -> None:
            nonlocal streamed
            if not streamed:
                self._lines.put("=")
            streamed = True
            self._lines.put(_library.decode(line))

        listener = _library.Listener(hear)
        _library.set_listener(handle, listener, None)
        reply = _library.decode(_library.command(handle, command))
        for line in [""] if streamed else reply.split("\n")[:-1]:
            self._lines.put(line)

    def _interrupt(self) -> None:
        _library.stop(self._handle)

    def _release(self) -> None:
        handle, self._handle = self._handle, None
        while handle and self._worker and self._worker.is_alive():
            _library.stop(handle)
            self._worker.join(_POLL_SECONDS)


class ProgramConnection(Connection):
    grace = _GRACE_SECONDS

    def __init__(self, words: Sequence[str]) -> None:
        super().__init__()
        try:
            # In a session of its own, the terminal's Ctrl-C reaches only this process.
            self._process = subprocess.Popen(
                words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except OSError as error:
            raise EngineError(f"cannot start {words[0]}: {error.strerror}") from error
        self._end_program = weakref.finalize(self, _end_program, self._process)
        reader = threading.Thread(target=_pass_lines, args=(self._process.stdout, self._lines))
        reader.daemon = True
        reader.start()

    def _write(self, command: bytes) -> None:
        _write_line(self._process, command)

    def _interrupt(self) -> None:
        self._stopping = False  # it arrives in order, so once will do
        self._write(b"# interrupt")

    def _release(self) -> None:
        self._end_program()


def _pass_lines(output: IO[bytes], lines: queue.SimpleQueue[str | None]) -> None:
    with output:
        for line in output:
            lines.put(_library.decode(line).rstrip("\r\n"))
    lines.put(None)


def _write_line(process: subprocess.Popen[bytes], line: bytes) -> None:
    assert process.stdin
    with contextlib.suppress(OSError, ValueError):  # it has ended, which its output will show
        process.stdin.write(line + b"\n")
        process.stdin.flush()


def _end_program(process: subprocess.Popen[bytes]) -> None:
    assert process.stdin
    _write_line(process, b"# interrupt\nquit")
    with contextlib.suppress(OSError):
        process.stdin.close()
    try:
        process.wait(_GRACE_SECONDS)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
