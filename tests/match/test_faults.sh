#!/bin/sh
# Each way for an engine to misbehave costs it one game, for the right reason, or nothing at all.
# shellcheck source=tests/match/match.sh
. "$TZAAR_SOURCE/tests/match/match.sh"

# duel FAULT [KEY=VALUE]...: one round of "bad", with that fault, against "good".
duel() {
    fault=$1
    shift
    rm -f games.sgf log
    : >token
    match 0 -engine cmd="fake-engine $fault" name=bad "$@" -engine cmd=fake-engine name=good \
        -seed 1 -sgfout games.sgf -log log
}

# loses_once FAULT REASON CAUSE [KEY=VALUE]...: it is started again, and plays the second game out.
loses_once() {
    fault=$1 reason=$2 cause=$3
    shift 3
    duel "$fault token" "$@"
    expect_count games.sgf "PW\[bad\].*RE\[B\+$reason\]C\[bad $cause" 1
    expect_count games.sgf 'PB\[bad\].*RE\[[WB]\+no_' 1
    expect_count log ' bad#[0-9]+ > protocol_version' 2
    expect_count out "^Forfeits of bad: 1 $reason\$" 1
    expect_count out '^Forfeits' 1
}

# loses_both FAULT REASON CAUSE KEY=VALUE...: for limits so short that any game could meet them.
loses_both() {
    fault=$1 reason=$2 cause=$3
    shift 3
    duel "$fault" "$@"
    expect_count games.sgf "\+$reason\]C\[bad $cause" 2
    expect_count log ' bad#[0-9]+ > protocol_version' 2
    expect_count out "^Forfeits of bad: 2 $reason\$" 1
}

loses_once 'say:a1-i5,pass genmove 2' illegal 'played "a1-i5,pass": '
expect_count games.sgf ';[WB]\[a1-i5' 0
loses_once 'say:pass genmove 1' illegal 'played "pass": '
loses_once 'say: genmove 1' illegal 'played "": '
loses_once "'say:x];W[y)' genmove 1" illegal 'played "x\\];W\[y\)": '
match 0 report games.sgf
expect_text out 'Forfeits of bad: 1 illegal'
loses_once 'unfinished genmove 2' illegal 'played "..-..": the turn lacks its second action'
loses_once 'endless-line genmove 2' illegal 'wrote over 64 KiB in reply to "genmove white"'
loses_once 'endless-lines genmove 2' illegal 'wrote over 64 KiB in reply to "genmove white"'

loses_once 'refuse play 1' refused 'refused "play black [^"]*": not today'
loses_once 'refuse genmove 1' refused 'refused "genmove white": not today'
loses_once 'refuse setup 1' refused 'refused "setup '

# With limits that are longer than any test may run, so a crash must be noticed by itself.
loses_once 'crash genmove 2' crash 'was ended by signal 9.*ends: out of luck' timeout=100000
loses_once 'crash genmove 2' crash 'was ended by signal 9' tc=100000
loses_once 'exit newgame 1' crash 'exited with status 3'
loses_once 'close-output genmove 1' crash 'closed its output'
loses_once 'close-input time_increment 1' crash 'closed its input' tc=100000

loses_both 'hang genmove 2' hang 'gave no reply to .* within 0.1 s' timeout=0.1
loses_both 'unended genmove 1' hang 'gave no (complete )?reply' timeout=0.1
loses_both 'hang newgame 1' hang 'gave no reply to "newgame"' tc=100 timeout=0.05
loses_both 'hang genmove 1' time 'gave no reply to .* within 0.07 s' st=0.05 timemargin=20
# Each turn fits the clock, but their sum does not.
loses_both 'slow genmove 0' time 'gave no reply' tc=0.15 timemargin=0

# A resignation loses, but is no forfeit and no move.
duel 'say:resign genmove 1'
expect_count games.sgf 'PW\[bad\].*RE\[B\+resign\].* w 1\]\)$' 1
expect_text out 'Forfeits: none'

# harmless FAULT [KEY=VALUE]...
harmless() {
    duel "$@"
    expect_count games.sgf 'RE\[[WB]\+no_' 2
    expect_text out 'Forfeits: none'
}

harmless 'chatter genmove 0'
expect_text log '< info depth 3'
harmless 'flood genmove 1'
expect_count log ' bad#1 ! 0{1000}' 256
harmless 'flood genmove 1' stderr=errors
expect_count errors '^0{1000}' 256
harmless 'slow genmove 1' st=0.001 timemargin=100000

# A slow start is not charged to the engine's time, but slow turns are.
echo "$WON" >won.txt
cat >bin/late <<'END'
#!/bin/sh
sleep 0.3
exec fake-engine "$@"
END
chmod +x bin/late
match 0 -engine cmd=late -engine cmd='fake-engine slow genmove 0' name=slow -each tc=100 \
    -openings won.txt -log late.log
expect_count late.log ' > time_left white 100 0$' 2
expect_count out '^ .  slow .* [0-9]{3,}\.[0-9]{2}$' 1
refused 1 'gave no reply to "protocol_version" within 0.05 s' \
    -engine cmd='fake-engine hang protocol_version 1' startup=0.05 -engine cmd=fake-engine

# An engine that can never start again stops the match, and the games so far are kept.
printf '#!/bin/sh\nrm bin/doomed\nexec fake-engine "$@"\n' >bin/doomed
chmod +x bin/doomed
match 1 -engine cmd='doomed crash genmove 1' name=bad -engine cmd=fake-engine -sgfout doomed.sgf
expect_text err 'cannot start bad (doomed crash genmove 1) again: cannot run '"$scratch/bin/doomed"
expect_count doomed.sgf . 1

# Among three, the other two play on, also after -resume. Its games are played once it is back.
bring_back() {
    printf '#!/bin/sh\n%s\nexec fake-engine "$@"\n' "$1" >bin/doomed
    chmod +x bin/doomed
}

set -- -engine cmd=doomed restart=on -engine cmd=fake-engine -engine cmd=minimal-engine \
    -sgfout three.sgf -resume
refused 1 'cannot start the engine "doomed"' "$@"
bring_back 'rm bin/doomed'
match 1 "$@" -rounds 4
expect_count err 'cannot start fake .* again: .*; the others play on' 1
expect_text err 'the same command with -resume'
expect_count three.sgf . 9
match 1 "$@" -rounds 6 -concurrency 2
expect_text err 'the others play on'
expect_count out 'fake-2 against minimal: .*' 1
expect_count three.sgf . 13
refused 1 'cannot start the engine "mistyped"' "$@" -rounds 6 -engine cmd=mistyped
bring_back :
match 0 "$@" -rounds 6
expect_text out 'Standings after 36 games'
expect_text out 'Forfeits: none'
