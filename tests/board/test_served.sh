#!/bin/sh
# Tries the page of `tzaar web` in Chromium. run-long has the longer tests.
command -v node >/dev/null || { echo 'skipped: node is missing' && exit 77; }
unset TZAAR_PAGE
exec node "$TZAAR_SOURCE/tests/board/essentials.mjs"
