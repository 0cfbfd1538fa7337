#!/bin/sh
# The streams and faults of `tzaar analyze`. tests/python/test_analyze.py reads its JSON.
# shellcheck source=tests/support/shell.sh
. "$TZAAR_SOURCE/tests/support/shell.sh"

positions_of() {
    sed 's/.*"position":"\([^"]*\)".*/\1/' "$1"
}

seq 6 | sed 's/^/newgame balanced /' | tzaar | sed -n 's/^= //p' >starts
won='Z..../....../R....../......../T......./......../2r....../....../....t b 1'

# While one thread searches, the others run through more than may wait for it.
{ head -n 1 starts && yes "$won" | head -n 5000 && cat starts; } >many
tzaar analyze many --nodes 5000 --threads 1 >alone
tzaar analyze many --nodes 5000 --threads 4 >together 2>errors
cmp alone together || fail "the output depends on the threads"
positions_of together | cmp - many || fail "the order is not the input's"
[ ! -s errors ] || fail "a pipe got: $(cat errors)"

sed '3s/ w 1/ w 3/' starts >bad
! tzaar analyze --nodes 10 bad "$(printf 'miss\033ing')" starts >out 2>errors || fail "faults gave exit code 0"
expect_text errors 'bad: line 3: '
expect_text errors 'miss ing: '
positions_of out >found
sed 3d starts | cat - starts | cmp - found || fail "more than the bad position was skipped"

# shellcheck disable=SC2094 # That is the mistake.
! tzaar analyze starts >>starts 2>errors || fail "it read its own output"
! tzaar analyze --nodes 10 starts >/dev/full 2>errors || fail "a full disk gave exit code 0"

# It answers while its input is still open.
mkfifo requests replies
tzaar analyze --nodes 10 - <requests >replies &
exec 3>requests 4<replies
head -n 2 starts >&3
timeout 60 head -n 1 <&4 >out
expect_text out "$(head -n 1 starts)"
exec 3>&-
cat <&4 >out
wait $!

command -v script >/dev/null || exit 77
SHELL=/bin/sh script -qec 'tzaar analyze --nodes 10 starts >out' terminal </dev/null >/dev/null
expect_text terminal 'Analysed '
positions_of out | cmp - starts
