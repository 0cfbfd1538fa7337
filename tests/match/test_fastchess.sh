#!/bin/sh
# The command lines of cutechess-cli and fastchess work, or are told what to say instead.
# shellcheck source=tests/match/match.sh
. "$TZAAR_SOURCE/tests/match/match.sh"

set -- -engine cmd=fake-engine name=a -engine cmd=fake-engine name=b -seed 1

match 0 "$@" --rounds=3 --each=restart=on --event='Cup [1]' -site Prague -ratinginterval 2 \
    --sgfout=file=cup.sgf -log cup.log -games 2 -repeat -recover
expect_count cup.sgf 'EV\[Cup \[1\\\]\]PC\[Prague\]' 6
expect_count out '^Standings after [246] games' 3
expect_count cup.log ' > protocol_version' 12
expect_count cup.log ' > quit' 12
[ ! -s err ] || fail "$(cat err)"

# With no base, the first turn has the increment. A period's time comes again, on top of what is left.
match 0 -engine cmd=fake-engine name=a tc=0+500 -engine cmd=fake-engine name=b tc=2/10:00 \
    -seed 1 -log log -sgfout clocks.sgf
expect_count log ' a#1 > time_left [a-z]+ 500 0$' 2
expect_count log ' b#2 > time_settings 0 600 2$' 2
sed -n 's/.* b#2 > time_left black \([0-9]*\)[0-9][0-9][.0-9]* /\1 /p' log | head -n 4 | tr '\n' , >told
[ "$(cat told)" = '6 2,5 1,11 2,11 1,' ] || fail "b was told: $(cat told)"
match 0 report clocks.sgf
match 0 -engine cmd=tzaar tc=3/1000+1 nodes=20 option.hash=1 -engine cmd=fake-engine -plies 12
expect_text out 'Forfeits: none'

# Where we differ, a note says so just when it matters.
match 0 -engine cmd=fake-engine args='none 1' -engine cmd=fake-engine st=100 nodes=5 option.x=1 args='none 1' -each tc=200 option.nodes=6 \
    option.x=1 args=chatter
expect_text err "an engine's own st=100 beats tc=200 of -each"
expect_text err "own nodes=5 beats option.nodes=6"
expect_count err . 2
match 0 "$@" -rounds 1 -sprt elo0=0 elo1=5
expect_text err '-sprt is in logistic Elo; add model=normalized'
match 0 "$@" -sprt elo0=0 elo1=200 model=normalized -sgfout test.sgf
expect_count out '^SPRT of nElo 0 .* H0 accepted' 1
[ ! -s err ] || fail "$(cat err)"
match 0 report test.sgf
expect_count out '^SPRT of nElo 0 .* H0 accepted' 1

match 0 "$@" -each tc=100s+0.5s -concurrency 0 -sgfout units.sgf
expect_text units.sgf 'tc=100+0.5 '
match 0 "$@" -each tc=infinite -concurrency -1
refused 2 'tc=10sec: expected' "$@" -each tc=10sec
refused 1 'within 0.05 s' "$@" -engine 'cmd=fake-engine hang name 1' -startup-ms 50

refused 2 '-strict does not apply here: a fault forfeits' "$@" -strict
refused 2 '-ping-ms does not apply here: timeout=' "$@" -ping-ms 1000
refused 2 '-log: level=warn does not apply here: -log FILE always' "$@" -log file=log level=warn
refused 2 '-pgnout does not apply here: games are saved as SGF, by -sgfout' "$@" -pgnout file=x.pgn
refused 2 '-draw does not apply here: TZAAR has no draws' "$@" --draw=movenumber=40
refused 2 'tzaar-match check COMMAND' --compliance ./engine
refused 2 'plies=4: unknown key: use depth=' "$@" -each plies=4
refused 2 'plies=8 does not apply here' "$@" -openings file=x plies=8
refused 2 'model=logistic or model=normalized' "$@" -sprt elo0=0 elo1=5 model=bayesian
