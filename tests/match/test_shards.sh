#!/bin/sh
# Shards share out the rounds, and their files add up to the standings of one run.
# shellcheck source=tests/match/match.sh
. "$TZAAR_SOURCE/tests/match/match.sh"

set -- -engine cmd=fake-engine -engine cmd=minimal-engine -engine cmd='minimal-engine 1' \
    -rounds 7 -seed 3 -start fixed -plies 1
match 0 "$@" -sgfout whole.sgf -json run.json
standings out >run

# From the same file, even the times agree.
match 0 report -json report.json whole.sgf
expect_same run out
expect_same run.json report.json

tzaar-match report -json /dev/stdout whole.sgf | cat >both
cat run run.json | expect_same - both

for shard in 1 2 3; do
    match 0 "$@" -shard $shard/3 -sgfout $shard.sgf
done
expect_count 2.sgf 'RO\[[25]\]' 12
expect_count 2.sgf . 12
games whole.sgf >whole
games 1.sgf 2.sgf 3.sgf >shards
expect_same whole shards

untimed() {
    sed -E 's/% +[0-9.]+$/%/' "$1"
}

untimed run >expected
: >empty.sgf
cat 3.sgf 1.sgf >joined.sgf
match 0 report 2.sgf empty.sgf joined.sgf 1.sgf
untimed out >merged
expect_same expected merged
expect_text err 'games given more than once, and counted once: 18'

match 0 report - <joined.sgf
expect_text out 'Standings after 30 games'
expect_text err 'games missing from rounds 1 to 7: 12'

refused 1 'played by -shard 1/3, not 2/3' "$@" -shard 2/3 -sgfout 1.sgf -resume
match 0 "$@" -seed 4 -rounds 1 -sgfout other.sgf
refused 1 'other.sgf: game 1 (line 1): different settings' report 1.sgf other.sgf
refused 1 'no finished game' report empty.sgf
refused 1 'missing.sgf: No such file' report 1.sgf missing.sgf
refused 2 'needs the record files' report

# A shard sees too little to stop a sequential test, so the report decides it.
match 0 -engine cmd=fake-engine -engine cmd='fake-engine say:resign genmove 0' \
    -sprt elo0=0 elo1=200 -rounds 40 -seed 1 -shard 1/2 -sgfout test.sgf
expect_count test.sgf . 40
match 0 report test.sgf
expect_text out 'H1 accepted'
