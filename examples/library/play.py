#!/usr/bin/env python3
"""Has libtzaar play a game against itself, and shows its analysis of the first position.

Usage: play.py [LIBRARY], where LIBRARY is the path of libtzaar.so if the system does not find it.
"""

import ctypes
import ctypes.util
import sys
from typing import Callable

Listener = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_char_p)


class Engine:
    def __init__(self, path: str) -> None:
        self.library = library = ctypes.CDLL(path)
        library.tzaar_create.restype = ctypes.c_void_p
        library.tzaar_command.restype = ctypes.c_char_p
        self.handle = ctypes.c_void_p(library.tzaar_create())
        if not self.handle:
            raise MemoryError("cannot start the engine")

    def send(self, command: str, on_line: Callable[[str], None] = lambda line: None) -> str:
        """Returns the reply's text. Other threads run meanwhile, and may call stop()."""
        listener = Listener(lambda context, line: on_line(line.decode()))
        self.library.tzaar_set_listener(self.handle, listener, None)
        reply: str = self.library.tzaar_command(self.handle, command.encode()).decode()
        if reply.startswith("?"):
            raise ValueError(reply[1:].strip())
        return reply[1:].strip()

    def stop(self) -> None:
        self.library.tzaar_stop(self.handle)

    def close(self) -> None:
        self.library.tzaar_destroy(self.handle)
        self.handle = ctypes.c_void_p()


def main() -> None:
    installed = ctypes.util.find_library("tzaar") or "libtzaar.so.0"
    engine = Engine(sys.argv[1] if len(sys.argv) > 1 else installed)
    print("start:", engine.send("newgame random 7"))

    def show_analysis(line: str) -> None:
        print(line)
        words = line.split()
        if int(words[words.index("depth") + 1]) >= 4:
            engine.stop()

    engine.send("analyze", show_analysis)

    engine.send("set_option nodes 1000")
    while engine.send("result") == "none":
        _board, side, _phase = engine.send("position").split()
        print(side, engine.send(f"genmove {side}"))
    print("result:", engine.send("result"))
    engine.close()


if __name__ == "__main__":
    main()
