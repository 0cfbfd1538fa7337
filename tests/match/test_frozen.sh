#!/bin/sh
# Match files of earlier releases still report the same, and resume with the same starts.
# shellcheck source=tests/match/match.sh
. "$TZAAR_SOURCE/tests/match/match.sh"

frozen=$TZAAR_SOURCE/tests/match/frozen

# Keys may be added, and the last digits of a figure may differ between processors.
rounded() {
    sed -E 's/,$//; s/(\.[0-9]{3})[0-9]+/\1/' "$1"
}

# expect_report NAME: a file with repeated pairs or shared names keeps its counts, and has newer
# estimates beside it.
expect_report() {
    counts='^  "(games|white_wins|repeated_games)"'
    [ "$(grep -E "$counts" report.json)" = "$(grep -E "$counts" "$frozen/$1.json")" ] ||
        fail "the counts of $1 have changed"
    newest=$frozen/$1-0.3.json
    [ -e "$newest" ] || newest=$frozen/$1.json
    rounded "$newest" >expected
    ! rounded report.json | diff expected - | grep '^<' || fail "the report of $1 has changed"
}

# holds NAME PLIES FLAG...
holds() {
    name=$1 plies=$2
    shift 2
    match 0 report -json report.json "$frozen/$name.sgf"
    expect_report "$name"

    head -n 3 "$frozen/$name.sgf" >"$name.sgf"
    match 0 "$@" -sgfout "$name.sgf" -resume
    expect_text out 'resuming after 3 games'
    starts "$frozen/$name.sgf" "$plies" >expected
    starts "$name.sgf" "$plies" >resumed
    expect_same expected resumed
}

holds league 2 -engine cmd='fake-engine crash genmove 30' name='Zoë [1]' tc=100+0.5 option.x=1 \
    -engine cmd=fake-engine st=100 timemargin=10 -engine cmd=minimal-engine arg=2 dir=. \
    -plies 2 -rounds 2
holds shard 3 -engine cmd=fake-engine -engine cmd=minimal-engine -openings "$frozen/openings.txt" \
    -plies 3 -sprt elo0=-1.5 elo1=10 beta=0.1 -seed 18446744073709551615 -shard 2/3 -rounds 9

# The book of this match is gone. Its other settings are still spelled alike.
match 0 report -json report.json "$frozen/cup.sgf"
expect_report cup
set -- -engine "cmd=fake-engine 'info score 500 depth 2 nodes 9'" name=a tc=5/100+1 restart=on \
    -engine "cmd=fake-engine 'info loss 7'" name=b tc=0+100 -engine cmd=minimal-engine name=c \
    -start balanced -plies 1 -resign movecount=2 -solve 100 -rounds 2 -sgfout cup.sgf -resume
cat "$frozen/cup.sgf" >cup.sgf
refused 1 'the first edition of the balanced book' "$@"
expect_same "$frozen/cup.sgf" cup.sgf
sed 's/-start balanced/& book=2/' "$frozen/cup.sgf" >cup.sgf
match 0 "$@"
expect_text out 'resuming after 12 games'

holds even 0 -engine cmd=fake-engine -engine cmd=minimal-engine -start balanced -rounds 3
holds shuffled 0 -engine cmd=fake-engine -engine cmd=minimal-engine -rounds 3 \
    -openings "$frozen/openings.txt" order=random start=2 -sprt elo0=0 elo1=5 model=normalized
holds rated 0 -engine cmd=tzaar name=two option.level=2 -engine cmd=tzaar name=quick nodes=20 \
    -start balanced -rounds 3

match 0 report -pool -anchor fake=1000 -json report.json "$frozen/league.sgf" "$frozen/shard.sgf" \
    "$frozen/shuffled.sgf"
expect_report pool
