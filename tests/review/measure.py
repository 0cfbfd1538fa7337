"""Measures the review, for `scripts/bench review`.

Usage: measure.py BUILD FOLDER [GAMES [NODES]]

The games are kept in FOLDER. As on the board, the review must estimate the strength of the player
who is measured, and is told that of a different opponent.
"""

import json
import statistics
import subprocess
import sys
from pathlib import Path

build, folder = Path(sys.argv[1]), Path(sys.argv[2])
games = int(sys.argv[3]) if len(sys.argv) > 3 else 20
nodes = sys.argv[4] if len(sys.argv) > 4 else "500"
STARTS = "fixed", "random", "balanced", "tournament"
ENGINE = [f"cmd={build}/tzaar", "option.hash=2"]
PLAYERS = {
    "random": [f"cmd={build}/examples/minimal-engine"],
    "full": [*ENGINE, "option.nodes=25000"],
    "other": [*ENGINE, "option.nodes=24000"],  # so that the two games of a pair differ
    **{f"L{level}": [*ENGINE, f"option.level={level}"] for level in range(1, 10)},
}
marks = []


def run(*command, **keys):
    return subprocess.run(command, check=True, capture_output=True, text=True, **keys).stdout


def rating_of(player):
    return int(run(build / "tzaar", "--level", player[1:], input="get_option rating\n").split()[1])


def play_pair(player, rival, start, seed):
    """Two games with colours swapped. A match of its own lets the engines' seeds vary."""
    engines = []
    for side, name in enumerate((player, rival + "'")):
        seeded = [] if name == "random" else [f"option.seed={2 * seed + side}"]
        engines += ["-engine", f"name={name}", *PLAYERS[name.rstrip("'")], *seeded]
    path = folder / "pair.sgf"
    path.unlink(missing_ok=True)
    run(build / "tzaar-match", *engines, "-start", start, "-seed", str(seed), "-sgfout", path)
    return path.read_text()


def reviews(player, rival, start, count, *flags):
    path = folder / f"{player}-{rival}-{start}.sgf"
    if not path.exists():
        text = "".join(play_pair(player, rival, start, seed) for seed in range(count // 2))
        if player.startswith("L"):
            text = text.replace(f" rating {rating_of(player)}]", "]")
        path.write_text(text)
    text = run(build / "tzaar", "review", "--json", "--game", "all", "--nodes", nodes, path, *flags)
    path.with_suffix(".json").write_text(text)
    found = json.loads(text)["games"]
    marks.extend(turn for game in found for turn in game["turns"] if turn["mark"])
    return found


def sides(found, player):
    """Each side that the player had, with its turns after placing."""
    for game in found:
        for colour in "white", "black":
            if game[colour].rstrip("'") == player:
                turns = [t for t in game["turns"] if t["colour"] == colour]
                yield game, colour, [t for t in turns if t["stage"] != "placing"]


def share(truths):
    return f"{sum(truths)} of {len(truths)}"


def weak_losers():
    print("Losses in which a turn of the loser's is marked, as White and as Black")
    shown = []
    for player, rival in ("random", "L5"), ("L1", "L1"), ("L1", "L7"), ("L3", "L3"), ("L3", "L7"):
        for start in STARTS:
            for game, colour, turns in sides(reviews(player, rival, start, games), player):
                if game["result"]["winner"] != colour:
                    keys = f"{player} against {rival}", start, "all"
                    shown.append((keys, colour, any(turn["mark"] for turn in turns)))
    for key in dict.fromkeys(keys[i] for i in range(3) for keys, _, _ in shown):
        white, black = (
            share([marked for keys, side, marked in shown if key in keys and side == colour])
            for colour in ("white", "black")
        )
        print(f"  {key:18} {white:11} {black}")


def full_engine():
    """The engine and the review both get about a tenth of their default time."""
    print("Turns of the full engine that are marked")
    for rival, flags in ("L3", []), ("other", []), ("other", ["--rating", "best"]):
        found = reviews("full", rival, "balanced", games // 2, "--nodes", "5000", *flags)
        own = [*sides(found, "full"), *sides(found, "other")]
        marked = [turn["mark"] is not None for _, _, turns in own for turn in turns]
        print(f"  against {rival:5} {' '.join(flags):13}  {share(marked)}")


def brier_score(found):
    return statistics.mean(
        (turn["before"]["winrate"] - (game["result"]["winner"] == turn["colour"])) ** 2
        for game in found
        for turn in game["turns"]
    )


def estimates():
    print("Level  Rating  Estimate of one game  Accuracy  Turns marked  Brier score of the chances")
    for player in (f"L{level}" for level in range(1, 9)):
        found = reviews(player, player, "balanced", games)
        own = list(sides(found, player))
        ratings = [game["sides"][colour]["rating"] for game, colour, _ in own]
        accuracy = statistics.mean(game["sides"][colour]["accuracy"] for game, colour, _ in own)
        marked = statistics.mean(turn["mark"] is not None for _, _, turns in own for turn in turns)
        print(
            f"{player[1:]:>5}  {rating_of(player):6}  {statistics.mean(ratings):13.0f} +- "
            f"{statistics.stdev(ratings):3.0f}  {accuracy:7.0f}%  {marked:12.0%}  "
            f"{brier_score(found):.3f}"
        )


weak_losers()
full_engine()
estimates()
print(f"Marks that are positional: {share([turn['kind'] == 'positional' for turn in marks])}")
