#!/bin/sh
# Plays through `tzaar web` in Chromium and in Firefox.
# shellcheck source=tests/support/shell.sh
. "$TZAAR_SOURCE/tests/support/shell.sh"
command -v node >/dev/null || { echo 'skipped: node is missing' && exit 77; }
node "$TZAAR_SOURCE/tests/front/browsers.mjs"
