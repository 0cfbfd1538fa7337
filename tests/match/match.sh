# shellcheck shell=sh
# Sourced by the tests of matches. It adds the other engines to the PATH.
# shellcheck source=tests/support/shell.sh
. "$TZAAR_SOURCE/tests/support/shell.sh"

put_on_path examples/minimal-engine tests/match/fake-engine

# White has two captures, and either wins.
# shellcheck disable=SC2034
WON='ZzRrT/t...../......./......../......../......../......./....../..... w 1'

running=
trap '[ -z "$running" ] || kill "$running"; rm -rf "$scratch"' EXIT

# need PROGRAM
need() {
    command -v "$1" >/dev/null && return
    echo "skipped: $1 is missing"
    exit 77
}

# match STATUS ARGUMENT...: runs tzaar-match, with its output in the files out and err.
match() {
    wanted=$1
    shift
    status=0
    tzaar-match "$@" >out 2>err || status=$?
    [ "$status" = "$wanted" ] || fail "exit code $status, not $wanted, for $*: $(tail -n 30 out err)"
}

# refused STATUS TEXT ARGUMENT...: it says TEXT, and plays nothing.
refused() {
    code=$1 message=$2
    shift 2
    match "$code" "$@"
    expect_text err "$message"
    [ ! -s out ] || fail "output after a refusal: $(cat out)"
}

# start ARGUMENT...: as match, in the background.
start() {
    : >out
    tzaar-match "$@" >out 2>err &
    running=$!
}

# stop SIGNAL STATUS
stop() {
    kill -s "$1" "$running"
    status=0
    wait "$running" || status=$?
    running=
    [ "$status" = "$2" ] || fail "exit code $status, not $2, after SIG$1: $(cat err)"
}

# await COMMAND...: waits for a minute or more until it succeeds.
await() {
    tries=0
    until "$@"; do
        tries=$((tries + 1))
        [ "$tries" -lt 3000 ] || fail "never true: $*"
        sleep 0.02
    done
}

# expect_count FILE PATTERN COUNT: so many lines match.
expect_count() {
    found=$(grep -Ec -e "$2" "$1" || true)
    [ "$found" = "$3" ] || fail "$found lines with \"$2\", not $3, in: $(head -c 3000 "$1")"
}

# expect_same FILE FILE
expect_same() {
    diff "$1" "$2" >&2 || fail "$1 and $2 differ"
}

# games FILE...: the records in order, without what differs from run to run.
games() {
    sed -E 's/(DT|UW|UB|UT|SH)\[[^]]*\]//g' "$@" | sort
}

# starts FILE TURNS: each game's round, start and first turns.
starts() {
    sed -E "s/.*(RO\[[0-9]+\]).*(SU\[[^]]*\](;[WB]\[[^]]*\]){$2}).*/\1 \2/" "$1" | sort
}

# standings FILE: the report in that output.
standings() {
    sed -n '/^Standings/,$p' "$1"
}

# is_gone PROCESS
is_gone() {
    ! kill -0 "$1" 2>/dev/null
}
