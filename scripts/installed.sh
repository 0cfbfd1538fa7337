# shellcheck shell=sh
# Sets $project to a new folder outside the checkout, which goes when the script ends. It holds what
# scripts/wasm makes, with the package installed as a user installs it. Source it after build.sh.

: "${root:?must name the checkout}"
project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
trap 'exit 130' INT TERM HUP
"$root/scripts/wasm" "$project" >/dev/null || exit
echo '{"private": true}' >"$project/package.json"
quietly "$root/.build/wasm/install.log" \
    npm install --prefix "$project" --offline --no-audit --no-fund "$project"/tzaar-*.tgz || exit
