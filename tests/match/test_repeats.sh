#!/bin/sh
# A repeated pair of games is no new sample, and a match that only repeats itself ends.
# shellcheck source=tests/match/match.sh
. "$TZAAR_SOURCE/tests/match/match.sh"

set -- -engine cmd=fake-engine name=a -engine cmd='fake-engine say:resign genmove 0' name=b -seed 1

# estimates: the lines of a report that hold no count of games.
estimates() {
    grep -E '^(  Elo|SPRT)' out
    sed -n 's/.*; pairs won/pairs won/p' out
    sed -En 's/^ [12]  (. +[-+.0-9]+ +[.0-9]+).*/\1/p' out
}

match 1 "$@" -start fixed -sprt elo0=0 elo1=100 -concurrency 2 -sgfout fixed.sgf -json fixed.json
expect_text err 'the match only repeats itself'
expect_count err -resume 0
expect_text out 'undecided'
expect_text fixed.json '"repeated_pairs": 2'
[ "$(grep -c . fixed.sgf)" -le 46 ] || fail "it went on for $(grep -c . fixed.sgf) games"

# Five openings tell as much in twenty rounds as in five, in whatever order their games come.
match 0 "$@" -rounds 5 -sgfout five.sgf
grep 'PW\[b' five.sgf | tzaar convert - --to position >five.txt
for rounds in 5 20; do
    match 0 "$@" -openings five.txt -rounds $rounds -sprt elo0=0 elo1=100 -sgfout $rounds.sgf
    estimates >match-$rounds
    sort $rounds.sgf | match 0 report -pool -
    estimates >pool-$rounds
done
expect_text out 'Repeats: 30 of the games, and 15 of the pairs'
expect_text match-20 'pairs won 5, split 0, lost 0'
expect_same match-5 match-20
expect_same pool-5 pool-20

# A file is played through, though it begins with repeats.
{ yes "$(head -n 1 five.txt)" | head -n 30 && tail -n 4 five.txt; } >late.txt
match 0 "$@" -openings late.txt -rounds 34
expect_text out 'pairs won 5, split 0, lost 0'

# The count is exact among thousands of games.
match 0 "$@" -rounds 1500 -sgfout many.sgf
sed 's/UW\[/&1/' many.sgf | match 0 report -pool many.sgf -
expect_text out 'Repeats: 3000 of the games, and 1500 of the pairs'
