#!/bin/sh
# The example for GNU parallel plays the games of one run, and goes on where it stopped.
# shellcheck source=tests/match/match.sh
. "$TZAAR_SOURCE/tests/match/match.sh"

need parallel
export PARALLEL_HOME="$scratch/parallel"

set -- -engine cmd='minimal-engine 1' name="it's one" -engine cmd=fake-engine -seed 5
"$TZAAR_SOURCE/examples/parallel-match.sh" 3 'the shards' "$@" -rounds 2 >report
expect_text report 'Standings after 4 games'
"$TZAAR_SOURCE/examples/parallel-match.sh" 3 'the shards' "$@" -rounds 5 >report
expect_text report 'Standings after 10 games'

match 0 "$@" -rounds 5 -sgfout whole.sgf
games whole.sgf >whole
games 'the shards'/*.sgf >shards
expect_same whole shards
expect_text report "$(grep ' against ' out)"

"$TZAAR_SOURCE/examples/parallel-match.sh" 2 failed "$@" -rounds 2 -engine cmd=./missing 2>err &&
    fail "the shards failed, but the example did not"
expect_text err 'cannot run ./missing'
