#!/bin/sh
# Command lines and files as people write them, right and wrong.
# shellcheck source=tests/match/match.sh
. "$TZAAR_SOURCE/tests/match/match.sh"

# usage TEXT FLAG...
usage() {
    text=$1
    shift
    refused 2 "$text" -engine cmd=fake-engine -engine cmd=fake-engine "$@"
}

match 0 --help
expect_text out 'Usage: tzaar-match'
match 0 -version
expect_text out 'tzaar-match '
refused 2 'at least two engines' -engine cmd=fake-engine
refused 2 'unknown command "play"' play
usage 'unknown flag "-round"' -round 3
usage '-rounds needs a value' -rounds
usage '-rounds: expected a number from 1' -rounds -3
usage 'needs cmd=COMMAND' -engine name=x
usage 'proto=uci: unknown key' -each proto=uci
usage 'tc=40/: expected [TURNS/]TIME[+INCREMENT]' -each tc=40/
usage 'tc=0+0: expected' -each tc=0+0
usage 'st=0: expected seconds above 0' -each st=0
usage 'two engines have name=x' -each name=x
usage 'expected option.NAME=VALUE' -each option.nodes
usage 'expected HOST:PORT' -engine tcp=127.0.0.1
usage 'needs elo0 below elo1' -sprt elo0=5 elo1=0
usage 'exactly two engines' -sprt elo0=0 elo1=5 -engine cmd=x
usage 'K from 1 to N' -shard 0/2
usage '-shard needs -seed and -rounds' -shard 1/2
usage '-resume needs' -resume
usage '-sgfout: expected a file, not "-"' -sgfout -
refused 2 '-json: expected a file, not "-"' report -json - games.sgf
usage 'not both' -start balanced -openings file
usage 'unexpected "two"' -openings one two
usage '-openings: expected a file' -openings order=random
usage 'expected random or sequential' -openings file order=reverse
usage 'score=: expected a number from 1' -resign score=0
usage 'a round is always 2 games' -games 100

# unfit TEXT KEY=VALUE...: the match stops before game one, and leaves no file.
unfit() {
    text=$1
    shift
    refused 1 "$text" -engine cmd=fake-engine -engine "$@" -sgfout unborn.sgf
    [ ! -e unborn.sgf ] || fail "a match that never began left a file"
}

: >plain
unfit '"./missing -x": cannot run ./missing: No such file' cmd='./missing -x'
unfit 'cannot run ./plain: Permission denied' cmd=./plain
unfit 'cannot enter nowhere' cmd=fake-engine dir=nowhere
unfit 'cannot write nowhere/errors' cmd=fake-engine stderr=nowhere/errors
unfit 'is not closed' cmd='fake-engine "x'
unfit 'its standard error ends: out of luck' cmd='fake-engine crash name 1'
unfit 'answered protocol_version with "1"' cmd='fake-engine say:1 protocol_version 1'
unfit 'does not list the command newgame' cmd='fake-engine say:play list_commands 1'
unfit 'refused "set_option nodes many"' cmd=tzaar option.nodes=many
unfit 'cannot take option.nodes=1' cmd=minimal-engine option.nodes=1

# Spaces and quotes in paths, arguments and names.
folder="it's a \"folder\""
mkdir "$folder"
cat >"$folder/my engine" <<'END'
#!/bin/sh
printf '<%s>' "${PWD##*/}" "$@" >&2
exec fake-engine
END
chmod +x "$folder/my engine"
# shellcheck disable=SC2016
set -- -engine cmd="'./my engine' \"a b\" c\\ d" arg='$e "f" 100%' arg= dir="$folder" \
    stderr="$folder/the errors" name='Zoë [1] \ "x"' -engine cmd="$folder/my engine" \
    -sgfout "$folder/the games" -json "$folder/the json"
match 0 "$@"
expect_text "$folder/the errors" "<$folder><a b><c d><\$e \"f\" 100%><>"
expect_text "$folder/the json" '"name": "Zoë [1] \\ \"x\""'
match 0 "$@" -resume -rounds 2
expect_text out 'resuming after 2 games'

# Openings are played in order, and again from the top, however the file was saved.
half='ZtRzT/rTtRzZ/TrZtRz./......../......../......../......./....../..... b 2'
printf '# two starts\n%s\n\n%s\n' "$WON" "$half" >unix.txt
printf '\357\273\277%s\r\n\r\n# a comment\r\n  %s' "$WON" "$half" >windows.txt
for file in unix.txt windows.txt; do
    match 0 -engine cmd=fake-engine -engine cmd=minimal-engine -openings $file -rounds 3 -sgfout $file.sgf
    expect_count $file.sgf "RO\[[13]\].*SU\[$WON\]" 4
    expect_count $file.sgf "RO\[2\].*SU\[$half\];B\[[^],]*\]" 2
    expect_text out 'Forfeits: none'
    match 0 report $file.sgf
done

# bad_file TEXT FLAG...
bad_file() {
    text=$1
    shift
    refused 1 "$text" -engine cmd=fake-engine -engine cmd=fake-engine "$@"
}

printf '\177ELF\2\1\1\0\0\0\0\0\0\0\0\0\3\0>\0' >binary
printf '# nothing\n' >comments
printf '%s\n%s\n' "$WON" "${WON% *} 3" >mistyped
bad_file 'binary: this is a binary file' -openings binary
bad_file 'plain: the file is empty' -openings plain
bad_file 'comments: the file is empty' -openings comments
bad_file 'mistyped: line 2: ' -openings mistyped
bad_file 'missing: No such file' -openings missing

# No slip of a flag costs a file of games.
cp unix.txt.sgf kept.sgf
bad_file 'kept.sgf exists: add -resume' -sgfout kept.sgf
bad_file 'it holds games, and JSON would replace them' -json kept.sgf
bad_file 'needs a file of its own' -sgfout kept.sgf -resume -log ./kept.sgf
bad_file '-openings needs a file of its own' -openings unix.txt -each stderr=unix.txt
bad_file 'a log would spoil them' -log kept.sgf
bad_file 'a log would spoil them' -each stderr=unix.txt
refused 1 'it holds games, and JSON would replace them' report -json kept.sgf windows.txt.sgf
expect_same unix.txt.sgf kept.sgf
bad_file 'nowhere/x: No such file' -sgfout nowhere/x
bad_file 'nowhere/x: No such file' -json nowhere/x
bad_file 'nowhere/x: No such file' -log nowhere/x
bad_file 'nowhere/x: No such file' -html nowhere/x
bad_file 'it holds games, and a page would replace them' -html kept.sgf
bad_file '-html needs a file of its own' -html both -json both
bad_file '-sgfout needs a file of its own' -sgfout new.sgf -html ./new.sgf
bad_file 'out: -sgfout needs a file of its own' -sgfout out
bad_file 'err: -sgfout needs a file of its own' -sgfout err
bad_file 'out: -html needs a file of its own' -html out
