#!/bin/sh
# A terminal gets one live line, with the time left, in place of a line a game.
# shellcheck source=tests/match/match.sh
. "$TZAAR_SOURCE/tests/match/match.sh"

need script

TERM=xterm SHELL=/bin/sh script -qec "stty cols 40; tzaar-match -rounds 2 -seed 1 \
    -engine 'cmd=fake-engine slow newgame 0' name=a-rather-long-name -engine cmd=fake-engine" \
    /dev/null </dev/null | tr '\r' '\n' | sed "s/$(printf '\033')\[K/WIPE/" >screen
grep -Eq '^WIPEGame [1-3] of 4, [0-9]+:[0-9]{2}:[0-9]{2} left; a-rather' screen ||
    fail "no live line in: $(cat screen)"
expect_count screen '^WIPE.{40}' 0
expect_count screen 'beats' 0
expect_text screen 'Standings after 4 games'
