import pickle
from pathlib import Path

import pytest
from support import SOURCE, random_game, run

import tzaar

SAMPLES = ["boardspace.sgf", "daedalus.tbs", "gogui.sgf", "golem.sgf", "scoresheet.txt"]
SAMPLES += ["frozen/games.sgf", "frozen/positions.txt", "frozen/trees.sgf", "frozen/waltz.txt"]


@pytest.mark.parametrize("name", SAMPLES)
def test_a_file_is_read_and_written_as_convert_does(name):
    path = SOURCE / "tests/record" / name
    tzaar.write_records("out.sgf", tzaar.read_records(path))
    assert Path("out.sgf").read_text() == run("tzaar", "convert", path).stdout


def test_a_tree_is_built_saved_and_walked():
    record = tzaar.Record()
    record.white = "Zoë ]\\ 王"
    first = record.root.add("a5-a4", "one\n(;two)")
    first.add("a3-a4,a1-a2")
    record.root.add("i2-h2")
    record.result = tzaar.Result("black", "resign")
    tzaar.write_records("tree.sgf", [record])
    for read in [*tzaar.read_records("tree.sgf"), pickle.loads(pickle.dumps(record))]:
        assert (read.white, read.result) == (record.white, ("black", "resign"))
        assert [node.turn for node in read.root.walk()] == [None, "a5-a4", "a3-a4,a1-a2", "i2-h2"]
        assert read.main_line()[0].comment == "one\n(;two)"
        assert read.end().board().history() == ["a5-a4", "a3-a4,a1-a2"]
    record.root.children[1].promote()
    assert ([node.turn for node in record.main_line()], record.result) == (["i2-h2"], None)
    first.remove()
    assert len(record.root.children) == 1
    with pytest.raises(tzaar.IllegalMoveError):
        record.root.add("a1-a2")


def test_a_bad_game_is_named_and_may_be_skipped():
    good = tzaar.Record(random_game()[-1]).sgf()
    text = "\n".join([good, good.replace(";W[", ";W[x", 1), good])
    with pytest.raises(tzaar.RecordError, match="game 2"):
        list(tzaar.parse_records(text))
    errors = []
    assert [record.sgf() for record in tzaar.parse_records(text, errors.append)] == [good, good]
    assert len(errors) == 1
    with pytest.raises(FileNotFoundError):
        tzaar.read_records("missing.sgf")


def test_a_save_that_would_lose_something_is_refused():
    record = tzaar.Record(random_game()[-1])
    tzaar.write_records("games.sgf", [record] * 3)
    before = Path("games.sgf").read_text()
    with pytest.raises(OSError, match="several games"):
        tzaar.write_records("games.sgf", [record])
    assert Path("games.sgf").read_text() == before


def test_a_file_is_written_back_only_whole():
    good = tzaar.Record(random_game()[-1]).sgf() + "\n"
    Path("games.sgf").write_text("# The spring cup\n" + 3 * good)
    records = list(tzaar.read_records("games.sgf"))
    with pytest.raises(OSError, match="its other games"):
        tzaar.write_records("./games.sgf", records[:2])
    tzaar.write_records("games.sgf", records)
    assert Path("games.sgf").read_text() == "# The spring cup\n" + 3 * good

    Path("games.sgf").write_text(2 * good + good.replace(";W[", ";W[x", 1))
    with pytest.raises(OSError, match="could not be read"):
        tzaar.write_records("games.sgf", tzaar.read_records("games.sgf", on_error=print))
