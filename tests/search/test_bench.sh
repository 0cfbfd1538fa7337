#!/bin/sh
# The search's signature. A change that is meant to alter the search puts its new counts here.
# shellcheck source=tests/support/shell.sh
. "$TZAAR_SOURCE/tests/support/shell.sh"

expect_nodes() {
    nodes=$1
    shift
    tzaar bench "$@" >bench.out
    grep -q "^$nodes nodes " bench.out || fail "bench $*: not $nodes nodes, but $(cat bench.out)"
}

expect_nodes 3715 --depth 5
expect_nodes 3715 --depth 5 --simd portable
expect_nodes 3238 --depth 5 --eval handwritten
expect_nodes 35102 --nodes 500
if is_plain_build; then
    expect_nodes 333397 --nodes 5000
fi

status=0
tzaar bench --simd abacus 2>errors || status=$?
[ "$status" -eq 2 ] || fail "a bad flag gave exit code $status"
expect_text errors abacus

tzaar bench -o portable 2>errors && fail "bench took -o, which it does not have"
expect_text errors "unknown flag -o"
