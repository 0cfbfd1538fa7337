"""Measures the review, for `scripts/bench review`.

Usage: measure.py BUILD FOLDER [GAMES [NODES]]

The games are kept in FOLDER, and their names say nothing of the players' strength.
"""

import json
import statistics
import subprocess
import sys
from pathlib import Path

build, folder = Path(sys.argv[1]), Path(sys.argv[2])
games, nodes = (sys.argv[3:] + ["20", "1000"][len(sys.argv) - 3 :])[:2]
ENGINE = f"cmd={build}/tzaar"
PLAYERS = {
    "random": [f"cmd={build}/examples/minimal-engine"],
    "full": [ENGINE, "option.nodes=50000"],
    **{f"L{level}": [ENGINE, f"option.level={level}"] for level in range(1, 10)},
}
marks = []


def run(*command, **keys):
    return subprocess.run(command, check=True, capture_output=True, text=True, **keys).stdout


def reviews(one, other, start, rounds, *flags):
    path = folder / f"{one}-{other}-{start}.sgf"
    for seed in range(0 if path.exists() else rounds):
        engines = []
        for name, player, side in (one, one, 0), (other + "'", other, 1):
            seeded = [] if player == "random" else [f"option.seed={2 * seed + side}"]
            engines += ["-engine", f"name={name}", *PLAYERS[player], *seeded]
        run(build / "tzaar-match", *engines, "-start", start, "-seed", str(seed), "-sgfout",
            path.with_suffix(".one"))
        with path.open("a") as file:
            file.write(path.with_suffix(".one").read_text())
        path.with_suffix(".one").unlink()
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


def weak_losers():
    print("Losses in which the loser is shown a mistake, as White and as Black")
    for player, rival in ("random", "L5"), ("L1", "L1"), ("L1", "L7"), ("L3", "L3"), ("L3", "L7"):
        for start in "fixed", "random", "tournament":
            shown = {"white": [], "black": []}
            found = reviews(player, rival, start, int(games) // 2)
            for game, colour, turns in sides(found, player):
                if game["result"]["winner"] != colour:
                    shown[colour].append(any(turn["mark"] for turn in turns))
            counts = [f"{sum(side)} of {len(side)}" for side in shown.values()]
            print(f"  {player:6} against {rival}, {start:10}  {counts[0]:9} {counts[1]}")


def full_engine():
    print("Turns of the full engine that are marked")
    for rival, flags in ("L3", []), ("L8", []), ("full", []), ("full", ["--rating", "best"]):
        found = reviews("full", rival, "random", int(games) // 4, *flags)
        turns = [turn for _, _, own in sides(found, "full") for turn in own]
        marked = sum(turn["mark"] is not None for turn in turns)
        print(f"  against {rival:4} {' '.join(flags):13}  {marked} of {len(turns)}")


def estimates():
    print("Level, its rating, the mean and deviation of its estimate, and its accuracy")
    for level in 1, 2, 3, 4, 5, 6, 7, 8:
        player = f"L{level}"
        found = reviews(player, player, "random", int(games) // 4)
        own = [game["sides"][colour] for game, colour, _ in sides(found, player)]
        ratings = [side["rating"] for side in own]
        true = run(build / "tzaar", "--level", str(level), input="get_option rating\n").split()[1]
        print(f"  {level}  {true:>4}  {statistics.mean(ratings):4.0f} +- "
              f"{statistics.stdev(ratings):3.0f}  {statistics.mean(s['accuracy'] for s in own):.0f}%")


weak_losers()
full_engine()
estimates()
print(f"Positional: {sum(turn['kind'] == 'positional' for turn in marks)} of {len(marks)} marks")
