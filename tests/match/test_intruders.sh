#!/bin/sh
# If another program gets at the file of a running match, no game is lost in silence.
# shellcheck source=tests/match/match.sh
. "$TZAAR_SOURCE/tests/match/match.sh"

# As the third game starts, the engine runs the script "intrude".
cat >bin/host <<'END'
#!/bin/sh
games=0
while read -r line; do
    [ "$line" != newgame ] || games=$((games + 1))
    [ "$line $games" != 'newgame 3' ] || sh intrude >intruder 2>&1
    echo "$line"
done | fake-engine
END
chmod +x bin/host
set -- -engine cmd=host -engine cmd=minimal-engine -rounds 3 -seed 1

# intruded STATUS COMMAND ARGUMENT...
intruded() {
    rm -f games.sgf*
    echo "$2" >intrude
    code=$1
    shift 2
    match "$code" "$@" -sgfout games.sgf
}

intruded 0 'tzaar convert games.sgf -o games.sgf' "$@"
expect_text intruder 'a tzaar-match is writing to it'
expect_count games.sgf . 6

for deed in 'cp games.sgf copy && mv copy games.sgf' 'rm games.sgf'; do
    intruded 1 "$deed" "$@"
    expect_text err 'games.sgf was replaced or removed during the match: all the games are in games.sgf.rescued-'
    mv games.sgf.rescued-* games.sgf
    [ "$(grep -c . games.sgf)" -ge "$(grep -c '^Game ' out)" ] || fail "a finished game is lost"
    : >intrude
    match 0 "$@" -sgfout games.sgf -resume
    expect_count games.sgf . 6
done

for deed in 'head -n 1 games.sgf >copy && cat copy >games.sgf' 'echo note >>games.sgf'; do
    intruded 1 "$deed" "$@"
    expect_text err 'games.sgf was changed by another program during the match'
done
