#!/bin/sh
# The adapter, against a mock that reads and writes files as Waltz does.
# shellcheck source=tests/match/match.sh
. "$TZAAR_SOURCE/tests/match/match.sh"

# The mock runs the script "answer" if there is one, and else takes its turn from tzaar.
cat >bin/waltz <<'END'
#!/bin/sh
echo "$1 $2 $3 $4 $5" >arguments
cat "$6" >position
echo 'D: diagnostics'
# The adapter first tries the mock out, on a position that no test is about.
if [ -e answer ] && ! tzaar convert position | grep -q 'SU.ZzRrT/t'; then
    exec sh answer >"$6"
fi
[ "$(tr -s ' \n' '\n' <position | head -n 1)" = 1 ] && colour=white || colour=black
printf 'loadsgf position\ngenmove %s\n' $colour | tzaar --nodes 20 --hash 1 | sed -n '3s/^= //p' |
    sed 's/e6/e5/g; s/e7/e6/g; s/e8/e7/g; s/e9/e8/g; s/-/ /g; /,/!s/$/\n-2/; s/,pass/\n-1/' |
    sed 's/,/\n0 /; $s/$/\n0.010 42/' | tr a-i A-I >turn
cat turn >"$6"
END
chmod +x bin/waltz

# talk ANSWER COMMAND...: the mock writes ANSWER, in printf's notation, or as before if it is empty.
talk() {
    [ -z "$1" ] || printf '%s\n' "printf '$1'" >answer
    shift
    printf '%s\n' "$@" | tzaar-waltz waltz >replies 2>notes
}

match 0 -engine cmd='tzaar-waltz -a 41 -t 7 waltz' -engine cmd=fake-engine -seed 1 -plies 8
expect_text out 'Waltz against fake'
expect_text out 'Forfeits: none'
expect_text arguments '-a 41 -t 7 -b'

# Waltz's column E has no gap at the hole, and the digit before a second action means nothing.
column='ZRT../zrt.../......./......../...TTtTt/......../......./....../..... w 1'
talk 'E5 E6\n1 E6 E7\n0.5 12\n' "setup $column" 'genmove white' position
expect_text replies '= e6-e7,e7-e8'
expect_text replies '/...T..2Tt/'
expect_text arguments '-a 42 -t 1 -b'
talk 'E7 E8\n-1\n0.5 12\n' "setup $column" 'genmove white'
expect_text replies '= e8-e9,pass'

# A second action after the opening, or after a win, is dropped.
talk 'A5 A4\n0 A4 A3\n0.5 12\n' 'genmove white'
expect_count replies '^= a5-a4$' 1
talk 'A1 B1\n0 A2 A3\n0.5 12\n' "setup $column" 'genmove white'
expect_count replies '^= a1-b1$' 1

# Stacks that are too tall are lowered, in their order, and the user is told.
tall='Z13RT../zrt.../......./......../.....t15T14t/......../......./....../..... w 1'
talk 'E7 E8\n-1\n0.5 12\n' "setup $tall" 'genmove white'
expect_text replies '= e8-e9,pass'
expect_text notes 'stacks above 14'
tzaar convert position >shown
expect_text shown 'Z12RT../zrt.../......./......../.....t14T13t/'

# Its limit follows the options and the clock, in whole seconds.
talk 'A5 A4\n-2\n0.5 12\n' 'set_option movetime 3000' 'set_option ai 9' 'time_settings 9000 0 0' \
    'genmove white'
expect_text arguments '-a 9 -t 3 -b'
talk '' 'time_settings 0 21 1' 'genmove white'
expect_count arguments '^-a 42 -t ([2-9]|10) -b$' 1
talk '' 'time_settings 60 0 0' 'time_left white -0.2 0' 'time_left white soon 0' 'time_left'
expect_count replies '^=' 2
expect_count replies '^\? syntax error' 2
talk '' 'time_settings 0 0.5 1' 'genmove white' 'set_option movetime 100' 'set_option nodes 5'
expect_text arguments '-t 1 -b'
expect_text notes 'may lose on time'
expect_text replies '? syntax error: Waltz counts in whole seconds'
expect_text replies '? syntax error: Waltz has only the options'

talk '' undo help
expect_text replies '? unknown command'
expect_text replies 'let Waltz play a turn'

# What it cannot do is an error that says so, and changes nothing.
talk '' 'newgame tournament' 'genmove white' 'newgame fixed' 'play white a5-a4' \
    'play black b2-b1' 'genmove black'
expect_text replies '? Waltz cannot place pieces'
expect_text replies '? Waltz cannot finish a half-played turn'
talk 'A1 I5\n-2\n0.5 12\n' 'genmove white' position
expect_text replies '? Waltz failed: it chose the illegal turn a1-i5'
expect_text replies '= ttttT/TrrrRT/'
talk 'nothing\n' 'genmove white'
expect_text replies '? Waltz failed: it wrote no turn'
echo 'kill -s KILL $$' >answer
talk '' 'genmove white'
expect_text replies '? Waltz failed: was ended by signal 9'

# Waltz goes with the runner, however that ends.
echo 'echo $$ >thinker; exec sleep 300' >answer
start -engine cmd='tzaar-waltz waltz' -engine cmd=fake-engine
await test -s thinker
stop KILL 137
await is_gone "$(cat thinker)"

refused 1 'cannot run ./missing' -engine cmd='tzaar-waltz ./missing' -engine cmd=fake-engine
tzaar-waltz "$(printf 'a\033b')" 2>err && fail "a missing Waltz ran"
expect_text err 'a\x1bb: '
refused 1 'it wrote no turn' -engine cmd='tzaar-waltz true' -engine cmd=fake-engine
refused 1 'the AI is 1 to 9' -engine cmd='tzaar-waltz -a 10 waltz' -engine cmd=fake-engine
