#!/bin/sh
# tzaar-match check passes our engines, and names the point where another departs.
# shellcheck source=tests/match/match.sh
. "$TZAAR_SOURCE/tests/match/match.sh"

match 0 check tzaar option.nodes=50
expect_count out '^(FAILS|departs|skipped)' 0
expect_text out 'Verdict: it follows the protocol'
match 0 check minimal-engine
expect_text out 'skipped  perft'

# departs EDIT POINT CAUSE VERDICT: with its replies edited so, the minimal engine misses one point.
departs() {
    printf '#!/bin/sh\nminimal-engine | sed -u "%s"\n' "$1" >bin/edited
    chmod +x bin/edited
    match 1 check edited
    expect_count out '^(FAILS|departs)' 1
    expect_text out "$2"
    expect_text out "$3"
    expect_text out "Verdict: $4"
}

departs 's/^=7/=/' "departs  a reply carries its command's ID" \
    'sent "7 protocol_version", expected "=7 2", got "= 2"' 'it can play in tzaar-match, but'
departs '1i hello' 'departs  nothing but replies' 'hello' 'it can play'
departs '/^= [a-i][1-9]-/s/-/x/' 'departs  turns are written in the canonical form' 'wrote "' \
    'it can play'
departs '/^genmove/d' 'FAILS    list_commands has' 'it lacks genmove' 'it cannot play'
departs 's/^= Z@..$/= pass/; s/^= [RT]@..$/= pass/' 'departs  pieces can be placed' 'played "pass"' \
    'it can play'

match 1 check ./missing
expect_text out 'cannot run ./missing'
expect_text out 'Verdict: it does not start'
match 1 check 'fake-engine hang protocol_version 1' startup=0.05
expect_text out 'gave no reply to "protocol_version"'
refused 2 "needs the engine's command" check
