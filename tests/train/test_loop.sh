#!/bin/sh
# scripts/train, at a tiny size: from nothing, killed, resumed, and fed from another machine.
# shellcheck source=tests/support/shell.sh
. "$TZAAR_SOURCE/tests/support/shell.sh"

put_on_path tzaar-train

train() {
    "$TZAAR_SOURCE/scripts/train" --games 8 --nodes 30 --duel 6 "$@"
}

samples_fitted() {
    sed -n 's/^fit: \([0-9]*\) samples.*/\1/p' "$1"
}

train --from none --generations 1 "my run" >first.out
expect_text "my run/log" "generation 1 "
[ "$(samples_fitted first.out)" -gt 100 ] || fail "too few samples: $(cat first.out)"

"$TZAAR_SOURCE/scripts/train" --from none --games 1000000 --nodes 30 "my run" >killed.out &
loop=$!
until [ -n "$(find "my run/samples" -name '*-2-1' -size +0)" ]; do
    kill -0 "$loop" || fail "the loop ended: $(cat killed.out)"
    sleep 0.05
done
kill "$loop"
wait "$loop" && fail "a killed loop exited with 0"
rm "my run"/samples/*-2-*

train --generations 1 other >other.out
cat other/samples/* >"my run/samples/from another machine"
train --from none --generations 2 "my run" >second.out
[ "$(wc -l <"my run/log")" -eq 2 ] || fail "not two generations: $(cat "my run/log")"
[ "$(samples_fitted second.out)" -gt $(($(samples_fitted first.out) + $(samples_fitted other.out))) ] ||
    fail "some samples were left out: $(cat second.out)"

# A candidate that wins is kept, and the engine loads it; one that loses is not.
mkdir contest
touch contest/played-1
cp "$TZAAR_SOURCE/src/eval/builtin.net" contest/candidate-1.net
train --from none --generations 1 --duel 20 contest >contest.out
expect_text contest/log "generation 1 kept"
echo name | tzaar --strict --evalfile contest/best.net >name.out
touch contest/played-2
tzaar-train fit --network none --epochs 0 contest/candidate-2.net other/samples/* >fit.out
train --generations 2 --duel 20 contest >contest.out
expect_text contest/log "generation 2 dropped"
cmp contest/best.net "$TZAAR_SOURCE/src/eval/builtin.net"

tzaar-train play --games 100 --nodes 1 starts >play.out
tzaar-train patterns starts >pattern_weights.c
$TZAAR_CC -Werror -fsyntax-only -I "$TZAAR_SOURCE/src" pattern_weights.c

# Late starts make short games, and a clock is shared out over a game.
tzaar-train duel --stacks 25 --nodes 2000 --rival-nodes 1 --games 20 --seed 1 >duel.out
# So few games by the clock may go either way, and 3 is the exit code for no gain.
tzaar-train duel --clock 200000 --rival-clock 1 --games 4 --seed 1 >clock.out || [ $? -eq 3 ]
expect_text clock.out "in 4 games"
tzaar-train tune --stacks 31 --nodes 20 --games 60 --seed 1 | tail -n 1 >tuned
expect_text tuned ",second_cpuct="
tzaar-train tune --stacks 31 --nodes 20 --games 60 --seed 2 | tail -n 1 | cmp -s tuned - &&
    fail "the tree's constants were not tuned"

# Each fit changes the network, and the engine loads what comes of all three.
tzaar-train scale --stacks 25 --games 1 --seed 1 rated.net >scale.out
tzaar-train calibrate --network rated.net --games 10 --nodes 30 --seed 1 winrate.net >fit.out
tzaar-train practical --network winrate.net --games 6 --nodes 30 --seed 1 whole.net >fit.out
cmp -s "$TZAAR_SOURCE/src/eval/builtin.net" rated.net && fail "the scale was not fitted"
cmp -s rated.net winrate.net && fail "winrate was not fitted"
cmp -s winrate.net whole.net && fail "the practical chance was not fitted"
echo genmove w | tzaar --strict --evalfile whole.net --rating 1000 >turn.out
tzaar-train calibrate --games 10 --nodes 30 --seed 1 >check.out
expect_text check.out "called"
tzaar-train practical --games 2 --nodes 30 --level 2 --seed 1 >check.out
expect_text check.out "points in 2 positions"
tzaar-train calibrate --network none none.net 2>errors && fail "no network was calibrated"
expect_text errors "only a network"
"$TZAAR_SOURCE/scripts/calibrate" builtin new.net half 2>errors && fail "a bad share was taken"
expect_text errors "PERCENT is from 1"

# A forgotten or mistaken output replaces nothing, and is refused before any game is played.
cp starts starts.before
tzaar-train fit starts starts.before 2>errors && fail "samples were replaced by a network"
expect_text errors starts
cmp starts starts.before
cp whole.net whole.before
tzaar-train play --games 1 whole.net 2>errors && fail "samples were added to a network"
cmp whole.net whole.before
tzaar-train scale --games 100000000 no/such.net 2>errors && fail "it saved in no folder"
expect_text errors no/such.net

# A full disk must not pass for a whole file.
tzaar-train patterns starts >/dev/full 2>errors && fail "it printed to a full disk"
expect_text errors 'cannot write to standard output'
(ulimit -f 4 && tzaar-train play --games 9 --nodes 1 cut >play.out 2>errors) && fail "no limit held"
expect_text errors 'cut: File too large'

train --games many nowhere 2>errors && fail "a bad number was taken"
expect_text errors "--games takes a number"
