import math
import os
import signal
import sys
import threading
import time

import pytest
from support import BUILD, WIN_IN_ONE, random_game, run_python

import tzaar


@pytest.fixture(params=[None, "tzaar"], ids=["library", "program"])
def engine(request):
    with tzaar.Engine(request.param) as started:
        yield started


def test_it_plays_a_whole_game_and_reviews_it(engine):
    board = tzaar.Board("random", 3)
    while not board.is_over():
        board.push(engine.play(board, nodes=50))
    assert engine.send("history").split() == board.history()
    assert engine.send("get_option nodes") == "0"
    record = tzaar.Record(board)
    record.white = "Zoë [#1]"
    review = engine.review(record, nodes=20, rating="best")
    assert review["white"] == record.white
    assert [turn["played"] for turn in review["turns"]] == board.history()


def test_it_follows_a_board_that_goes_back_or_changes(engine):
    boards = [*random_game("tournament", 2)[55:70], *random_game()[:-1][::-7]]
    for board in boards:
        assert board.is_legal(engine.play(board, nodes=20))


def test_analysis_is_parsed(engine):
    board, reports = tzaar.Board("random", 7).after("b5-a4"), []
    lines = engine.analyze(board, nodes=3000, lines=3, on_report=reports.append)
    assert [line.order for line in lines] == [0, 1, 2]
    assert reports[-1] == lines
    assert all(line.move == line.pv[0] and board.is_legal(line.move) for line in lines)
    assert 0 < lines[0].winrate < 1
    only = board.legal_turns()[:2]
    assert sorted(line.move for line in engine.analyze(board, nodes=500, only=only)) == only
    [won] = engine.analyze(tzaar.Board(WIN_IN_ONE), nodes=100)
    assert (won.move, won.win, won.score) == ("a1-a2", 1, None)


def test_it_solves(engine):
    assert engine.solve(tzaar.Board(WIN_IN_ONE)) == tzaar.Solution("win", "a1-a2")
    assert engine.solve(tzaar.Board(), nodes=100) == tzaar.Solution("unknown", None)


def test_the_network_is_open(engine):
    board = tzaar.Board("random", 7).after("b5-a4")
    evaluation, search = engine.evaluate(board), engine.visits(board, nodes=2000)
    assert list(evaluation.priors) == list(search.visits) == board.legal_actions()
    assert sum(evaluation.priors.values()) == pytest.approx(1, abs=1e-4)
    assert search.visits[search.best.move.actions[0]] > 0
    assert search.best == engine.analyze(board, nodes=2000)[0]


def test_other_threads_run_and_may_stop_it(engine):
    searching, found = threading.Event(), []

    def search():
        found.extend(
            engine.analyze(tzaar.Board(), time=math.inf, on_report=lambda _: searching.set())
        )

    thread = threading.Thread(target=search)
    thread.start()
    assert searching.wait(60)
    engine.stop()
    thread.join(60)
    assert found


@pytest.mark.parametrize("method", ["play", "analyze", "solve", "review"])
def test_ctrl_c_ends_a_search_and_leaves_it_ready(engine, method):
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.1, os.kill, [os.getpid(), signal.SIGINT]).start()
        getattr(engine, method)(tzaar.Board().after("a5-a4"), time=86400)
    assert engine.play(tzaar.Board(WIN_IN_ONE), nodes=100) == "a1-a2"


def test_a_callback_that_fails_leaves_it_ready(engine):
    with pytest.raises(ZeroDivisionError):
        engine.analyze(tzaar.Board(), time=math.inf, on_report=lambda _: 1 / 0)
    with pytest.raises(tzaar.EngineError, match="under way"):
        engine.analyze(tzaar.Board(), time=math.inf, on_report=lambda _: engine.send("name"))
    assert engine.send("name") == "tzaar"


def test_refusals_and_the_end_are_errors(engine):
    with pytest.raises(tzaar.CommandError, match="level"):
        engine.configure(level=99)
    with pytest.raises(tzaar.CommandError, match="game over"):
        engine.play(random_game()[-1])
    engine.close()
    with pytest.raises(tzaar.EngineError, match="closed"):
        engine.send("name")


def test_it_plays_by_a_clock(engine):
    started = time.monotonic()
    assert tzaar.Board().is_legal(engine.play(tzaar.Board(), clock=tzaar.Clock(0.2, 0.01)))
    assert time.monotonic() - started < 60
    assert '"clock":null' in engine.send("state")


def test_it_drives_an_engine_of_eight_commands():
    board = tzaar.Board("tournament")
    with tzaar.Engine(BUILD / "examples/minimal-engine") as engine:
        while not board.is_over():
            board.push(engine.play(board))
        with pytest.raises(tzaar.CommandError, match="unknown command"):
            engine.solve(tzaar.Board())


def test_it_drives_a_bot_that_greets():
    bot = "import tzaar; print('hello', flush=True); tzaar.serve(lambda board: 'a5-a4')"
    with tzaar.Engine([sys.executable, "-c", bot]) as engine:
        assert engine.play(tzaar.Board(), clock=tzaar.Clock(5, 1)) == "a5-a4"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("./missing", "cannot start"),
        ("echo hello", "wrote .hello"),
        ([sys.executable, "-c", ""], "ended"),
    ],
    ids=["missing", "foreign", "ended"],
)
def test_a_program_that_is_no_engine_is_named(command, cause):
    with pytest.raises(tzaar.EngineError, match=cause):
        tzaar.Engine(command)


def test_python_may_exit_during_a_search():
    program = """if True:
        import math, threading, tzaar
        heard = threading.Event()
        limits = dict(time=math.inf, on_report=lambda report: heard.set())
        search = tzaar.Engine().analyze
        threading.Thread(target=search, args=[tzaar.Board()], kwargs=limits, daemon=True).start()
        heard.wait()"""
    assert run_python(program).stderr == ""
