"""The board game TZAAR: its rules, an engine, game records, and a way to serve a bot.

`tzaar.learning`, which needs NumPy, has the same board as arrays.
"""

from .actions import POINTS, SYMMETRIES, Action, Colour, PieceType, Turn, opponent
from .board import Board, Phase, Result, Stack
from .bot import serve
from .engine import Engine
from .errors import CommandError, EngineError, IllegalMoveError, RecordError, Resigned
from .records import Node, Record, parse_records, read_records, write_records
from .replies import Clock, Evaluation, Info, Solution, Visits

__all__ = [
    "POINTS",
    "SYMMETRIES",
    "Action",
    "Board",
    "Clock",
    "Colour",
    "CommandError",
    "Engine",
    "EngineError",
    "Evaluation",
    "IllegalMoveError",
    "Info",
    "Node",
    "Phase",
    "PieceType",
    "Record",
    "RecordError",
    "Resigned",
    "Result",
    "Solution",
    "Stack",
    "Turn",
    "Visits",
    "opponent",
    "parse_records",
    "read_records",
    "serve",
    "write_records",
]
