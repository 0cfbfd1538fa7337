"""Runs the manual's code, in order. A block that starts with a file's name is saved as that."""

import re
import textwrap
from pathlib import Path

import pytest
from support import SOURCE, run, run_python


@pytest.mark.parametrize("page", ["protocol/guides/bots.md", "src/python/README.md"])
def test_the_code_runs(page):
    blocks = re.findall(r"^```(python|sh)\n(.*?)^```$", (SOURCE / page).read_text(), re.M | re.S)
    assert blocks
    for language, code in blocks:
        if name := re.match(r"# (\w+\.py)\n", code):
            Path(name[1]).write_text(code)
        elif language == "sh":
            assert "Forfeits of" not in run("sh", "-ec", code).stdout
        else:
            run_python(code)


def test_the_readmes_bot_plays():
    [code] = re.findall(r"^    import .*\n.*", (SOURCE / "README").read_text(), re.M)
    Path("bot.py").write_text(textwrap.dedent(code))
    run("tzaar-match", "check", "python3", "bot.py")
