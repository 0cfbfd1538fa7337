#!/bin/sh
# The default build gives the same replies on its portable path, and on the first x86-64 CPUs.
# shellcheck source=tests/support/shell.sh
. "$TZAAR_SOURCE/tests/support/shell.sh"

printf '%s\n' 'set_option nodes 500' 'newgame tournament' 'genmove w' 'newgame random 7' 'perft 3' \
    'genmove w' 'genmove b' search_info solve printsgf >script
tzaar --strict <script >usual
tzaar --strict --simd portable <script | diff usual -

if [ "$(uname -m)" != x86_64 ] || ! is_plain_build; then exit 0; fi
if ! command -v qemu-x86_64 >/dev/null; then
    echo 'skipped: qemu-x86_64 is missing'
    exit 77
fi
on_old_cpu() {
    qemu-x86_64 -cpu "$cpu" "$TZAAR_BUILD/tzaar" "$@"
}

# Some systems' own libraries ask for more than the first x86-64, and the loader says so.
for cpu in qemu64 Nehalem ''; do
    [ -n "$cpu" ] || { echo 'skipped: this system needs AVX' && exit 77; }
    on_old_cpu --version 2>&1 | grep -q 'ISA level' || break
done
on_old_cpu --strict <script | diff usual -
echo 'set_option simd avx2' | on_old_cpu >refusal
expect_text refusal '? this CPU cannot run the avx2 path'

# A CPU of 2008 takes the sse4 path, and would die of any later instruction in it.
cpu=Nehalem
on_old_cpu --strict --simd sse4 <script | diff usual -
