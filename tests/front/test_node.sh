#!/bin/sh
# The Node example, an independent client, plays a game and reads streamed analysis.
set -eu
cd "$TZAAR_SOURCE/examples/node"

command -v node >/dev/null || { echo "skipped: node is missing" && exit 77; }
node -e 'require("@sabaki/gtp")' 2>/dev/null ||
    { echo "skipped: @sabaki/gtp is missing (npm install in examples/node)" && exit 77; }

# shellcheck disable=SC2086 # the emulator may have flags
game=$(node play.js ${TZAAR_EMULATOR:-} "$TZAAR_BUILD/tzaar" --nodes 100)
echo "$game"

turn='[a-i][1-9]-[a-i][1-9][-,a-z1-9]*'
[ "$(echo "$game" | grep -c "^[wb] $turn  *analysis: $turn  *winrate [01]")" -ge 5 ]
echo "$game" | tail -n 1 | grep -Eq '^result: (white|black) no_'
