# shellcheck shell=sh
# The outside programs that tests drive. Source this file after build.sh.

: "${root:?must name the checkout}"
export NODE_PATH="$root/.build/node/node_modules"

install_node_modules() (
    mkdir -p "$root/.build/node" && cd "$root/.build/node" || exit
    cmp -s "$root/examples/node/package.json" installed && exit
    say "installing the Node example's modules"
    cp "$root/examples/node/package.json" . &&
        quietly "$PWD/npm.log" npm install --no-package-lock --no-audit --no-fund --ignore-scripts &&
        cp package.json installed
)

require_test_tools() {
    require chromium:chromium gnugo:/usr/games/gnugo parallel:parallel qemu-user:qemu-x86_64 \
        bsdutils:script util-linux:setsid nodejs:node npm:npm &&
        install_node_modules
}
