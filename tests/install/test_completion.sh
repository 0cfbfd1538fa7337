#!/bin/sh
# Bash completion offers the commands, flags, keys and values of each program.
# shellcheck source=tests/support/shell.sh
. "$TZAAR_SOURCE/tests/support/shell.sh"

command -v bash >/dev/null || { echo "skipped: bash is missing" && exit 77; }

# expect_offer WORDS WORD...: what is offered for the last word of that command line.
expect_offer() {
    expected=$1
    shift
    offered=$(bash -c '
        . "$TZAAR_SOURCE/src/programs/completion.bash"
        COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
        _tzaar "$1" "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"
        echo "${COMPREPLY[*]}"' bash "$@")
    [ "$offered" = "$expected" ] || fail "$*: offered \"$offered\", not \"$expected\""
}

expect_offer 'analyze bench convert diagram puzzles review web' tzaar ''
expect_offer '--max-connections --max-search' tzaar --max
expect_offer 'random' tzaar --nodes 5 --start r
expect_offer 'avx2 avx512' tzaar --simd = av
expect_offer '--to --time --threads' tzaar review --t
expect_offer 'html' tzaar review --to h
expect_offer '--output' tzaar convert game.sgf --o
expect_offer '' tzaar review ga
expect_offer 'book check report' tzaar-match ''
expect_offer '-engine -each -event' tzaar-match -e
expect_offer 'balanced' tzaar-match -start b
expect_offer 'twosided=' tzaar-match -resign t
expect_offer 'tcp= tc= timemargin= timeout=' tzaar-match -engine cmd = tzaar t
expect_offer '' tzaar-match -engine cmd = t
expect_offer '' tzaar-match -engine cmd = tzaar -sgfout t
expect_offer 'gauntlet' tzaar-match -tournament g
expect_offer '--seconds' tzaar-waltz --s
