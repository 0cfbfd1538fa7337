"""`tzaar analyze`, as a script reads it. tests/programs/test_analyze.sh has its faults."""

import io
import json

import pandas
import pytest
from support import SOURCE, random_game, run

import tzaar

TREES = SOURCE / "tests/record/frozen/trees.sgf"


def analyze(*words, text=""):
    printed = run("tzaar", "analyze", "--nodes", "200", *words, text=text).stdout
    return printed, [json.loads(line) for line in printed.splitlines()]


def test_it_gives_every_position_of_a_tree_in_order():
    expected = []
    for game, record in enumerate(tzaar.read_records(TREES), 1):
        main = [record.root, *record.main_line()]
        for node in record.root.walk():
            winner = record.result.winner if record.result and node in main else None
            played = node.next and node.next.turn
            expected.append([game, str(node.board()), node not in main, played, winner])
    printed, _ = analyze(TREES)
    table = pandas.read_json(io.StringIO(printed), lines=True)
    columns = table[["game", "position", "variation", "played", "winner"]]
    assert columns.values.tolist() == expected
    assert table.variation.any()


def test_it_agrees_with_the_commands():
    boards = random_game("tournament", 3)[59::4]
    _, rows = analyze("--visits", "-", text="\n".join(map(str, boards)))
    assert len(rows) == len(boards)
    with tzaar.Engine() as engine:
        for board, row in zip(boards, rows):
            if board.is_over() or board.phase == "place":
                assert row["visits"] is row["evaluation"] is None
                continue
            engine.send(f"setup {board}")
            assert row["evaluation"] == json.loads(engine.send("evaluate"))
            assert json.loads(engine.send("visits nodes 200")).items() <= row.items()
            [best] = engine.analyze(board, nodes=200)
            assert (row["best"], row["lines"][0]["pv"]) == (best.move, best.pv)
            assert row["winrate"] == pytest.approx(best.winrate, abs=0.0011)


def test_a_finished_position_has_its_result():
    board = random_game()[-1]
    _, [row] = analyze("-", text=str(board))
    assert (row["best"], row["lines"], row["winner"]) == (None, [], board.winner)
    assert row["winrate"] == (board.winner == board.mover)
