#!/bin/sh
# Opens a review's page in Chromium, where review_page.js presses its keys and clicks its parts.
set -eu

skip() {
    echo "skipped: $1"
    exit 77
}

browser=$(command -v chromium || command -v chromium-browser) || skip "chromium is not installed"
command -v node >/dev/null || skip "node is not installed"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

node "$TZAAR_SOURCE/tests/cli/review_page.js" "$browser" "$scratch"
