# shellcheck shell=sh
# Sourced by shell tests. It moves to a scratch folder, and puts the built programs on the PATH.
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# put_on_path PROGRAM...: each is named from the top of the build.
put_on_path() {
    for program; do
        cat >"$scratch/bin/${program##*/}" <<END
#!/bin/sh
exec \${TZAAR_EMULATOR-} "\$TZAAR_BUILD/$program" "\$@"
END
        chmod +x "$scratch/bin/${program##*/}"
    done
}

mkdir bin
put_on_path tzaar tzaar-match tzaar-waltz
PATH=$scratch/bin:$PATH

fail() {
    printf 'FAIL: %s\n' "$*" >&2
    exit 1
}

# Whether tzaar runs by itself. A sanitizer or an emulator rules out a memory cap, and qemu.
is_plain_build() {
    [ -z "${TZAAR_EMULATOR-}" ] && ! grep -Eq '__[atm]san_' "$TZAAR_BUILD/tzaar"
}

# expect_text FILE TEXT
expect_text() {
    grep -Fq -e "$2" "$1" || fail "no \"$2\" in: $(head -c 2000 "$1")"
}
