# shellcheck shell=sh
# Finds and installs what a script needs. A need is PACKAGE:PROOF, where PACKAGE is Debian's name
# and PROOF is a program, a header or an absolute path, so a copy from anywhere else counts too.

say() {
    printf '%s: %s\n' "${0##*/}" "$*" >&2
}

is_present() {
    case $1 in
    /*) [ -e "$1" ] ;;
    *.h)
        # shellcheck disable=SC2086 # Both variables may hold several words.
        echo "#include <$1>" | ${CC:-cc} ${CPPFLAGS:-} -E - >/dev/null 2>&1
        ;;
    *) command -v "$1" >/dev/null ;;
    esac
}

missing_packages() (
    for need; do
        is_present "${need#*:}" || printf ' %s' "${need%%:*}"
    done
)

# sudo reads a password from the terminal itself, so it can ask while standard input is a pipe.
as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif ! command -v sudo >/dev/null; then
        return 1
    elif [ -t 2 ]; then
        sudo "$@"
    else
        sudo -n "$@"
    fi
}

apt_install() {
    # shellcheck disable=SC2016 # The inner shell expands them.
    as_root sh -c '
        export DEBIAN_FRONTEND=noninteractive
        apt-get -qq update
        apt-get -qq -o DPkg::Lock::Timeout=300 --no-install-recommends --no-remove install "$@"
    ' sh "$@" </dev/null >/dev/null
}

# require NEED...: installs the packages that are missing, or names them and fails.
require() (
    missing=$(missing_packages "$@")
    [ -n "$missing" ] || exit 0
    if ! command -v apt-get >/dev/null; then
        say "please install what Debian calls:$missing"
        exit 1
    fi
    say "installing$missing"
    # shellcheck disable=SC2086 # One word for each package.
    locked packages apt_install $missing && exit
    say "cannot install packages; as root, run: apt-get install$missing"
    exit 1
)
