#!/bin/sh
# A server plays as a program does, with a session for each game in play.
# shellcheck source=tests/match/match.sh
. "$TZAAR_SOURCE/tests/match/match.sh"

: >server
tzaar --listen 127.0.0.1:0 --workers 1 --hash 1 2>server &
running=$!
await grep -q '^listening on ' server
address=$(sed -n 's/^listening on //p' server)

set -- name=tzaar option.nodes=50 -engine cmd=minimal-engine -rounds 2 -seed 1 -concurrency 2
match 0 -engine tcp="$address" "$@" -sgfout remote.sgf
expect_text out 'Forfeits: none'
match 0 -engine cmd='tzaar --hash 1' "$@" -sgfout local.sgf
[ "$(games remote.sgf | sed 's/MS\[[^]]*\]//')" = "$(games local.sgf | sed 's/MS\[[^]]*\]//')" ] ||
    fail "the server played other games than the program"

match 0 check tcp="$address" option.nodes=50
refused 1 'refused "set_option threads 2"' -engine tcp="$address" option.threads=2 \
    -engine cmd=minimal-engine

# The server goes while the opponent thinks. That game is lost, and the match cannot go on.
: >token
tzaar-match -engine cmd='fake-engine hang genmove 1 token' -engine tcp="$address" name=far \
    -sgfout cut.sgf >out 2>err &
runner=$!
await test ! -e token
stop TERM 0
wait $runner && fail "the match went on without its server"
expect_text err "cannot start far ($address) again"
expect_count cut.sgf 'RE\[W\+crash\]C\[far closed the connection\]' 1

refused 1 "\"$address\": cannot connect: Connection refused" -engine tcp="$address" \
    -engine cmd=minimal-engine
