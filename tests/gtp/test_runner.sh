#!/bin/sh
# scripts/transcript fails when it should, and says where.
# shellcheck source=tests/support/shell.sh
. "$TZAAR_SOURCE/tests/support/shell.sh"

# expect_run STATUS MESSAGE ARGUMENT...
expect_run() {
    wanted=$1 message=$2 status=0
    shift 2
    "$TZAAR_SOURCE/scripts/transcript" "$@" 2>errors || status=$?
    [ "$status" -eq "$wanted" ] || fail "exit code $status, not $wanted: $(cat errors)"
    [ -z "$message" ] || expect_text errors "$message"
}

# expect_mismatch TRANSCRIPT MESSAGE, where the transcript may hold \n
expect_mismatch() {
    printf '%b' "$1" >case.gtp
    expect_run 1 "$2" case.gtp tzaar
}

expect_mismatch '# A comment.\n> name\n= other\n' 'case.gtp:3: after: name'
expect_mismatch '> name\n= tz\n' 'received: = tzaar'
expect_mismatch '> name\n= x...\n' 'received: = tzaar'
expect_mismatch '> name\n~ = tz\n' 'received: = tzaar'
expect_mismatch '> list_commands\n=...\n' 'expected: the end of the reply'
expect_mismatch '> name\n' 'expected: no more output'
expect_mismatch '> quit\n=\n\n> name\n= tzaar\n' "the end of the engine's output"

printf '> undo\n? cannot undo...\n' >refused.gtp
expect_run 0 '' refused.gtp tzaar
expect_run 1 'the exit code 1' refused.gtp tzaar --strict
expect_run 1 'nothing within 0 seconds' -t 0 refused.gtp sleep 60
expect_run 1 'nothing within 1 seconds' -t 1 refused.gtp sh -c 'sort; :'

printf '\357\273\277> name \r\n= tzaar\r\n\r\n> quit\r\n=' >'from notepad.gtp'
expect_run 0 '' 'from notepad.gtp' tzaar

printf '# A comment.\r> name\r= other\r' >old-mac.gtp
expect_run 1 'old-mac.gtp:3:' old-mac.gtp tzaar

echo name >script.gtp
expect_run 2 'sends no command' script.gtp tzaar
printf '> name\n\033[32m= tzaar\033[0m\n' >coloured.gtp
expect_run 2 'colour codes' coloured.gtp tzaar
expect_run 2 'cannot read missing.gtp' missing.gtp tzaar
expect_run 2 'cannot find the engine' refused.gtp ./missing
expect_run 2 usage refused.gtp
