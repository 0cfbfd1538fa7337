#!/bin/sh
# The installed libtzaar: its names, its needs, and programs in C, C++ and Python that use it.
# shellcheck disable=SC2086 # The compiler, the emulator and pkg-config's flags are several words.
# shellcheck source=tests/support/shell.sh
. "$TZAAR_SOURCE/tests/support/shell.sh"

unset MAKEFLAGS
prefix=$scratch/stage/usr
${MAKE:-make} -s -C "$TZAAR_BUILD" install DESTDIR="$scratch/stage" prefix=/usr \
    libdir=/usr/lib includedir=/usr/include mandir=/usr/man docdir=/usr/doc >/dev/null
examples=$prefix/doc/examples/library
export LD_LIBRARY_PATH="$prefix/lib"

for tool in c++ localedef nm pkg-config python3; do
    "$tool" --version >/dev/null 2>&1 || { echo "skipped: $tool is missing" && exit 77; }
done
[ -e "$prefix/lib/libtzaar.so" ] || { echo "skipped: there is no ELF shared library" && exit 77; }
mkdir locales
localedef -i tr_TR -f ISO-8859-9 locales/tr_TR || { echo "skipped: locales is missing" && exit 77; }

flags() {
    PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig PKG_CONFIG_SYSROOT_DIR=$scratch/stage \
        pkg-config "$@" tzaar
}
shared=$(flags --cflags --libs)
static=$(flags --cflags --libs --static | sed "s|-ltzaar|$prefix/lib/libtzaar.a|")
[ "tzaar $(flags --modversion)" = "$(tzaar --version)" ] || fail "tzaar.pc has another version"

# Both libraries show the header's functions and nothing else, and the manual has them all.
grep -o '^[A-Za-z].*tzaar_[a-z_]*(' "$prefix/include/tzaar.h" | grep -o 'tzaar_[a-z_]*' | sort >declared
names() {
    nm "$@" | awk 'NF > 1 { sub(/@.*/, "", $NF); print $NF }' | grep -v '^_*[atu]b*san' | sort
}
names -D --defined-only "$prefix/lib/libtzaar.so" | diff declared - || fail "the shared names differ"
names -g --defined-only "$prefix/lib/libtzaar.a" | diff declared - || fail "the static names differ"
while read -r name; do expect_text "$prefix/man/man3/libtzaar.3" ".B $name"; done <declared

names -D -u "$prefix/lib/libtzaar.so" >needed
expect_text needed pthread_create
! grep -Ex '(ev|bufferevent_|json_).*|_?exit|abort|__assert_fail|(__)?v?printf(_chk)?|puts|perror|std(in|out|err)|signal|sigaction|setlocale' needed ||
    fail "the library must not need these"

$TZAAR_CC "$examples/play.c" -o play-shared $shared
$TZAAR_CC "$examples/play.c" -o play-static $static
${TZAAR_EMULATOR-} ./play-shared >game 2>errors
LD_LIBRARY_PATH='' ${TZAAR_EMULATOR-} ./play-static | grep -v ^info >turns
grep -q '^info move .* depth 4 ' game || fail "no analysis: $(cat game)"
grep -Eq '^result: (white|black) no_' game || fail "no result: $(cat game)"
grep -v ^info game | diff turns - || fail "the two libraries play different games"
[ ! -s errors ] || fail "it printed: $(cat errors)"

# Python cannot load a library that needs a sanitizer's runtime or another processor.
if is_plain_build; then
    python3 "$examples/play.py" >game
    expect_text game 'info move '
    grep -v ^info game | diff turns - || fail "Python plays another game"
fi

sed -n '/^\.nf/,/^\.fi/{/^\./d;p;}' "$prefix/man/man3/libtzaar.3" >manual.c
c++ -x c++ -Wall -Wextra -pedantic -Werror -I"$prefix/include" -c manual.c
names -u manual.o | grep -qx tzaar_command || fail "C++ mangles the names"
$TZAAR_CC manual.c -o manual $shared
${TZAAR_EMULATOR-} ./manual | grep -q '^= [a-i][1-9]-' || fail "the manual's example plays no turn"

# Turkish has a decimal comma, and its capital of i is not I.
cat >script <<'END'
KOMI 0.5
komi 0,5
time_settings 60.5 0 0
TIME_LEFT WHITE 30.25 0
PLAY WHITE I2-H2
state
analyze nodes 200 lines 2 time 1000.5
search_info
review nodes 50
diagram
loadsgf no such file
END
$TZAAR_CC "$TZAAR_SOURCE/tests/library/in_locale.c" -o in-locale $shared
tzaar <script >expected
[ "$(grep -c '^?' expected)" -eq 2 ] || fail "the script is wrong: $(grep '^?' expected)"
LOCPATH=$scratch/locales LC_ALL=tr_TR ${TZAAR_EMULATOR-} ./in-locale <script >found
diff expected found || fail "the locale changes the replies"
