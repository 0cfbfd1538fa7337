"""The ways to install that compile the library again, for `scripts/check-python --installs`. The
other tests run on a wheel that was built from the source archive."""

import os
import sys
from pathlib import Path

import pytest
from support import SOURCE, run

import tzaar

PROGRAM = "import tzaar; print(tzaar.__file__, tzaar.Engine().play(tzaar.Board(), nodes=500))"


@pytest.mark.parametrize("way", ["archive", "git"])
def test_it_installs_alone_in_a_bare_environment(way):
    [archive] = Path(os.environ["TZAAR_DIST"]).glob("tzaar-*.tar.gz")
    source = archive if way == "archive" else f"git+{SOURCE.as_uri()}#subdirectory=src/python"
    run(sys.executable, "-m", "venv", "bare")
    run("bare/bin/pip", "install", source)
    path, turn = run("bare/bin/python", "-c", PROGRAM).stdout.split()
    assert Path(path).is_relative_to(Path("bare").resolve())
    assert turn == tzaar.Engine().play(tzaar.Board(), nodes=500)
