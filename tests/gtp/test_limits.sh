#!/bin/sh
# Input past the limits of protocol/limits.md is refused clearly, in little memory and time, and the
# session goes on.
# shellcheck source=tests/support/shell.sh
. "$TZAAR_SOURCE/tests/support/shell.sh"

capped=false
if is_plain_build; then capped=true; fi

# expect_refusal TEXT: the commands on standard input earn it, and the engine still plays afterwards.
# shellcheck disable=SC3045 # every shell in use has these two limits
expect_refusal() (
    ulimit -t 60
    if $capped; then ulimit -v 100000; fi
    { cat && printf '\n1 get_option hash\n2 get_option threads\n3 genmove white\n'; } |
        tzaar --hash 2 --nodes 50 >replies
    head -n 1 replies | grep '^?' >refusal || fail "\"$1\" was due, not: $(head -n 1 replies)"
    expect_text refusal "$1"
    expect_text replies '=1 2'
    expect_text replies '=2 1'
    expect_text replies '=3 '
)

# repeat COUNT CHARACTER
repeat() {
    head -c "$1" /dev/zero | tr '\0' "$2"
}

line_bytes=2000000
if $capped; then line_bytes=110000000; fi
repeat "$line_bytes" x | expect_refusal 'over 64 KiB'
{ printf loadsgf && repeat 256 x | sed 's/x/ x/g'; } | expect_refusal 'too many arguments'

echo 'set_option threads 257' | expect_refusal 'from 1 to 256'
echo 'set_option hash 1048577' | expect_refusal 'from 1 to 1048576'
echo 'set_option movetime 86400001' | expect_refusal 'from 0 to 86400000'
echo 'set_option nodes 9223372036854775808' | expect_refusal 'from 0 to 9223372036854775807'
echo 'set_option depth 101' | expect_refusal 'from 0 to 100'
echo 'set_option level 11' | expect_refusal 'from 1 to 10'
echo 'set_option seed 18446744073709551616' | expect_refusal 'to 18446744073709551615'
echo 'set_option overhead 60001' | expect_refusal 'from 0 to 60000'
echo 'perft 101' | expect_refusal 'from 0 to 100'
echo 'analyze lines 65' | expect_refusal 'from 1 to 64'
echo 'time_settings 1000000001 0 0' | expect_refusal 'from 0 to 1000000000'
echo 'time_settings 1 1 2147483648' | expect_refusal 'from 0 to 2147483647'

{ printf '(;GM[Tzaar]C[' && repeat 2000000 x; } >long.sgf
{ printf '(;GM[Tzaar]' && repeat 300 x | sed 's/x/(;/g'; } >deep.sgf
{ printf '(;GM[Tzaar]' && repeat 33 X && echo '[])'; } >named.sgf
echo 'loadsgf named.sgf' | expect_refusal '32 letters'
echo 'loadsgf long.sgf' | expect_refusal '1 MiB'
echo 'loadsgf deep.sgf' | expect_refusal '200'

# Neither a file without an end nor a pipe without a writer holds the engine up.
mkfifo pipe
for file in /dev/zero pipe; do
    echo "loadsgf $file" | expect_refusal 'cannot load file'
    echo "set_option evalfile $file" | expect_refusal 'cannot load file'
done
echo 'printsgf pipe' | expect_refusal 'cannot save file'
echo 'printsgf replies' | expect_refusal 'own input or output'

if $capped; then
    echo 'set_option hash 200' | expect_refusal '200 MiB'
    echo 'set_option hash 4098' | expect_refusal '4098 MiB' # 2 MiB, if counted in 32 bits
    echo 'set_option threads 256' | expect_refusal 'thread'
fi

# expect_exit STATUS TEXT COMMAND...: under the same caps.
# shellcheck disable=SC3045
expect_exit() (
    wanted=$1 cause=$2 status=0
    shift 2
    ulimit -t 60
    if $capped; then ulimit -v 100000; fi
    "$@" </dev/null >output 2>errors || status=$?
    [ "$status" = "$wanted" ] || fail "exit code $status, not $wanted, for $*: $(cat errors)"
    expect_text errors "$cause"
)

expect_exit 2 'from 1 to 65536' tzaar --listen 0 --max-connections 65537
expect_exit 2 'from 1 to 256' tzaar --listen 0 --workers 257
expect_exit 1 'binary file' tzaar convert /dev/zero
expect_exit 1 '1 MiB of other text' sh -c 'yes | tzaar convert -'
expect_exit 1 'larger than the limit of 1 MiB' sh -c '{ printf "(;C[" && yes; } | tzaar review -'

set -- tzaar-match -engine cmd=tzaar -engine cmd=tzaar
# shellcheck disable=SC2046 # one word for each
expect_exit 2 'at most 64 engines' "$@" $(seq 63 | sed 's/.*/-engine cmd=tzaar/')
expect_exit 2 '1 to 63 bytes' "$@" name="$(repeat 64 x)"
expect_exit 2 'to 1024' "$@" -concurrency 1025
expect_exit 2 'at most 100000000' "$@" -rounds 100000001
expect_exit 2 'from 0 to 120' "$@" -plies 121
expect_exit 2 'within 1000' "$@" -sprt elo0=0 elo1=1001
# shellcheck disable=SC3045
(ulimit -n 64 && expect_exit 1 'ulimit -n' "$@" -concurrency 100 -rounds 100)
