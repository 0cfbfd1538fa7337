#!/bin/sh
# Which file plays, and what reaches the terminal of its name and its complaints.
# shellcheck source=tests/match/match.sh
. "$TZAAR_SOURCE/tests/match/match.sh"

here=$(pwd -P)
set -- -engine cmd=fake-engine

# script FILE COMMAND
script() {
    printf '#!/bin/sh\n%s\n' "$2" >"$1"
    chmod +x "$1"
}

mkdir old
script mine 'exec minimal-engine'
script old/fake-engine 'exec minimal-engine'
match 0 "$@" -engine cmd='mine 1' name=mine -engine dir=old cmd=fake-engine name=old \
    -engine dir=old cmd=minimal-engine name=elsewhere
expect_text out "Engine fake is $here/bin/fake-engine"
expect_text out "Engine mine is $here/mine"
expect_text out "Engine old is $here/old/fake-engine"
expect_text out "Engine elsewhere is $here/bin/minimal-engine"
match 0 check mine

# The PATH never stands in for the file that dir= holds, at the start or later.
chmod -x old/fake-engine
refused 1 'cannot run ./fake-engine: Permission denied' "$@" -engine dir=old cmd=fake-engine
ln -sf nowhere old/fake-engine
refused 1 'cannot run ./fake-engine: No such file' "$@" -engine dir=old cmd=fake-engine
rm old/fake-engine
script old/fake-engine 'rm fake-engine; exec fake-engine crash genmove 1'
match 1 "$@" -engine dir=old cmd=fake-engine
expect_text err 'again: cannot run ./fake-engine'

script fake-engine 'exit 9'
match 0 "$@" "$@"
expect_text err 'write cmd=./fake-engine for the one in this folder'
rm fake-engine

# The cause is shown, wherever it stands among an engine's complaints.
refused 1 'level' "$@" -engine cmd='tzaar --level 11'
grep -q "standard error.*--level.*Try 'tzaar --help'" err || fail "no cause in: $(cat err)"
script verbose 'echo the cause >&2; seq 50 >&2; printf "no newline" >&2; exit 2'
refused 1 'the cause ... 50 | no newline' "$@" -engine cmd=./verbose

# Control characters are in no name, and are spelled out anywhere else.
escape=$(printf '\033') csi=$(printf '\302\233')
expect_text_only() {
    ! grep -q -e "$escape" -e "$csi" "$@" || fail "a control character in: $(cat -v "$@")"
}

refused 2 'name=a\u009bb: a name is' "$@" "$@" name="a${csi}b"
refused 1 '\x1b[2J.sgf: No such file' report "${escape}[2J.sgf"
expect_text_only err
script "odd$escape" "exec fake-engine say:a${csi}b name 1"
match 0 "$@" -engine cmd="./odd$escape" -engine cmd="fake-engine say:${csi}2J genmove 1" \
    -sgfout odd.sgf -log log
expect_text out 'played "\u009b2J"'
expect_text_only out err log
match 0 report odd.sgf
expect_text out 'fake against engine'
match 1 check "./odd$escape-missing"
expect_text_only out

# Descriptors are claimed for the games that there are.
# shellcheck disable=SC3045 # Every shell has ulimit -n.
(ulimit -n 100 && match 0 "$@" "$@" -concurrency 1024 &&
    refused 1 'open files' "$@" "$@" -concurrency 1024 -rounds 50)
