"""tzaar.h, through ctypes. The callers check what C would trust: types, ranges and sizes."""

from __future__ import annotations

import ctypes
import importlib.util
import operator
from ctypes import c_bool, c_char, c_char_p, c_int, c_int8, c_int16, c_size_t, c_uint64, c_void_p
from typing import Any, Callable, SupportsIndex

POINTS = 60
SYMMETRIES = 12
FIRST_PLACEMENT = 960
ACTIONS = 1141
NO_ACTION = -1
NOBODY = -1
PLANES = 10
GRID = 9
READ_GAME, READ_END, READ_BAD = range(3)

Error = c_char * 512
Text = c_char * 208
LegalActions = c_int16 * 181
LegalTurns = c_int16 * (2 * 27150)
History = c_int16 * (2 * 120)
Stacks = c_int8 * (3 * POINTS)
Listener = ctypes.CFUNCTYPE(None, c_void_p, c_char_p)


class Turn(ctypes.Structure):
    _fields_ = (("first", c_int16), ("second", c_int16))


class Record(ctypes.Structure):
    _fields_ = (("sgf", c_char_p), ("loss", c_char_p), ("winner", c_int), ("reason", c_char_p))


_spec = importlib.util.find_spec("tzaar._libtzaar")
if _spec is None or _spec.origin is None:
    raise ImportError("tzaar's C library has not been built: install the package with pip")

# A board's calls are short, and holding the GIL keeps two threads from changing one board at once.
_with_gil = ctypes.PyDLL(_spec.origin)
_without_gil = ctypes.CDLL(_spec.origin)


def _bind(name: str, result: Any, *arguments: Any, blocks: bool = False) -> Any:
    function = (_without_gil if blocks else _with_gil)["tzaar_" + name]
    function.restype = result
    function.argtypes = arguments
    return function


_POINTER = c_void_p
_ERROR = c_char_p
_TURN = ctypes.POINTER(Turn)

create: Callable[[], int | None] = _bind("create", _POINTER)
destroy: Callable[..., None] = _bind("destroy", None, _POINTER)
command: Callable[..., bytes] = _bind("command", c_char_p, _POINTER, c_char_p, blocks=True)
stop: Callable[..., None] = _bind("stop", None, _POINTER)
set_listener: Callable[..., None] = _bind("set_listener", None, _POINTER, Listener, _POINTER)

turn_parse: Callable[..., bool] = _bind("turn_parse", c_bool, c_char_p, _TURN, _ERROR)
turn_text: Callable[..., bytes] = _bind("turn_text", c_char_p, Turn, c_char_p)
action_source: Callable[[int], int] = _bind("action_source", c_int, c_int16)
action_target: Callable[[int], int] = _bind("action_target", c_int, c_int16)
action_image: Callable[[int, int], int] = _bind("action_image", c_int16, c_int16, c_int)
point_image: Callable[[int, int], int] = _bind("point_image", c_int, c_int, c_int)

board_create: Callable[[], int | None] = _bind("board_create", _POINTER)
board_copy: Callable[..., int | None] = _bind("board_copy", _POINTER, _POINTER)
board_destroy: Callable[..., None] = _bind("board_destroy", None, _POINTER)
start: Callable[..., bool] = _bind("board_start", c_bool, _POINTER, c_char_p, c_uint64, _ERROR)
setup: Callable[..., bool] = _bind("board_setup", c_bool, _POINTER, c_char_p, _ERROR)
legal_actions: Callable[..., int] = _bind("board_legal_actions", c_int, _POINTER, _POINTER)
legal_turns: Callable[..., int] = _bind("board_legal_turns", c_int, _POINTER, _POINTER)
play_action: Callable[..., bool] = _bind("board_play_action", c_bool, _POINTER, c_int16, _ERROR)
play_turn: Callable[..., bool] = _bind("board_play_turn", c_bool, _POINTER, Turn, _ERROR)
undo: Callable[..., bool] = _bind("board_undo", c_bool, _POINTER, _TURN)
history: Callable[..., int] = _bind("board_history", c_int, _POINTER, _POINTER)
transform: Callable[..., bool] = _bind("board_transform", c_bool, _POINTER, c_int)
mover: Callable[..., int] = _bind("board_mover", c_int, _POINTER)
phase: Callable[..., int] = _bind("board_phase", c_int, _POINTER)
winner: Callable[..., int] = _bind("board_winner", c_int, _POINTER)
ending: Callable[..., int] = _bind("board_ending", c_int, _POINTER)
stacks: Callable[..., None] = _bind("board_stacks", None, _POINTER, _POINTER)
count: Callable[..., int] = _bind("board_count", c_int, _POINTER, c_int, c_int)
key: Callable[..., int] = _bind("board_key", c_uint64, _POINTER)
position: Callable[..., bytes] = _bind("board_position", c_char_p, _POINTER, c_char_p)

boards_observe: Callable[..., None] = _bind(
    "boards_observe", None, _POINTER, c_size_t, _POINTER, _POINTER, _POINTER
)
boards_play: Callable[..., bool] = _bind(
    "boards_play", c_bool, _POINTER, c_size_t, _POINTER, _POINTER, _ERROR
)

reader_open: Callable[..., int | None] = _bind("reader_open", _POINTER, c_char_p, _ERROR)
reader_open_bytes: Callable[..., int | None] = _bind(
    "reader_open_bytes", _POINTER, c_char_p, c_size_t, _ERROR
)
reader_next: Callable[..., int] = _bind(
    "reader_next", c_int, _POINTER, ctypes.POINTER(Record), _ERROR, blocks=True
)
reader_close: Callable[..., None] = _bind("reader_close", None, _POINTER)
save_records: Callable[..., bool] = _bind(
    "save_records", c_bool, c_char_p, c_char_p, c_bool, _ERROR, blocks=True
)


class Handle(c_void_p):
    """Owns a C object until the last reference goes, so no call can find it freed."""

    def __init__(self, address: int | None, free: Callable[..., None]) -> None:
        self.value = address
        self.free = free
        if not address:
            raise MemoryError

    def __del__(self) -> None:
        self.free(self)


def encode(text: object) -> bytes:
    """A C string that holds all of the text."""
    if not isinstance(text, str):
        raise TypeError(f"expected a str, not {type(text).__name__}")
    if "\0" in text:
        raise ValueError("the text has a null character")
    return text.encode()


def decode(text: bytes) -> str:
    """An error that quotes its input may cut a character in two."""
    return text.decode(errors="replace")


def index_below(bound: int, value: SupportsIndex, what: str) -> int:
    """ctypes would silently wrap a number that does not fit."""
    number = operator.index(value)
    if not 0 <= number < bound:
        raise ValueError(f"{what} is from 0 to {bound - 1}, not {number}")
    return number
