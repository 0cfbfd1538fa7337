#!/bin/sh
# A program's --help and its manual page list the same flags, keys and commands.
# shellcheck source=tests/support/shell.sh
. "$TZAAR_SOURCE/tests/support/shell.sh"

# The flags and keys among the words of standard input, sorted.
names() {
    tr ' ,|[' '\n' | grep -Eo '^(--?[a-z][-a-z0-9]+|[a-z]+=)' | grep -Evx -e '--?help' | sort -u
}

# expect_same PAGE FIRST_HEADING NEXT_HEADING COMMAND...
expect_same() {
    page=$1 first=$2 next=$3
    shift 3
    "$@" --help >help
    sed -nE 's/^ {2,6}((-|[a-z]+=)([^ ]| [^ ])*).*/\1/p' help | names >in_help
    sed -n "/^$first/,/^$next/p" "$TZAAR_BUILD/$page" | sed -n '/^\.TP/{n;p;}' |
        sed 's/\\f.//g; s/\\-/-/g; s/"//g' | names >in_page
    [ -s in_help ] || fail "the help of $* lists no flag"
    ! comm -23 in_help in_page | grep . || fail "those are missing from $page"
    ! names <help | comm -13 - in_page | grep . || fail "those are missing from the help of $*"
}

page_of_tzaar=src/programs/tzaar/tzaar.1
expect_same "$page_of_tzaar" '.SH FLAGS' '.SH COMMANDS' tzaar
for option in $(echo list_options | tzaar | sed 's/^= //; s/ .*//'); do
    grep -qx -e "--$option" in_help || fail "the help lacks the option $option"
done

tzaar --help | sed -n '/^Commands/,/^$/s/^  \([a-z]*\) .*/\1/p' >commands
sed -n 's/^\.SS tzaar \([a-z]*\).*/\1/p' "$TZAAR_BUILD/$page_of_tzaar" | sort | diff commands -
while read -r command; do
    expect_same "$page_of_tzaar" ".SS tzaar $command" '.S[SH]' tzaar "$command"
done <commands

expect_same src/programs/match/tzaar-match.1 '.SH NAME' '.SH SEE' tzaar-match
expect_same src/programs/waltz/tzaar-waltz.1 '.SH NAME' '.SH SEE' tzaar-waltz
for launcher in examples/launchers/tzaar-gogui examples/launchers/tzaar-daedalus; do
    expect_same "$launcher.1" '.SH FLAGS' '.SH SEE' "$TZAAR_SOURCE/$launcher"
done
