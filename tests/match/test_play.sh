#!/bin/sh
# What a match plays, what it tells its engines, and what it reports.
# shellcheck source=tests/match/match.sh
. "$TZAAR_SOURCE/tests/match/match.sh"

pair='-engine cmd=fake-engine name=a -engine cmd=minimal-engine name=b'

# play FILE FLAG...
play() {
    file=$1
    shift
    # shellcheck disable=SC2086
    match 0 $pair -sgfout "$file" "$@"
}

# distinct_starts FILE TURNS
distinct_starts() {
    starts "$1" "$2" | cut -d ' ' -f 2- | sort -u | grep -c .
}

# Both games of a round share a start, and starts vary, from round to round and from run to run.
play first.sgf -rounds 5
[ "$(distinct_starts first.sgf 0)" = 5 ] || fail "five rounds do not have five starts"
expect_count first.sgf 'PW\[a\]PB\[b\].*RO\[3\]' 1
expect_count first.sgf 'PW\[b\]PB\[a\].*RO\[3\]' 1
expect_count out '^Game [0-9]+ of 10, round [1-5]: [ab] \((White|Black)\) beats [ab] by no_' 10
expect_count out "Warning|Repeats|$(printf '[\r\033]')" 0
seed=$(sed -n 's/^Seed //p' out)
play second.sgf -rounds 5
[ "$(starts first.sgf 0)" != "$(starts second.sgf 0)" ] || fail "two runs have the same starts"

# The seed that was printed gives the same games, however many are played at once.
play again.sgf --rounds 5 --seed "$seed" --concurrency 3
[ "$(games first.sgf)" = "$(games again.sgf)" ] || fail "one seed gave different games"
tzaar convert first.sgf >converted.sgf
expect_same first.sgf converted.sgf

play fixed.sgf -rounds 3 -start fixed
expect_count fixed.sgf 'SU\[ttttT/TrrrRT/' 6
for kind in fixed tournament; do
    play "plies-$kind.sgf" -rounds 3 -start $kind -plies 3 -seed 1
    [ "$(distinct_starts "plies-$kind.sgf" 3)" = 3 ] || fail "-plies does not vary $kind starts"
    expect_count out 'Repeats' 0
    expect_text out 'Forfeits: none'
done
expect_count plies-tournament.sgf '(;[WB]\[[ZRT]@..\][^;]*){60};W\[..-..\]' 6

# The whole dialogue of a game that the first action wins. Nobody is asked to move after it, only
# listed commands are sent, and in the end both engines are asked to quit.
echo "$WON" >won.txt
play won.sgf -openings won.txt -each tc=1:40+0.5 -log log
expect_text err 'warning: b has no time commands'
expect_count log '^[0-9-]{10}T[0-9:]{8}\.[0-9]{6}Z [ab]#[12] [<>*] ' "$(grep -c '' log)"
sed -n 's/^[^ ]* a#1 > //p' log | sed 's/a1-../TURN/; s/a5-../TURN/; s/a3-../TURN/' >told
game="newgame
setup $WON
time_settings 100 0 0
time_increment 0.5"
printf '%s\n' protocol_version name list_commands "$game" 'time_left white 100 0' \
    'genmove white' "$game" 'play white TURN' quit >expected
expect_same expected told
expect_count log ' b#2 > time_' 0
expect_count log ' b#2 > quit' 1

# A clock loses the time used and gains the increment; a time per turn stays as it is.
match 0 -engine cmd=fake-engine name=a tc=1000+5000 option.x=1 -engine cmd=fake-engine name=b \
    st=900 -each option.x=2 'option.y=two words' -seed 1 -log clocks.log
expect_count clocks.log ' a#1 > time_left (white|black) 5[0-9]{3}\.[0-9]+ 0$' 2
expect_count clocks.log ' b#2 > time_settings 0 900 1$' 2
expect_count clocks.log ' b#2 > time_left (white|black) 900 1$' "$(grep -c 'b#2 > genmove' clocks.log)"
expect_count clocks.log ' (a#1 > set_option x 1|b#2 > set_option x 2)$' 2
expect_count clocks.log ' > set_option ' 4
expect_count clocks.log ' > set_option y two words$' 2

# Three engines, of which one always resigns.
set -- -engine cmd='fake-engine say:resign genmove 0' name=meek -engine cmd=fake-engine \
    -engine cmd=fake-engine -rounds 4 -seed 1 -concurrency 2
match 0 "$@" -json all.json
expect_count out '^ 1  fake +\+[0-9.]+ +\+190\.8 +[0-9.]+ +16 +12 +4 +75\.0% ' 1
expect_count out '^ 2  fake-2 +4-4 +\. +8-0$' 1
expect_count out '^ 3  meek +0-8 +0-8 +\.$' 1
expect_text out 'fake against fake-2: 4-4; pairs won 0, split 4, lost 0'
expect_count out 'nan|inf' 0
tr -d ' \n' <all.json >flat
expect_text flat '{"seed":"1","games":24,'
expect_text flat '"engine":"meek","opponent":"fake-2","wins":0,"losses":8,"pairs":[4,0,0,0,0]'
match 0 "$@" -tournament gauntlet
expect_text out 'Standings after 16 games'
expect_count out '^ 2  fake-2 +\. +\. +8-0$' 1

# A sequential test stops by itself, even when all pairs are alike, and stays stopped.
set -- -sprt elo0=0 elo1=100 -engine cmd=fake-engine
match 0 "$@" -engine cmd='fake-engine say:resign genmove 0' -json test.json
expect_text out 'H1 accepted'
expect_text test.json '"accepted": "H1"'
match 0 "$@" -engine cmd=fake-engine -sgfout test.sgf
expect_text out 'H0 accepted'
match 0 "$@" -engine cmd=fake-engine -sgfout test.sgf -resume
expect_count out '^Game ' 0
match 0 "$@" -engine cmd=fake-engine -rounds 2
expect_text out 'undecided'

# No game ends here, so these are all in play at once.
all_in_play() {
    [ "$(grep -c ' > genmove' crowd.log)" = 64 ]
}
: >crowd.log
start -each cmd='fake-engine hang genmove 1' -engine name=a -engine name=b -rounds 100 \
    -concurrency 64 -log crowd.log
await all_in_play
stop INT 130
expect_text out 'Standings after 0 games'

# The real engine, paced by nodes and by a clock, from an empty board.
match 0 -engine cmd=tzaar name=nodes -engine cmd=tzaar name=clock tc=1000+1 \
    -each option.nodes=50 option.hash=1 -start tournament -plies 56 -seed 1
expect_text out 'Forfeits: none'
