#!/bin/sh
# However a match is cut short, -resume ends with the games of an unbroken one.
# shellcheck source=tests/match/match.sh
. "$TZAAR_SOURCE/tests/match/match.sh"

# With the token there, the first engine hangs as the fifth game starts.
set -- -engine cmd='fake-engine hang newgame 5 token' -engine cmd=minimal-engine -rounds 5
match 0 "$@" -seed 7 -sgfout whole.sgf
games whole.sgf >whole

# expect_whole FILE
expect_whole() {
    games "$1" >resumed
    expect_same whole resumed
    expect_text out 'Standings after 10 games'
}

for ending in INT:130 TERM:143 KILL:137; do
    signal=${ending%:*}
    : >token
    start "$@" -seed 7 -sgfout "$signal.sgf" -json "$signal.json"
    await test ! -e token
    expect_count "$signal.sgf" . 4
    tzaar-match "$@" -sgfout "$signal.sgf" -resume 2>rival && fail "two runners shared a file"
    expect_text rival 'another tzaar-match is writing to it'
    stop "$signal" "${ending#*:}"
    if [ "$signal" != KILL ]; then
        expect_text out 'Standings after 4 games'
        expect_text err 'interrupted after 4 games; the same command with -resume'
        expect_text "$signal.json" '"games": 4,'
    fi
    # The seed may be left to the file.
    match 0 "$@" -sgfout "$signal.sgf" -resume -concurrency 2
    expect_count out '^Game ' 6
    expect_whole "$signal.sgf"
done

# Games that were in play leave gaps, and a kill can tear the last line.
sed '2d; 7d' whole.sgf | head -c -40 >torn.sgf
match 0 report torn.sgf
expect_text err 'torn.sgf: line 8 is torn, and left out'
expect_text err 'games missing from rounds 1 to 5: 3'
match 0 "$@" -sgfout torn.sgf -resume
expect_text err 'line 8 is torn, so its game will be played again'
expect_whole torn.sgf

# A limit on the size of files stands in for a disk that fills in the middle of a line.
(ulimit -f 4 && match 1 "$@" -seed 7 -sgfout full.sgf)
expect_text err 'full.sgf: File too large'
expect_text out "Standings after $(grep -c ')$' full.sgf) game"
expect_count full.sgf '[^)]$' 0
match 0 "$@" -sgfout full.sgf -resume
expect_whole full.sgf
for flag in -sgfout -log -json; do
    match 1 "$@" $flag /dev/full
    expect_text err '/dev/full: No space left on device'
done

# A file that has been through an editor on Windows.
{ printf '\357\273\277' && head -n 3 whole.sgf | sed 's/$/\r/'; } | head -c -2 >edited.sgf
match 0 "$@" -sgfout edited.sgf -resume
expect_count out '^Game ' 7
match 0 report edited.sgf
expect_text out 'Standings after 10 games'

# A finished match has nothing left to play, until it is given more rounds.
cp whole.sgf more.sgf
match 0 "$@" -sgfout more.sgf -resume
expect_same whole.sgf more.sgf
match 0 "$@" -sgfout more.sgf -resume -rounds 6
expect_count out '^Game 1[12] of 12, round 6' 2

# One more engine, wherever it stands, plays just its own games. The file is still one match.
cp whole.sgf league.sgf
match 0 -engine 'cmd=minimal-engine 5' name=new "$@" -sgfout league.sgf -resume
expect_count out '^Game ' 20
expect_count out '^Game .*new' 20
head -n 10 league.sgf | expect_same whole.sgf -
match 0 -engine 'cmd=minimal-engine 5' name=new "$@" -sgfout league.sgf -resume
expect_count out '^Game ' 0
match 0 -engine 'cmd=minimal-engine 5' name=new "$@" -seed 7 -sgfout at-once.sgf
[ "$(starts league.sgf 0)" = "$(starts at-once.sgf 0)" ] || fail "the new engine had other starts"
sort -r league.sgf >mixed.sgf
for file in league.sgf mixed.sgf; do
    match 0 report $file
    expect_text out 'Standings after 30 games'
    [ ! -s err ] || fail "$(cat err)"
done
refused 1 'different settings' "$@" -sgfout league.sgf -resume
match 0 "$@" -tournament gauntlet -sgfout gauntlet.sgf
refused 1 'different settings' -engine cmd=fake-engine name=new "$@" -tournament gauntlet \
    -sgfout gauntlet.sgf -resume
match 0 "$@" -engine cmd=fake-engine name=new -tournament gauntlet -sgfout gauntlet.sgf -resume
expect_count out '^Game ' 10

# differs TEXT ARGUMENT...: the file is refused and left alone, torn line and all.
differs() {
    text=$1
    shift
    cp before.sgf after.sgf
    refused 1 "$text" "$@" -sgfout after.sgf -resume
    expect_same before.sgf after.sgf
}

head -c -40 whole.sgf >before.sgf
echo "$WON" >won.txt
differs 'played with "-seed 7" where this match has "-seed 8"' "$@" -seed 8
differs '"-start fixed"' "$@" -start fixed
differs '"-plies 2"' "$@" -plies 2
differs '"-openings' "$@" -openings won.txt
differs '"tc=5+0"' "$@" -each tc=5
differs '"arg=1"' -engine "$2" -engine cmd=minimal-engine arg=1 -rounds 5
differs '"name=other"' -engine "$2" -engine cmd=minimal-engine name=other -engine cmd=fake-engine -rounds 5
differs 'without "-solve"' "$@" -solve 9
differs 'without "restart=on"' -engine "$2" -engine cmd=minimal-engine restart=on -rounds 5
differs 'without "-sprt"' "$@" -sprt elo0=0 elo1=5
differs 'beyond -rounds 4' "$@" -rounds 4
differs 'played by -shard 1/1, not 1/2' "$@" -shard 1/2 -seed 7
sed '3s/;B\[/;B[z/' whole.sgf >before.sgf
differs 'game 3 (line 3)' "$@"
sed '2s/PW\[/&x/' whole.sgf >before.sgf
differs 'PW[xminimal] is not, byte for byte, the name of an engine' "$@"
sed "s/ -engine/$(printf '\302\240')-engine/" whole.sgf >before.sgf
differs 'an editor has put characters beyond ASCII' "$@"
cp won.txt before.sgf
differs 'not played by tzaar-match' "$@"
printf '(;FF[4]GM[1]SZ[19]C[notes of my own, unfinished' >before.sgf
differs 'cannot resume' "$@"
