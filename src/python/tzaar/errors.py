"""What the package raises, besides Python's own errors."""


class IllegalMoveError(ValueError):
    """A turn or an action is misspelled, or breaks a rule. Nothing was played."""


class RecordError(ValueError):
    """A game cannot be read or written."""


class CommandError(Exception):
    """The engine refused a command, and changed nothing."""


class EngineError(Exception):
    """The engine cannot start, has ended, or does not speak the protocol."""


class Resigned(Exception):
    """The side to move gives up. `Engine.play` raises it, and a bot may."""
