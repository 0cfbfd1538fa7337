"""Whatever the package is given, it raises an error, and does not crash."""

import contextlib
import inspect
import itertools
import math

import numpy as np
import pytest
from support import WIN_IN_ONE

import tzaar
from tzaar import learning

ODD_VALUES = [None, -1, 1141, 2**16, 2**64, 1.5, math.nan, "", "\0", "\ud800", "é" * 9999, b"a5-a4"]
ODD_VALUES += [[], [None], object(), np.zeros((2, 3)), tzaar.Board.__new__(tzaar.Board)]
ERRORS = (TypeError, ValueError, LookupError, AttributeError, OverflowError, OSError)
ERRORS += (tzaar.CommandError, tzaar.EngineError)


def methods_of(thing):
    return [call for name, call in inspect.getmembers(thing, callable) if name[0] != "_"]


@pytest.mark.filterwarnings("ignore:elementwise comparison")
def test_every_call_survives_odd_arguments():
    record = tzaar.Record(tzaar.Board().after("a5-a4"))
    things = [tzaar.Board(), tzaar.Action(0), record, record.end(), learning.Batch(2)]
    calls = [call for thing in things for call in methods_of(thing) if inspect.ismethod(call)]
    calls += [tzaar.Board, tzaar.Action, tzaar.Turn, tzaar.Record, tzaar.opponent]
    calls += [lambda *values: list(tzaar.parse_records(*values)), tzaar.read_records]
    calls += [tzaar.write_records]
    calls += [learning.observe, learning.observation, learning.mask, learning.random_actions]
    calls += [learning.transform_observation, learning.transform_policy]
    refusals = 0
    for call, count in itertools.product(calls, (1, 2)):
        for values in itertools.product(ODD_VALUES, repeat=count):
            try:
                call(*values)
            except ERRORS:
                refusals += 1
    assert refusals
    assert things[0] == tzaar.Board()


def test_an_engine_survives_odd_arguments():
    board = tzaar.Board(WIN_IN_ONE)
    with tzaar.Engine(nodes=100) as engine:
        for value in ODD_VALUES:
            for call in [engine.play, engine.analyze, engine.solve, engine.review, engine.evaluate]:
                with pytest.raises(ERRORS):
                    call(value)
            with pytest.raises(ERRORS):
                engine.send(value)
            for name in ["nodes", "depth", "time", "lines", "only"]:
                with contextlib.suppress(*ERRORS):
                    engine.analyze(board, **{name: value})
            with contextlib.suppress(*ERRORS):
                engine.configure(level=value)
        assert engine.play(board) == "a1-a2"


@pytest.mark.parametrize("number", [-1, 1141, 2**16, 2**32, 2**64])
def test_a_number_is_never_wrapped_into_range(number):
    legal = tzaar.Action("a5-a4").number
    with pytest.raises(ValueError, match="from 0 to 1140"):
        tzaar.Board().push(number if number < 0 else number + legal)
    with pytest.raises(ValueError, match="from 0 to 11"):
        tzaar.Board().transformed(number)


def test_a_null_character_does_not_cut_a_text_short():
    with pytest.raises(ValueError, match="null"):
        tzaar.Board().push("a5-a4\0 and more")
    with pytest.raises(ValueError, match="null"):
        tzaar.Board("fixed\0")
