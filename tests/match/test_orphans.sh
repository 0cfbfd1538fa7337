#!/bin/sh
# No engine, nor any process that one has started, outlives the runner.
# shellcheck source=tests/match/match.sh
. "$TZAAR_SOURCE/tests/match/match.sh"

cat >bin/parent <<'END'
#!/bin/sh
trap '' HUP INT TERM
sleep 300 &
echo $$ $! >>family
if [ -n "$DETACH" ]; then
    setsid sleep 300 &
    echo $! >>family
fi
exec fake-engine "$@"
END
chmod +x bin/parent

# A child that leaves its process group can be found only where the system lists children.
export DETACH=
if [ -z "${TZAAR_EMULATOR-}" ] && [ -e "/proc/$$/task/$$/children" ]; then
    DETACH=yes
fi

both_started() {
    [ "$(grep -c ' ' family)" -ge 2 ]
}

expect_all_gone() {
    both_started || fail "the engines did not start"
    # shellcheck disable=SC2013
    for process in $(cat family); do
        await is_gone "$process"
    done
    rm family
}

for ending in INT:130 KILL:137; do
    : >token
    start -engine cmd='parent hang genmove 1 token' -engine cmd=parent
    await test ! -e token
    stop "${ending%:*}" "${ending#*:}"
    expect_all_gone
done

# An engine that has started but not yet spoken.
: >token
start -engine cmd='parent hang protocol_version 1 token' -engine cmd=parent
await test ! -e token
await both_started
stop INT 130
expect_all_gone

# Children hold the engine's output open, which must not hide its crash.
match 0 -engine cmd='parent crash genmove 1' timeout=100000 -engine cmd=parent
expect_text out ': 2 crash'
expect_all_gone

match 0 -engine cmd='parent hang quit 1' -engine cmd=parent
expect_all_gone
