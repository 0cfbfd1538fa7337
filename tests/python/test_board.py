"""tests/library/test_board.c checks the C board against the plain rules."""

import copy
import json
import pickle
import threading
from xml.etree import ElementTree

import pytest
from support import STARTS, WIN_IN_ONE, random_game

import tzaar


@pytest.mark.parametrize("start", STARTS)
def test_seeded_games_agree_with_the_protocol(start):
    with tzaar.Engine("tzaar") as engine:
        engine.send(f"newgame {start} {5 if start in ('random', 'balanced') else ''}")
        before = None
        for board in random_game(start, 5):
            if before:
                engine.send(f"play {before.mover} {board.copy().pop()}")
            before, state = board, json.loads(engine.send("state"))
            assert (str(board), board.mover) == (state["position"], state["mover"])
            assert board.legal_actions() == state["actions"]
            assert board.legal_turns() == engine.send("legal_turns").split()
            assert board.history() == state["history"]
            assert {at: stack._asdict() for at, stack in board.stacks().items()} == state["stacks"]
            assert board.count("black", "tzarra") == state["black"]["showing"]["tzarra"]
            assert (board.result and board.result._asdict()) == state["result"]
            assert board.is_over() or board.phase == state["phase"]


def test_each_legal_turn_leaves_another_position():
    board = tzaar.Board("random", 7).after("b5-a4")
    assert len({str(board.after(turn)) for turn in board.legal_turns()}) == 8082
    assert len(board.legal_turns()) == 8082


def test_pop_takes_back_what_was_pushed():
    board = tzaar.Board()
    for move in ["A5xA4", tzaar.Action("a3-a4").number, "a1-a2"]:
        board.push(move)
    assert board.history() == ["a5-a4", "a3-a4,a1-a2"]
    assert [board.pop(), board.pop(), board.pop()] == ["a1-a2", "a3-a4", "a5-a4"]
    assert (board, board.key) == (tzaar.Board(), tzaar.Board().key)
    with pytest.raises(IndexError):
        board.pop()


def test_copies_have_the_game_and_are_independent():
    board = random_game()[20]
    text = str(board)
    for other in [copy.copy(board), copy.deepcopy(board), pickle.loads(pickle.dumps(board))]:
        assert (other, other.history()) == (board, board.history())
        other.pop()
        assert other == random_game()[19]
        assert str(board) == text


def test_actions_and_turns_know_their_parts():
    first, second = tzaar.Turn("C3xD4 pass").actions
    assert (first.source, first.target, first.placed) == ("c3", "d4", None)
    assert (second.source, second.target, second.number) == (None, None, 1140)
    assert (tzaar.Action("r@a2").placed, tzaar.Action("R@a2").number) == ("tzarra", 1021)
    assert list(range(1141))[first] == first.number
    assert pickle.loads(pickle.dumps(tzaar.Turn(first, second))).actions == (first, second)


def test_a_notebook_draws_it():
    assert ElementTree.fromstring(tzaar.Board(WIN_IN_ONE)._repr_svg_()).tag.endswith("svg")
    assert tzaar.Board().svg("a5-a4") != tzaar.Board().svg()


def test_a_refusal_names_the_cause_and_changes_nothing():
    board = tzaar.Board().after("a5-a4")
    with pytest.raises(tzaar.IllegalMoveError, match="b1 is white"):
        board.push("a3-a4,b1-b2")
    assert board.history() == ["a5-a4"]
    assert not board.is_legal("pass")
    with pytest.raises(tzaar.IllegalMoveError, match="game is over"):
        tzaar.Board(WIN_IN_ONE).after("a1-a2").push("pass")


def test_threads_may_fight_over_one_board():
    board = tzaar.Board("random", 1)

    def meddle():
        for _ in range(2000):
            try:
                board.push(board.legal_actions()[0])
            except (tzaar.IllegalMoveError, IndexError):
                board.__init__("random", 1)

    threads = [threading.Thread(target=meddle) for _ in range(3)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert tzaar.Board(str(board)) == board
