#!/bin/sh
# Runs the README's examples. Those that build, install or open a window have tests of their own.
# shellcheck source=tests/support/shell.sh
. "$TZAAR_SOURCE/tests/support/shell.sh"

# A failed command must fail the test. The match and its review are cut short.
sed -nE '/^    (printf|tzaar |tzaar-match)/{s/\| tzaar/& --strict/; s#scripts/run#tzaar --strict --nodes 500#
    s/-rounds 5/-rounds 1/; s/--nodes 2000/--nodes 50/; p;}' \
    "$TZAAR_SOURCE/README" >examples
[ "$(wc -l <examples)" -ge 7 ] || fail "too few examples were found: $(cat examples)"
sh -ex examples >output

expect_text output 'winrate'
expect_text output '= win a1-a2'
expect_text review.html '"name":"four"'
expect_text board.svg '<svg'
