#!/usr/bin/env python3
"""A whole bot, which plays at random. protocol/guides/bots.md goes on from here."""

import random

import tzaar


def choose(board: tzaar.Board) -> tzaar.Turn:
    return random.choice(board.legal_turns())


tzaar.serve(choose)
