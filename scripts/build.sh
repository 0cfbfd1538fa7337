# shellcheck shell=sh
# Gives a script a built tree. Set $root to the checkout, source this file, then:
#
#     build tzaar tzaar-match
#     "$build/tzaar" ...
#
# Nothing here reads standard input or writes to standard output, and any number of scripts may
# build at once. With TZAAR_BUILD=DIR, the programs already in DIR are used as they are.

: "${root:?must name the checkout}"
# shellcheck source=scripts/packages.sh
. "$root/scripts/packages.sh"

cores=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)

# locked NAME COMMAND...: runs the command in a subshell, once no other script holds that lock.
locked() (
    mkdir -p "$root/.build" || exit
    exec 9>>"$root/.build/$1.lock"
    shift
    if command -v flock >/dev/null; then flock 9; else perl -e 'flock STDIN, 2' <&9; fi
    "$@"
)

# quietly LOG COMMAND...: keeps the command's output in a file, and shows it only on failure.
quietly() (
    log=$1
    shift
    "$@" </dev/null >"$log" 2>&1 && exit
    tail -n 60 "$log" >&2
    say "failed: $* (the whole output is in $log)"
    exit 1
)

# take_output_folder ARGUMENT...: for a script that makes files to ship. Sets $output and $version.
# shellcheck disable=SC2034 # The script uses them.
take_output_folder() {
    case $#:${1-} in
    1:-h | 1:--help) echo "usage: scripts/${0##*/} DIR" && exit ;;
    1:[!-]*) ;;
    *) say "usage: scripts/${0##*/} DIR" && exit 2 ;;
    esac
    mkdir -p "$1" && output=$(CDPATH='' cd "$1" && pwd) || exit
    version=$(sed -n 's/^AC_INIT(\[tzaar\], \[\(.*\)\])/\1/p' "$root/configure.ac")
}

is_tarball() {
    [ -x "$root/configure" ] && [ ! -e "$root/.git" ]
}

# Autotools write beside configure.ac, so they work on links and the checkout stays clean.
link_source() (
    mkdir -p "$root/.build/source" && cd "$root/.build/source" || exit
    [ -e generated ] && exit
    for name in configure.ac Makefile.am README src tests protocol scripts examples; do
        rm -f "$name" && ln -s "../../$name" "$name" || exit
    done
    quietly "$PWD/autoreconf.log" autoreconf --install --force && touch generated
)

# configure_tree NAME [ARGUMENT...]: configures .build/NAME, unless it is so already.
configure_tree() (
    tree=$root/.build/$1
    shift
    if [ -e "$root/config.status" ]; then
        say "the checkout is configured in place: run 'make distclean' there first"
        exit 1
    elif is_tarball; then
        source=../..
    else
        source=../source
        locked source link_source || exit
    fi
    mkdir -p "$tree" && cd "$tree" || exit
    facts="$root $source $(missing_packages libcmocka-dev:cmocka.h) $*"
    [ "$(cat configured 2>/dev/null)" = "$facts" ] && exit
    rm -f configured
    quietly "$tree/configure.log" "$source/configure" "$@" && printf '%s\n' "$facts" >configured
)

# make_tree DIRECTORY [ARGUMENT...]
make_tree() (
    cd "$1" && shift || exit
    unset MAKEFLAGS MAKELEVEL
    quietly "$PWD/make.log" make -j "$cores" "$@"
)

require_build_tools() {
    if is_tarball; then set --; else set -- autoconf:autoreconf automake:automake; fi
    compiler=${CC:-cc}
    require "gcc:${compiler%% *}" libc6-dev:stdio.h make:make "$@" \
        libevent-dev:event2/event.h libjansson-dev:jansson.h
}

stamp_of() {
    printf '%s/.built-%s' "$build" "$(printf %s "$*" | tr '/ ' __)"
}

# Far quicker than asking make, which matters to a GUI that starts scripts/run for every game.
is_fresh() (
    stamp=$(stamp_of "$@")
    for target; do [ -e "$build/$target" ] || exit; done
    cd "$root" && [ -e "$stamp" ] &&
        [ -z "$(find configure.ac Makefile.am src tests examples -newer "$stamp")" ]
)

rebuild() {
    is_fresh "$@" && return
    require_build_tools || return
    say "building in $build"
    [ "$build" = "$root" ] || configure_tree release || return
    # The stamp dates from before the build, so that an edit made meanwhile is not missed.
    touch "$build/.building" && make_tree "$build" "$@" && mv "$build/.building" "$(stamp_of "$@")"
}

# build TARGET...: brings those targets of make up to date in $build, or ends the script.
build() {
    build=${TZAAR_BUILD:-$root/.build/release}
    [ -z "${TZAAR_BUILD:-}" ] || return 0
    # Objects beside the sources would mislead any other build, so that one is used.
    [ ! -e "$root/config.status" ] || build=$root
    is_fresh "$@" || locked release rebuild "$@" </dev/null >&2 || exit 1
}
