#!/bin/sh
# Every flag and key that a program's source accepts stands in its --help and in its manual page.
# shellcheck source=tests/support/shell.sh
. "$TZAAR_SOURCE/tests/support/shell.sh"

src=$TZAAR_SOURCE/src

# The names that open the rows of a C table, from the line that matches to the table's end.
table() {
    sed -n "/$1/,/};/p" "$2" | grep -o '{"[-a-z0-9]*"' | tr -d '{"'
}

# The tags of a manual page's entries, from the given heading to the next of that rank.
entries() {
    sed -n "/^$2/,/^${3:-\$^}/p" "$TZAAR_SOURCE/$1" | sed -n '/^\.TP/{n;p;}' | sed 's/\\f.//g; s/\\-/-/g'
}

# expect_listed FORMAT NAMES: each name, written in the format, stands in the files help and page.
expect_listed() {
    [ -n "$2" ] || fail "no names were found for: $(head -n 1 help)"
    for name in $2; do
        # shellcheck disable=SC2059 # The format is the point.
        word=$(printf -- "$1" "$name")
        for file in help page; do
            grep -Eq -e "(^|[^-a-z])$word(\$|[^-a-z])" "$file" ||
                fail "$word is missing from the $file of: $(head -n 1 help)"
        done
    done
}

tzaar --help >help
entries src/programs/tzaar/tzaar.1 '.SH FLAGS' '.SH COMMANDS' >page
expect_listed '--%s' "$(table 'Flag table' "$src/programs/tzaar/flags.c")"
expect_listed '--%s' "$(echo list_options | tzaar | sed 's/^= //; s/ .*//')"

commands=$(table 'subcommands\[\]' "$src/programs/tzaar/main.c")
grep '^\.SS' "$src/programs/tzaar/tzaar.1" >page
expect_listed '%s' "$commands"
for command in $commands; do
    tzaar "$command" --help >help
    { echo --help && entries src/programs/tzaar/tzaar.1 ".SS tzaar $command" '.S[SH]'; } >page
    expect_listed '--%s' "$(table 'Flag flags' "$src/programs/tzaar/$command.c")"
done

tzaar-match --help >help
entries src/programs/match/tzaar-match.1 '.SH NAME' >page
expect_listed '-%s' "$(table 'Flag flags' "$src/programs/match/flags.c") help version"
expect_listed '%s=' "$(grep -o 'value_of(word, "[a-z]*' "$src/match/settings/engine_settings.c" | cut -d '"' -f 2)"

tzaar-waltz --help >help
entries src/programs/waltz/tzaar-waltz.1 '.SH NAME' >page
expect_listed '--%s' "$(table 'Flag flags' "$src/programs/waltz/main.c")"

for launcher in examples/launchers/tzaar-gogui examples/launchers/tzaar-daedalus; do
    { "$TZAAR_SOURCE/$launcher" --help && echo --help; } >help
    entries "$launcher.1" '.SH FLAGS' >page
    expect_listed '--%s' "$(sed -n 's/^ *--\([a-z]*\)) .*/\1/p' "$TZAAR_SOURCE/$launcher")"
done
