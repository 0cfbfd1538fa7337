#!/bin/sh
# An engine that has played a level or a rating gets a place on tzaar's scale.
# shellcheck source=tests/match/match.sh
. "$TZAAR_SOURCE/tests/match/match.sh"

level=$(echo 'get_option rating' | tzaar --level 2 | tr -dc 0-9)
quit='cmd=fake-engine say:resign genmove 0'

# A sweep of 4 counts as 4.5 to 0.5, which is 382 Elo.
match 0 -engine "$quit" name=a -engine 'cmd=tzaar --level 2' name=two -rounds 2 \
    -sgfout two.sgf -json played.json
expect_count out "^ 1  two +$level, its own setting$" 1
expect_count out "^ 2  a +$((level - 382)) \+/- [1-9][0-9]+\*$" 1
expect_text played.json "\"rating\": $level.0,"
expect_count played.json '"fixed": true' 1
match 0 report two.sgf -json stored.json
expect_count stored.json "\"rating\": $((level - 382))\." 1

# A chain of games is enough, and an anchor moves only the pool's own ratings.
match 0 -engine "$quit" name=a -engine cmd=fake-engine name=b -rounds 2 -sgfout chain.sgf
expect_count out 'scale' 0
match 0 -engine cmd=fake-engine name=x -engine cmd=fake-engine name=y -sgfout apart.sgf
match 0 report -pool -anchor a=5 two.sgf chain.sgf apart.sgf -json pool.json
expect_count out "^ [12]  b +$level \+/- " 1
expect_count pool.json '"scale": null' 2

# Between two ratings that it has met alike, an engine stands halfway.
match 0 -engine "$quit" name=q -engine cmd=tzaar name=low option.rating=700 -rounds 2 -sgfout low.sgf
sed 's/RE\[W/RE[X/; s/RE\[B/RE[W/; s/RE\[X/RE[B/' low.sgf >won.sgf
match 0 -engine "$quit" name=q -engine cmd=tzaar name=high option.rating=900 -rounds 2 -sgfout high.sgf
match 0 report -pool won.sgf high.sgf
expect_count out '^ 2  q +800 \+/- ' 1

# unrated KEY=VALUE...: the scale does not hold for such an engine.
unrated() {
    match 0 -engine "$quit" -engine cmd=tzaar "$@"
    expect_count out 'scale' 0
}

unrated nodes=50
unrated option.level=9 nodes=50
unrated option.level=2 option.eval=handwritten
sed 's/name=high/name=low/; s/\[high\]/[low]/' high.sgf >renamed.sgf
match 0 report -pool -by-name low.sgf renamed.sgf
expect_count out 'scale' 0
