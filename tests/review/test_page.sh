#!/bin/sh
# Opens the review's pages in Chromium, where page.mjs presses their keys and clicks their parts.
# shellcheck source=tests/support/shell.sh
. "$TZAAR_SOURCE/tests/support/shell.sh"

command -v node >/dev/null || { echo "skipped: node is missing" && exit 77; }
node "$TZAAR_SOURCE/tests/review/page.mjs"
