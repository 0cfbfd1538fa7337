#!/bin/sh
# A small controller: it plays White at random against an engine, and knows no rule of the game.
#
#     examples/controller.sh tzaar --movetime 100
set -eu
[ $# -gt 0 ] || set -- tzaar --movetime 100

pipes=$(mktemp -d)
trap 'rm -r "$pipes"' EXIT
mkfifo "$pipes/to" "$pipes/from"
"$@" <"$pipes/to" >"$pipes/from" &
exec 3>"$pipes/to" 4<"$pipes/from"

# Sends a command, and leaves the text of its reply in $reply. An empty line ends a reply.
ask() {
    echo "$*" >&3
    read -r status reply <&4
    while IFS= read -r line <&4 && [ -n "$line" ]; do
        reply="$reply
$line"
    done
    [ "$status" = '=' ] || { echo "$*: $reply" >&2 && exit 1; }
}

random_word() {
    echo "$1" | awk -v seed="$(od -An -N2 -tu2 /dev/urandom)" \
        '{ srand(seed + 0); print $(1 + int(rand() * NF)) }'
}

ask newgame random
while ask result && [ "$reply" = none ]; do
    ask position
    case $reply in
    *' w '*)
        ask legal_actions
        action=$(random_word "$reply")
        ask play white "$action"
        echo "white $action"
        ;;
    *)
        ask genmove black
        echo "black $reply"
        ;;
    esac
done
result=$reply
ask showboard
printf '%s\nresult: %s\n' "$reply" "$result"
ask quit
wait
