#!/bin/sh
# The page of -html, in Chromium.
# shellcheck source=tests/match/match.sh
. "$TZAAR_SOURCE/tests/match/match.sh"

need node

# This match stands still after two games, until it is interrupted.
tzaar-match -engine 'cmd=fake-engine hang newgame 3' -engine cmd=fake-engine -rounds 5 \
    -html live.html >live.out &
running=$!
await test -s live.html

quit='cmd=fake-engine say:resign genmove 0'
match 0 -engine "cmd=fake-engine 'info score 70 depth 3 nodes 1234'" name='</script><img src=x onerror=alert(1)>' \
    -engine "cmd=fake-engine 'info loss 4' 'say:<b>x' genmove 20" name='<!--<script>{{script}} Weiß' \
    -event '<i>Cup</i> & co' -sprt elo0=0 elo1=5 -rounds 3 -seed 1 -sgfout duel.sgf -json duel.json -html duel.html
: >token
match 0 -engine "$quit" name=a -engine 'cmd=fake-engine refuse setup 1 token' name=b -seed 2 \
    -rounds 300 -sprt elo0=0 elo1=0.1 -sgfout long.sgf
match 0 report -html long.html long.sgf
match 0 report -pool -anchor b=1000 -html pool.html -json pool.json long.sgf duel.sgf
for games in 40 300; do
    head -n "$games" long.sgf >part.sgf
    match 0 report -html "first-$games.html" part.sgf
done
sed 3d duel.sgf >part.sgf
match 0 report -html gap.html part.sgf
match 0 -engine cmd=tzaar name=tzaar-development-level-1 option.level=1 \
    -engine cmd=tzaar name=tzaar-development-nodes-1 nodes=1 -rounds 2 -json scale.json -html scale.html
tzaar convert duel.sgf --to position >ends.txt

node "$TZAAR_SOURCE/tests/match/page.mjs"
stop INT 130
expect_text live.html '"state":"cut short"'
