#!/bin/sh
# Opens a review's page in Chromium, where review_page.js presses its keys and clicks its parts.
set -eu

skip() {
    echo "skipped: $1 is missing"
    exit 77
}

browser=$(command -v chromium || command -v chromium-browser) || skip chromium
command -v node >/dev/null || skip node

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

node "$TZAAR_SOURCE/tests/review/review_page.js" "$browser" "$scratch"
