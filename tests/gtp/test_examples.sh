#!/bin/sh
# Every example script runs without a failed command, and the controller plays a game to its end.
# shellcheck source=tests/support/shell.sh
. "$TZAAR_SOURCE/tests/support/shell.sh"

for script in "$TZAAR_SOURCE"/examples/scripts/*.gtp; do
    tzaar --strict --nodes 20000 <"$script" >"${script##*/}.out"
done
expect_text evaluate.gtp.out '= info move '
expect_text first-turns.gtp.out 'white to capture'
expect_text placing.gtp.out ';W[Z@c3];B['
expect_text endgame.gtp.out '= win '

"$TZAAR_SOURCE/examples/controller.sh" tzaar --nodes 200 >game
grep -Eq '^result: (white|black) no_' game || fail "the game has no result: $(cat game)"
