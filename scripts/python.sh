# shellcheck shell=sh
# Builds and installs the Python package, with Debian's Python and without the network. Source this
# file after build.sh.

: "${root:?must name the checkout}"
debian_modules=/usr/lib/python3/dist-packages
export PIP_NO_INDEX=1 PIP_FIND_LINKS=/usr/share/python-wheels PIP_NO_CACHE_DIR=1

require_python_tools() {
    set -- "$PIP_FIND_LINKS"/wheel-*.whl
    require "python3-build:$debian_modules/build" "python3-numpy:$debian_modules/numpy" \
        "python3-pip:$debian_modules/pip" "python3-wheel:$debian_modules/wheel" \
        "python3-wheel-whl:$1" python3-venv:/usr/share/doc/python3-venv
}

# build_python_package FOLDER: leaves there the source archive, and the wheel that is built from it.
build_python_package() {
    locked python quietly "$root/.build/python.log" \
        /usr/bin/python3 -m build --no-isolation --outdir "$1" "$root/src/python"
}

# install_python_package FOLDER: likewise, and installs the wheel in FOLDER/venv.
install_python_package() {
    build_python_package "$1" &&
        /usr/bin/python3 -m venv --without-pip --system-site-packages "$1/venv" &&
        quietly "$1/pip.log" "$1/venv/bin/python" -m pip install "$1"/tzaar-*.whl
}
