# shellcheck shell=sh
# The outside programs that tests and linters drive. Source this file after build.sh.

: "${root:?must name the checkout}"
js_tools=$root/.build/js-tools/node_modules
export NODE_PATH="$js_tools:$root/.build/node/node_modules"

# install_node_modules FOLDER MANIFEST: installs what that package.json names in .build/FOLDER.
install_node_modules() (
    mkdir -p "$root/.build/$1" && cd "$root/.build/$1" || exit
    cmp -s "$root/$2" installed && exit
    say "installing the modules of $2"
    cp "$root/$2" package.json &&
        quietly "$PWD/npm.log" npm install --no-package-lock --no-audit --no-fund --ignore-scripts &&
        cp package.json installed
)

# Playwright, ESLint, tsc and esbuild.
require_node_tools() {
    require nodejs:node npm:npm && locked js-tools install_node_modules js-tools src/js/package.json
}

require_test_tools() {
    require chromium:chromium gnugo:/usr/games/gnugo parallel:parallel qemu-user:qemu-x86_64 \
        bsdutils:script util-linux:setsid g++:c++ pkgconf:pkg-config python3:python3 \
        locales:/usr/share/i18n/locales/tr_TR &&
        require_node_tools && install_node_modules node examples/node/package.json
}

# Sets $scratch to a new folder outside the checkout, which goes when the script ends.
make_scratch() {
    scratch=$(mktemp -d) || exit
    trap 'rm -rf "$scratch"' EXIT
    trap 'exit 130' INT TERM HUP
}

# install_package FOLDER: puts there what scripts/wasm makes, and installs the package as a user does.
install_package() {
    "$root/scripts/wasm" "$1" >/dev/null && echo '{"private": true}' >"$1/package.json" &&
        quietly "$root/.build/wasm/install.log" \
            npm install --prefix "$1" --offline --no-audit --no-fund "$1"/tzaar-*.tgz
}
