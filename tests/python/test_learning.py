import pickle
import re
import sys

import numpy as np
import pytest
from support import SOURCE, random_game, run, run_python

import tzaar
from tzaar import learning

BOARDS = random_game("tournament", 4)[::5]


def test_masks_and_observations_show_the_board():
    for board in BOARDS:
        assert set(np.flatnonzero(learning.mask(board))) == {
            a.number for a in board.legal_actions()
        }
        expected = np.zeros(learning.OBSERVATION_SHAPE, np.int8)
        for point in tzaar.POINTS:
            x = "abcdefghi".index(point[0])
            y = int(point[1]) - 1 + max(0, x - 4)
            expected[6 + ["place", "opening", "first", "second"].index(board.phase), x, y] = 1
            if stack := board.stacks().get(point):
                plane = ["tzaar", "tzarra", "tott"].index(stack.type)
                expected[plane + 3 * (stack.colour != board.mover), x, y] = stack.height
        assert (learning.observation(board) == expected).all()


def test_the_twelve_symmetries_agree_on_boards_and_arrays():
    observations, masks = learning.observe(BOARDS)
    for symmetry in tzaar.SYMMETRIES:
        images = learning.observe(board.transformed(symmetry) for board in BOARDS)
        assert (learning.transform_observation(observations, symmetry) == images[0]).all()
        assert (learning.transform_policy(masks, symmetry) == images[1]).all()
    assert len({str(BOARDS[-1].transformed(symmetry)) for symmetry in tzaar.SYMMETRIES}) == 12


def test_a_batch_steps_as_its_boards_would_and_starts_again():
    batch, generator, ended = learning.Batch(5, seed=1), np.random.default_rng(1), 0
    for _ in range(120):
        boards = [batch.board(i) for i in range(len(batch))]
        observations, masks = learning.observe(boards)
        assert (batch.observations == observations).all()
        assert (batch.masks == masks).all()
        assert batch.movers.tolist() == [board.mover == "black" for board in boards]
        actions = learning.random_actions(batch.masks, generator)
        for i, reward in enumerate(batch.step(actions)):
            after = boards[i].after(actions[i])
            assert reward == {None: 0, boards[i].mover: 1}.get(after.winner, -1)
            assert batch.board(i).history() == ([] if reward else after.history())
            ended += abs(reward)
    assert ended >= 5
    assert (pickle.loads(pickle.dumps(batch)).masks == batch.masks).all()


def test_a_bad_step_plays_nothing():
    batch, legal = learning.Batch(2, "fixed"), tzaar.Action("a5-a4").number
    for actions in [[legal, 1140], [legal, legal + 2**16], [legal], [legal, 0.5], None]:
        with pytest.raises((ValueError, TypeError)):
            batch.step(actions)
    assert batch.board(0) == tzaar.Board()


def test_only_learning_needs_numpy():
    program = "import sys\nsys.modules['numpy'] = None\nimport tzaar\nprint(tzaar.Board().mover)\n"
    done = run_python(program + "import tzaar.learning", status=1)
    assert done.stdout == "white\n"
    assert "needs NumPy" in done.stderr


def test_the_example_learns_to_beat_level_1():
    said = run(sys.executable, SOURCE / "examples/python/learn.py").stdout
    assert int(re.search(r"won (\d+) of 100", said)[1]) >= 60
