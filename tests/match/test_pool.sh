#!/bin/sh
# report rates the engines of any matches together, and judges games by other bounds.
# shellcheck source=tests/match/match.sh
. "$TZAAR_SOURCE/tests/match/match.sh"

quit='cmd=fake-engine say:resign genmove 0'
match 0 -engine cmd=fake-engine name=a -engine "$quit" name=b -rounds 2 -seed 1 -sgfout ab.sgf
match 0 -engine "$quit" name=b -engine "$quit" name=c=3 -rounds 3 -start fixed -plies 2 -sgfout bc.sgf
refused 1 'report -pool rates different matches together' report ab.sgf bc.sgf

# A sweep of 4 counts as 4.5 to 0.5, which is 381.7 Elo.
match 0 report -pool ab.sgf bc.sgf ab.sgf -json pool.json
expect_text out 'Standings after 10 games (pooled, with a mean rating of 0'
expect_count out '^ 1  a +\+254\.5 +[0-9.]+ +4 +4 +0 ' 1
expect_text out 'b against c=3: 3-3; pairs won 0, split 3, lost 0'
expect_text err 'games given more than once, and counted once: 4'
expect_count out 'rated apart' 0
expect_text pool.json '"seed": null'
match 0 report -pool -anchor c=3 ab.sgf bc.sgf
expect_count out '^ 3  c=3 +\+0\.0 +0\.0 ' 1
match 0 report --pool --anchor=c=3=1500 ab.sgf bc.sgf
expect_count out '^ 1  a +\+1881\.7 +[1-9]' 1
refused 1 'no engine of that name' report -pool -anchor d ab.sgf
refused 2 'within 100000 of 0' report -pool -anchor a=100001 ab.sgf
refused 2 'expected NAME or NAME=RATING' report -pool -anchor a=high ab.sgf
refused 2 '-anchor needs -pool' report -anchor a ab.sgf

# A match that is played again has pairs of its own, however they are mixed.
match 0 -engine cmd=fake-engine name=a -engine "$quit" name=b -rounds 2 -seed 1 -sgfout again.sgf
sed 's/UW\[/&1/' again.sgf | sort - ab.sgf >mixed.sgf
match 0 report -pool mixed.sgf
expect_text out 'a against b: 8-0; pairs won 2, split 0, lost 0'
expect_text out 'Repeats: 4 of the games, and 2 of the pairs'

# Two engines that took each other's default names stay apart, on the page too.
match 0 -engine cmd=fake-engine -engine "$quit" -rounds 2 -sgfout one.sgf
match 0 -engine "$quit" -engine cmd=fake-engine -rounds 2 -sgfout swapped.sgf
match 0 report -pool one.sgf swapped.sgf -json apart.json -html apart.html
expect_text out 'fake against fake-2: 4-0'
expect_text out 'fake (2) against fake-2 (2): 0-4'
expect_text out '  fake-2 (2) is cmd=fake-engine'
expect_count apart.json '"command": "cmd=fake-engine",' 2
expect_text apart.html '"white":"fake (2)"'
match 0 report -pool -by-name one.sgf swapped.sgf
expect_text out 'fake against fake-2: 4-4'

# engines COUNT KEY=VALUE...: the pool has so many, after a match in which `a` had these keys.
engines() {
    count=$1
    shift
    rm -f more.sgf
    match 0 -each option.x=1 option.y=2 -engine "$quit" name=b -engine cmd=fake-engine name=a "$@" \
        -sgfout more.sgf
    touch all.sgf
    match 0 report -pool all.sgf more.sgf
    expect_count out '%  ' "$count"
    [ -s all.sgf ] || cp more.sgf all.sgf
}

engines 2
engines 2 option.x=1 option.seed=5
engines 2 -each tc=100
engines 3 option.x=3
engines 3 dir=.
engines 3 args='chatter name 1'
engines 3 tc=100

match 0 -engine cmd=fake-engine name=x -engine cmd=fake-engine name=y -sgfout xy.sgf
match 0 report -pool xy.sgf ab.sgf bc.sgf
expect_count out '^ [45]  [xy] +- +- ' 2
expect_text out 'no chain of games links'
match 0 report -pool -anchor x xy.sgf ab.sgf bc.sgf
expect_count out '^ [345]  [abc=3]+ +- +- ' 3

match 0 -engine cmd=fake-engine -engine "$quit" -sprt elo0=0 elo1=1 -rounds 20 -sgfout test.sgf
expect_text out 'undecided'
match 0 report -sprt elo0=0 elo1=200 test.sgf
expect_count out '^SPRT of Elo 0 \(H0\) against 200 \(H1\).*H1 accepted' 1
match 0 report test.sgf --sprt elo0=-5 elo1=5 alpha=0.01 model=normalized -json test.json
expect_count out '^SPRT of nElo -5 .*\(-2.99, 4.55\), undecided' 1
expect_text test.json '"model": "normalized"'
refused 1 'exactly two engines, and these games have 3' report -pool -sprt elo0=0 elo1=5 ab.sgf bc.sgf
refused 2 '-sprt: needs elo0 below elo1' report -sprt elo0=5 test.sgf
