#!/bin/sh
# GNU Go speaks GTP but plays Go, and is told apart.
# shellcheck source=tests/match/match.sh
. "$TZAAR_SOURCE/tests/match/match.sh"

PATH=$PATH:/usr/games
need gnugo

match 1 check gnugo --mode gtp
expect_text out 'ok       protocol_version answers 2'
expect_text out 'it lacks newgame, setup'
expect_text out 'Verdict: it speaks GTP, but plays Go'
refused 1 'does not list the command newgame' -engine cmd='gnugo --mode gtp' -engine cmd=fake-engine
