import os
import random
import subprocess
import sys
from pathlib import Path

import tzaar

SOURCE = Path(__file__).parents[2]
BUILD = Path(os.environ["TZAAR_BUILD"])
STARTS = ["fixed", "random", "balanced", "tournament"]

# White wins by a1-a2, which takes Black's last Tzaar.
WIN_IN_ONE = "Zz.../....../R....../......../T......./......../2r....../....../....t w 1"


def run(*words, text="", status=0):
    done = subprocess.run(words, input=text, capture_output=True, text=True, timeout=1800)
    assert done.returncode == status, done.stdout + done.stderr
    return done


def run_python(code, text="", status=0):
    Path("program.py").write_text(code)
    return run(sys.executable, "program.py", text=text, status=status)


def random_game(start="random", seed=1):
    """Each position of a game, an action at a time, as a board of its own."""
    chooser, boards = random.Random(seed), [tzaar.Board(start, seed)]
    while actions := boards[-1].legal_actions():
        boards.append(boards[-1].after(chooser.choice(actions)))
    return boards
