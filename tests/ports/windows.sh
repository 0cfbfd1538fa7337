#!/bin/sh
# The tests of tzaar.exe and tzaar.dll. scripts/check-windows runs each by its name, in an empty
# folder, with Wine set up.
set -eu
exe=$TZAAR_WINDOWS/tzaar.exe
native=$TZAAR_BUILD/tzaar
records=$TZAAR_SOURCE/tests/record
start='SU[ttttT/TrrrRT/TRzzZRT/TRZtTZRT/TRZTtzrt/trztTzrt/trzZZrt/trRRRt/tTTTT w 1]'

fail() {
    echo "$*" >&2
    exit 1
}

outcome() {
    "$@" <input 2>&1 && echo 'exit code 0' || echo "exit code $?"
}

# With the file `input` and these arguments, both programs print the same bytes and end alike.
expect_native() {
    outcome "$native" "$@" >expected
    outcome wine "$exe" "$@" >got
    diff expected got || fail "tzaar.exe $* differs from the native program"
}

expect_refusal() {
    words=$1
    shift
    ! wine "$exe" "$@" >got 2>&1 || fail "tzaar.exe $* succeeded"
    grep -q "$words" got || fail "no \"$words\" in: $(cat got)"
}

test_needs_only_what_windows_has() {
    for file in "$exe" "$TZAAR_WINDOWS/tzaar.dll"; do
        x86_64-w64-mingw32-objdump -p "$file" | sed -n 's/.*DLL Name: //p' | sort | xargs >got
        echo 'ADVAPI32.dll KERNEL32.dll bcrypt.dll msvcrt.dll' | diff - got
    done
}

# Windows would fault on one that meets gcc's misaligned stack, where Wine may not.
test_has_no_aligned_avx_move() {
    x86_64-w64-mingw32-objdump -d --no-show-raw-insn "$exe" | grep -E '[yz]mm' >wide
    grep -q vmovdqu wide
    ! grep -E 'vmov(aps|apd|dqa)' wide || fail 'these need an aligned stack'
}

test_passes_the_transcripts() {
    for transcript in "$TZAAR_SOURCE"/protocol/transcripts/*.gtp; do
        "$TZAAR_SOURCE/scripts/transcript" "$transcript" wine "$exe" --nodes 1000
    done
}

test_replies_as_the_native_program_on_every_path() {
    printf '%s\r\n' 'newgame random 11' 'perft 3' 'genmove w' 'genmove b' search_info printsgf state \
        'analyze nodes 2000 lines 2' 'newgame tournament' 'genmove w' 'set_option level 4' \
        'newgame fixed' 'genmove w' >input
    for path in auto portable sse4 avx2 avx512; do
        expect_native --nodes 500 --simd "$path"
    done
    printf '%s\n' 'play w A5' 'play w A4' 'genmove b' gogui-rules_board_gfx >input
    expect_native --gogui --nodes 200
    printf '%s\n' name undo name >input
    expect_native --strict
    expect_native --level 11
    expect_native --help
}

# Without `stop` the search would outlast the test's limit.
test_hears_stop_while_it_thinks_on_two_threads() {
    mkfifo input output
    wine "$exe" --threads 2 --movetime 1000000 <input >output &
    exec 3>input 4<output
    echo analyze >&3
    grep -q '^info ' <&4
    printf 'genmove w\n' >&3
    sleep 1
    echo stop >&3
    grep -q '^= [a-i][1-9]-' <&4
    echo quit >&3
    wait $!
}

test_speaks_in_a_console() {
    mkfifo keys
    # Wine makes the terminal raw only when it first reads. Until then, Enter must stay a CR.
    script -qec "stty -icrnl && touch ready && wine '$exe'" /dev/null <keys >got &
    exec 3>keys
    until [ -e ready ]; do sleep 0.01; done
    printf 'printsgf Zoë.sgf\rquit\r' >&3
    wait $!
    grep -q Type got
    grep -q '^(;FF' Zoë.sgf
}

test_runs_the_subcommands() {
    cp "$records/frozen/games.sgf" "$records/golem.sgf" "$records/scoresheet.txt" .
    cp games.sgf input
    expect_native convert - golem.sgf scoresheet.txt
    expect_native convert none
    expect_native diagram fixed --turn h5-h6
    expect_native analyze scoresheet.txt --nodes 50 --threads 2 --visits
    echo 'T5Z.../R...z./....R2T./6z...t.../.t....T2t/T......./3r.....4T/....../2R.... b 1' >input
    expect_native puzzles -
    grep -q '"solution"' got
    for form in text json html sgf; do
        expect_native review scoresheet.txt --nodes 50 --to "$form"
    done
    "$native" bench --nodes 100 | cut -d' ' -f1 >expected
    wine "$exe" bench --nodes 100 | cut -d' ' -f1 | diff expected -
    "$native" convert games.sgf golem.sgf >expected
    wine "$exe" convert 'g*.sgf' | diff expected -
}

test_reads_other_character_sets() {
    for row in 'UTF-16 棋🙂' 'UTF-16BE 棋🙂' 'Shift_JIS 表ゾ' 'GB2312 棋手' 'Big5 許' 'EUC-KR 김' \
        'KOI8-R Аня' 'ISO-8859-2 Łukasz' 'Windows-1252 Zoë€'; do
        echo "(;GM[Tzaar]CA[${row% *}]PW[${row#* }]$start)" | iconv -f UTF-8 -t "${row% *}" >input
        expect_native convert -
        grep -qF "PW[${row#* }]" got
    done
}

test_saves_as_safely_under_any_name() {
    mkdir 'папка'
    cp "$records/frozen/games.sgf" 'папка/棋 🙂.sgf'
    file='папка\棋 🙂.sgf'
    wine "$exe" convert "$file" -o "$file"
    expect_refusal 'a picture would replace them' diagram fixed -o "$file"
    printf '%s\n' "loadsgf $file" "printsgf $file" | expect_refusal 'several games' --strict
    ln 'папка/棋 🙂.sgf' twin
    expect_refusal 'hard links' convert "$file" -o "$file"
    cmp "$records/frozen/games.sgf" twin
    [ "$(ls -A 'папка')" = '棋 🙂.sgf' ]

    "$native" convert "$records/scoresheet.txt" -o one.sgf
    printf '%s\n' 'loadsgf one.sgf 2' 'printsgf .\ONE.sgf' | expect_refusal 'not loaded' --strict
    cp "$exe" .
    wine cmd /c 'tzaar convert one.sgf -o one.sgf <one.sgf' 2>&1 | grep -q 'another program has it'
    chmod 600 one.sgf
    wine "$exe" convert one.sgf -o one.sgf
    [ "$(stat -c %a one.sgf | cut -c3)" = 0 ] # Wine makes the owner's rights the group's too
}

test_says_what_to_use_for_a_server() {
    expect_refusal 'tzaar.html' web
    expect_refusal 'WSL' --listen 0
}

test_plays_a_match_without_a_forfeit() {
    "$TZAAR_BUILD/tzaar-match" -engine cmd=wine "arg=$exe" name=windows \
        -engine "cmd=$native" name=native -each nodes=300 -rounds 2 -sgfout games.sgf >log
    [ "$(grep -c 'RE\[.+no_' games.sgf)" = 4 ]
}

test_the_library_has_all_of_its_header() {
    grep -o 'tzaar_[a-z_]*(' "$TZAAR_WINDOWS/tzaar.h" | tr -d '(' | sort -u >expected
    x86_64-w64-mingw32-objdump -p "$TZAAR_WINDOWS/tzaar.dll" |
        sed -n '/Name Pointer\] Table/,/^$/s/^.*[0-9]\] //p' | sort | diff expected -
    x86_64-w64-mingw32-gcc-posix "$TZAAR_SOURCE/examples/library/play.c" -I"$TZAAR_WINDOWS" \
        "$TZAAR_WINDOWS/tzaar.lib" -o "$TZAAR_WINDOWS/play.exe"
    wine "$TZAAR_WINDOWS/play.exe" | grep -Eq '^result: .*(white|black)'
}

"test_$1"
