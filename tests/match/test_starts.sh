#!/bin/sh
# The built-in book, the order of openings, and the making of books.
# shellcheck source=tests/match/match.sh
. "$TZAAR_SOURCE/tests/match/match.sh"

quit='cmd=fake-engine say:resign genmove 0'

# played FLAG...: the starts of those rounds, in order.
played() {
    rm -f games.sgf
    match 0 -engine "$quit" -engine "$quit" -sgfout games.sgf "$@"
    awk 'NR % 2' games.sgf | tzaar convert - --to position
}

played -start balanced -seed 1 -rounds 7 >seven
[ "$(sort -u seven | wc -l)" = 7 ] || fail "the book repeats itself"
match 0 -engine "$quit" -engine "$quit" -sgfout games.sgf -start balanced -rounds 8 -resume
refused 1 '"-start balanced"' -engine "$quit" -engine "$quit" -sgfout games.sgf -rounds 8 -resume
played -start balanced -seed 2 -rounds 7 | cmp -s - seven && fail "the seed chooses nothing"

played -openings seven start=6 -rounds 3 >got
{ tail -n 2 seven && head -n 1 seven; } | expect_same - got
played -openings order=random file=seven format=epd -seed 5 -rounds 7 >shuffled
cmp -s shuffled seven && fail "order=random keeps the order"
[ "$(sort shuffled)" = "$(sort seven)" ] || fail "order=random leaves an opening out"
refused 1 '"order=random"' -engine "$quit" -engine "$quit" -sgfout games.sgf -openings seven -rounds 7 -resume
played -openings seven order=random start=3 -seed 5 -rounds 5 >got
tail -n 5 shuffled | expect_same - got

# A book holds the rounds' own starts, with the engine's true scores, and is a file of openings.
set -- book -engine cmd='tzaar --hash 1' nodes=30 -margin 150 -seed 3 -plies 4
match 0 "$@" -count 4
mv out book
expect_count book ' # round [0-9]+, score -?([0-9]{1,2}|1[0-4][0-9]|150)$' 4
tail -n 1 book | sed 's/# round//; s/, score//' | {
    read -r board side phase round score
    [ "$(played -seed 3 -plies 4 -rounds "$round" | tail -n 1)" = "$board $side $phase" ] ||
        fail "the book's round $round is not a match's"
    printf 'setup %s\ngenmove %s\nsearch_info\n' "$board $side $phase" "$side" | tzaar --hash 1 --nodes 30 >said
    expect_text said " score $score "
}
played -openings book -rounds 4 >got
sed -n 's/ # round.*//p' book | expect_same - got
match 0 "$@" -count 2 -from "$(sed -n '4s/.*round \([0-9]*\).*/\1/p' book)"
tail -n 2 book | expect_same - out

# Every engine must agree, and a search that finds nothing ends.
even="cmd=fake-engine 'info score -25'"
match 0 book -engine "$even" -engine "$even" -openings seven -count 7
expect_count out 'score -25$' 7
match 1 book -engine "$even" -engine "cmd=fake-engine 'info score 26'" -openings seven
expect_text err 'stopped with 0 of 1000 starts'
match 1 book -engine "$even" -openings seven -count 8
expect_text err 'stopped with 7 of 8 starts'
match 1 book -engine "$even crash genmove 2" -seed 1
expect_text err 'round 2: fake was ended by signal 9'
refused 1 'fake does not list search_info' book -engine cmd=fake-engine
refused 2 'needs -engine' book -count 5
refused 2 '-from needs the -seed' book -engine "$even" -from 5
