# shellcheck shell=sh
# Sourced by shell tests. It moves to a scratch folder, and puts the built programs on the PATH.
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

mkdir bin
cat >bin/tzaar <<'END'
#!/bin/sh
exec ${TZAAR_EMULATOR-} "$TZAAR_BUILD/${0##*/}" "$@"
END
chmod +x bin/tzaar
ln -s tzaar bin/tzaar-match
ln -s tzaar bin/tzaar-waltz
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
