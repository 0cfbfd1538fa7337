#!/bin/sh
# Records hold each turn's time and search, and games may end early by scores or by proof.
# shellcheck source=tests/match/match.sh
. "$TZAAR_SOURCE/tests/match/match.sh"

# duel INFO INFO FLAG...: one round of engines that always say so of their searches.
duel() {
    one=$1 other=$2
    shift 2
    rm -f games.sgf
    match 0 -engine cmd="fake-engine $one" name=a -engine cmd="fake-engine $other" name=b \
        -seed 1 -sgfout games.sgf "$@"
}

time='UT\[[0-9.]+\]'
duel "'info move a1-a2 order 0 depth 4 colour red score -12.4 nodes 99 pv score 5'" '' -plies 2
expect_count games.sgf "PW\[a\].* w 1\];W\[[^]]*\];B\[[^]]*\];W\[[^]]*\]${time}SI\[score -12 depth 4 nodes 99\];B\[[^]]*\]$time;" 1
tzaar convert games.sgf | expect_same games.sgf -

# An engine that is slow to say, or will not, loses nothing by it.
echo "$WON" >won.txt
echo 'ZtRzT/rTtRzZ/TrZtRz./......../......../......../......./....../..... w 1' >short.txt
duel "'info win 1' slow search_info 0" "'info loss 2' refuse search_info 0" -each tc=1000 \
    -openings short.txt -log log
expect_count games.sgf 'RE\[.\+no_.*SI\[win 1\]' 2
expect_count games.sgf 'SI.loss' 0
expect_count log ' > protocol_version' 2
# Its clock has lost just the time of its turn.
used=$(sed -n '1s/[^;]*;[^;]*;W[^;]*UT\[\([0-9.]*\).*/\1/p' games.sgf)
left=$(sed -n 's/.* a#1 > time_left white \(.*\) 0/\1/p' log | sed -n 2p)
[ "$(awk "BEGIN { printf \"%.6f\", $used + $left }")" = 1000.000000 ] || fail "$used + $left is not 1000"
grep -A 1 -m 1 ' a#1 < = [a-i][1-9]-' log | grep -q ' a#1 > search_info' || fail "no search_info after the turn"

# A fault in search_info is one like any other, but cannot undo a game that is over.
duel "'info win 1' crash search_info 1" ''
expect_text out 'Forfeits of a: 2 crash'
duel "'info win 1' crash search_info 1" '' -openings won.txt
expect_count games.sgf 'RE\[W\+no_' 2

# adjudicated COUNT TURNS: in so many games a wins by scores, after so many turns.
adjudicated() {
    expect_count games.sgf 'adjudicat' "$1"
    expect_count games.sgf "(PW\[a.*RE\[W|PB\[a.*RE\[B)\+adjudication\]C\[adjudicated by .* scores\].* w 1\](;[^;]*){$2}\$" "$1"
}

sure="'info score 500'" doomed="'info score -500'" hopeful="'info score -499'"
duel "$sure" "$doomed"
adjudicated 0 0
duel "$sure" "$doomed" -resign movecount=2 score=500
adjudicated 2 4
expect_text out 'Forfeits: none'
expect_text out 'Adjudicated: 2 of the games'
match 0 report games.sgf
expect_text out 'Adjudicated: 2 of the games'
duel "'info win 9'" "'info loss 8'" -resign
adjudicated 2 6
duel "$sure" "$hopeful" -resign score=500
adjudicated 0 0
duel "$doomed" "$doomed" -resign
adjudicated 0 0
duel '' "$doomed" -resign
adjudicated 0 0
expect_text err 'a does not list search_info'
duel '' "$doomed" -resign twosided=false
adjudicated 2 5,6

# What the arbiter proves is so: the engine's own solver agrees about each last position.
duel '' '' -solve 300 -rounds 3 -concurrency 2
expect_count games.sgf "\+adjudication\]C\[adjudicated by the arbiter's proof\]" 6
for game in 1 2 3 4 5 6; do
    verdict=$(printf 'loadsgf games.sgf game %s\nsolve\n' $game | tzaar --hash 1 | awk '/^=/ { printf "%s", $2 }')
    case $verdict in
    whitewin | blackloss) winner=W ;;
    whiteloss | blackwin) winner=B ;;
    *) fail "game $game is not proved: $verdict" ;;
    esac
    sed -n ${game}p games.sgf | grep -q "RE.$winner+" || fail "game $game went to the loser"
done
