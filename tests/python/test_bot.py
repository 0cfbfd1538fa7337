import sys
from pathlib import Path

import pytest
from support import SOURCE, STARTS, WIN_IN_ONE, run, run_python

RANDOM_BOT = SOURCE / "examples/python/bot.py"


def converse(body, commands, parameters="board"):
    program = f"import os, tzaar\nprint('loading')\ndef choose({parameters}):\n    {body}\n"
    done = run_python(program + "tzaar.serve(choose)", "\n".join(commands))
    return done.stdout.split("\n\n")[:-1], done.stderr


@pytest.mark.parametrize("start", STARTS)
def test_it_plays_matches_from_every_start(start):
    bot = ["-engine", f"cmd={sys.executable}", f"arg={RANDOM_BOT}", "tc=600+1"]
    other = ["-engine", "cmd=tzaar", "option.level=1"]
    assert "Forfeits: none" in run("tzaar-match", *bot, *other, "-start", start).stdout


def test_it_passes_the_check():
    run("tzaar-match", "check", sys.executable, RANDOM_BOT)


def test_it_repeats_the_transcript():
    transcript = SOURCE / "protocol/transcripts/minimal.gtp"
    run(SOURCE / "scripts/transcript", transcript, sys.executable, RANDOM_BOT)


def test_what_it_prints_stays_out_of_the_protocol():
    body = "print('thinking', flush=True); os.system('echo child'); return 'a5-a4'"
    replies, printed = converse(body, ["1 genmove w", "history"])
    assert replies == ["=1 a5-a4", "= a5-a4"]
    assert printed.split() == ["loading", "thinking", "child"]


def test_an_exception_shows_its_traceback_and_the_bot_goes_on():
    replies, printed = converse("return 1 / 0", ["genmove w", "name"])
    assert replies[0].startswith("? ZeroDivisionError: division by zero")
    assert "program.py, line 4, in choose" in replies[0]
    assert replies[1] == "= program"
    assert "Traceback" in printed
    assert "return 1 / 0" in printed


def test_a_match_tells_where_the_bot_failed():
    Path("bad.py").write_text("import tzaar\ntzaar.serve(lambda board: board.nonsense)")
    bot = ["-engine", f"cmd={sys.executable}", "arg=bad.py"]
    done = run("tzaar-match", *bot, "-engine", "cmd=tzaar", "option.level=1")
    assert "bad.py, line 2" in done.stdout + done.stderr


@pytest.mark.parametrize("answer", ["None", "'a1-a2'", "[]", "-1"])
def test_a_wrong_answer_is_refused_and_plays_nothing(answer):
    replies, _ = converse(f"return {answer}", ["genmove w", "history"])
    assert replies[0].startswith("? ")
    assert replies[1] == "="


def test_it_may_answer_an_action_at_a_time_or_resign():
    commands = ["play w a5-a4", "genmove b", f"setup {WIN_IN_ONE}", "genmove w"]
    replies, _ = converse("return board.legal_actions()[-1]", commands)
    assert replies[1].endswith(",pass")
    assert replies[3] == "= a1-a2"
    assert converse("raise tzaar.Resigned", ["genmove w"])[0] == ["= resign"]


def test_it_sees_its_clock():
    body = "print(clock.left // 100, clock.increment, clock.stones); return board.legal_turns()[0]"
    commands = ["time_settings 950 0 0", "time_increment 200", "genmove w", "undo", "genmove w"]
    commands += ["time_settings 0 450 3", "genmove b", "undo", "genmove b"]
    commands += ["time_left w 250 1", "genmove w"]
    _, printed = converse(body, commands, "board, clock")
    seen = ["9.0 200.0 0", "11.0 200.0 0", "4.0 0.0 3", "4.0 0.0 2", "2.0 0.0 1"]
    assert printed.splitlines()[1:] == seen
    _, printed = converse("print(clock.left); return 'a5-a4'", ["genmove w"], "board, clock")
    assert printed.split()[1] == "inf"
