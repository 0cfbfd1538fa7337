#!/bin/sh
# The real engine passes every conformance transcript.
# shellcheck source=tests/support/shell.sh
. "$TZAAR_SOURCE/tests/support/shell.sh"

for transcript in "$TZAAR_SOURCE"/protocol/transcripts/*.gtp; do
    "$TZAAR_SOURCE/scripts/transcript" "$transcript" tzaar --nodes 1000
done

# So does an engine that shares no code with it, where only the least is asked.
# shellcheck disable=SC2086 # the emulator may be several words, or none
"$TZAAR_SOURCE/scripts/transcript" "$TZAAR_SOURCE/protocol/transcripts/minimal.gtp" \
    ${TZAAR_EMULATOR-} "$TZAAR_BUILD/examples/minimal-engine"

# The example on the format's own page.
awk '/^```$/ && seen { if (inside) exit; inside = 1; next } inside; /^## The format/ { seen = 1 }' \
    "$TZAAR_SOURCE/protocol/guides/transcripts.md" >example.gtp
"$TZAAR_SOURCE/scripts/transcript" example.gtp tzaar --nodes 1000
