#!/bin/sh
# The launchers, away from the source tree, with stand-ins on PATH for the programs that they start.
# shellcheck source=tests/support/shell.sh
. "$TZAAR_SOURCE/tests/support/shell.sh"
bin="$scratch/my bin"
mkdir "$bin"
cp "$TZAAR_SOURCE"/examples/launchers/tzaar-* "$bin"
PATH=$bin:$PATH
unset TZAAR

stand_in() {
    printf '#!/bin/sh\n%s\n' "$2" >"$bin/$1"
    chmod +x "$bin/$1"
}

same() {
    [ "$1" = "$2" ] || fail "expected $2, but got $1"
}

refused() {
    cause=$1 && shift
    status=0
    "$@" 2>errors || status=$?
    same "$status" 2
    expect_text errors "$cause"
}

# shellcheck disable=SC2016 # the stand-ins expand these
{
    stand_in gogui 'printf "[%s]" "$@"'
    stand_in java 'printf "[%s]" "$@"'
    stand_in tzaar '[ "$1" != --daedalus ] || { echo "ESTAB $2 tzaar $3 $4 $5 $6" >>sockets; exit; }
        exec ${TZAAR_EMULATOR:-} "$TZAAR_BUILD/tzaar" "$@"'
    stand_in ss 'cat sockets'
    # The manager listens until it has two players.
    stand_in mono 'case $1 in
        *Client.exe) echo "ESTAB 127.0.0.1:2525 person" >>sockets ;;
        *) readlink /proc/self/ns/net >namespace || :
           echo "LISTEN 127.0.0.1:2525 " >>sockets
           for _ in $(seq 600); do [ "$(wc -l <sockets)" -ne 3 ] || break; sleep 0.1; done ;;
        esac'
}
touch gogui.jar DaedalusGameManager.exe DaedalusGUIClient.exe

engine="\"$bin/tzaar\" --gogui"
same "$(tzaar-gogui | tr -d 0-9)" "[-program][$(echo "$engine" | tr -d 0-9) --seed ][-computer-black]"
[ "$(tzaar-gogui)" != "$(tzaar-gogui)" ] || fail "two games have one seed"
same "$(tzaar-gogui --seed 3 --gui gogui.jar --play black --time 5)" \
    "[-jar][gogui.jar][-program][$engine \"--seed\" \"3\"][-computer-white][-time][5]"
same "$(tzaar-gogui --start random)" "[-program][$engine \"--start\" \"random\"][-computer-black]"
refused 'cannot find ./none' tzaar-gogui --gui ./none
refused 'cannot find ./none' env TZAAR=./none tzaar-gogui
refused "not 'red'" tzaar-gogui --play red
refused 'needs a value' tzaar-gogui --play
refused level tzaar-gogui --level 11

players() {
    : >sockets
    tzaar-daedalus --level 3 --gui DaedalusGameManager.exe "$@"
    sed -n 's/^ESTAB 127.0.0.1:2525 //p' sockets | tr '\n' ,
}
same "$(players --network --seed 5)" 'person,tzaar --level 3 --seed 5,'
first=$(players --network --play black)
same "$(echo "$first" | sed 's/seed [0-9][0-9]*/seed N/')" 'tzaar --level 3 --seed N,person,'
[ "$first" != "$(players --network --play black)" ] || fail "two games have one seed"
refused 'in use' tzaar-daedalus --network --gui DaedalusGameManager.exe
refused 'with --gui' tzaar-daedalus
refused level tzaar-daedalus --gui DaedalusGameManager.exe --level 11

# Unless it is asked for, the manager gets no network, or does not start.
stand_in unshare 'exit 1'
: >sockets
refused 'cannot make a private network' tzaar-daedalus --gui DaedalusGameManager.exe
[ ! -s sockets ] || fail "the manager was started all the same"
rm "$bin/unshare"
if ! PATH=$PATH:/usr/sbin:/sbin unshare --map-root-user --net ip link set lo up; then
    echo 'skipped: this system gives no network namespace'
    exit 77
fi
same "$(players --play black --seed 5)" 'tzaar --level 3 --seed 5,person,'
expect_text namespace net:
[ "$(cat namespace)" != "$(readlink /proc/self/ns/net)" ] || fail "the manager shares our network"
