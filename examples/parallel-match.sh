#!/bin/sh
# Plays one match as SHARDS jobs of GNU parallel, each with its own file in FOLDER, and prints the
# standings of them all. Run it again to go on after any interruption, or with more rounds.
#
#     parallel-match.sh 8 results -engine cmd=./new -engine cmd=./old -each tc=10+0.1 \
#         -rounds 1000 -seed 1
#
# GNU parallel takes its own options from $PARALLEL. For machines that share this folder:
#
#     PARALLEL='--sshloginfile hosts --workdir .' parallel-match.sh 64 results ...
set -eu

if [ $# -lt 3 ]; then
    echo "usage: ${0##*/} SHARDS FOLDER MATCH-FLAG..." >&2
    exit 2
fi
shards=$1
folder=$2
shift 2

mkdir -p "$folder"
seq "$shards" | parallel --quote \
    tzaar-match "$@" -shard "{}/$shards" -sgfout "$folder/shard-{}.sgf" -resume >/dev/null
tzaar-match report "$folder"/shard-*.sgf
