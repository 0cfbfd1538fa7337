# shellcheck shell=bash
# For the benchmarks: talks to one engine at a time, and times its replies.

export LC_ALL=C

start_engine() {
    coproc engine { exec "$@"; }
    ask name || { say "no engine answers at: $*" && exit 1; }
}

stop_engine() {
    # shellcheck disable=SC2154 # coproc sets it
    local id=$engine_PID
    echo quit >&"${engine[1]}"
    wait "$id" || :
}

# ask COMMAND...: sets $reply, and $micros to the time that it took. Fails as the command does.
ask() {
    local line text='' started=${EPOCHREALTIME/./}
    echo "$*" >&"${engine[1]}"
    while IFS= read -r line <&"${engine[0]}" && [ -n "$line" ]; do text+=$line$'\n'; done
    # shellcheck disable=SC2034
    micros=$((${EPOCHREALTIME/./} - started)) reply=${text:2}
    reply=${reply%$'\n'}
    [[ $text == =* ]]
}

# As ask, but a failure ends the script.
demand() {
    ask "$@" || { say "$1 failed: $reply" && exit 1; }
}
