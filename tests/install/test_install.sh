#!/bin/sh
# make install gives programs that work from anywhere, and make uninstall leaves nothing.
# shellcheck source=tests/support/shell.sh
. "$TZAAR_SOURCE/tests/support/shell.sh"

stage="$scratch/a stage"
unset MAKEFLAGS
${MAKE:-make} -s -C "$TZAAR_BUILD" install DESTDIR="$stage"

for file in man1/tzaar.1 man1/tzaar-match.1 man1/tzaar-waltz.1 completions/tzaar \
    completions/tzaar-match completions/tzaar-waltz tzaar-gogui tzaar-daedalus \
    man1/tzaar-gogui.1 man1/tzaar-daedalus.1; do
    [ -s "$(find "$stage" -path "*/$file")" ] || fail "$file is not installed"
done
find "$stage" -name '*.[13]' -exec grep -LF "\"$(tzaar --version)\"" {} + | grep . &&
    fail "those manuals lack the version"
for page in "$TZAAR_SOURCE"/protocol/*.md "$TZAAR_SOURCE"/protocol/guides/*.md; do
    [ -s "$(find "$stage" -path "*/${page#"$TZAAR_SOURCE"/}")" ] || fail "$page is not installed"
done

bin=$(dirname "$(find "$stage" -type f -perm -100 -name tzaar-waltz)")
# shellcheck disable=SC2086 # The emulator may have flags.
${TZAAR_EMULATOR-} "$bin/tzaar-match" -engine name=one -engine name=two -sgfout games.sgf \
    -each cmd="${TZAAR_EMULATOR-} '$bin/tzaar'" option.nodes=50 >report
[ "$(grep -c 'RE\[.+no_' games.sgf)" -eq 2 ] || fail "no match was played: $(cat report)"

${MAKE:-make} -s -C "$TZAAR_BUILD" uninstall DESTDIR="$stage"
left=$(cd "$stage" && find . ! -type d -o -name protocol -o -path '*/doc/tzaar')
[ -z "$left" ] || fail "make uninstall left: $left"
