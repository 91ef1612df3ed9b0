# shellcheck shell=bash
# Installs the last commit from a git URL and as a wheel, with no pinned versions, as someone with pip would.

need_packages
WORK=$(mktemp -d)
trap 'rm -rf "$WORK"' EXIT
"$PYTHON" -m venv "$WORK/venv"
TOOLS=$WORK/venv/$(basename "$TOOLS")
pip() { "$TOOLS/python" -m pip --quiet "$@"; }

try_it() {
    smoke "$TOOLS/pine-desktop"
    expect_window "$WORK/home" "$TOOLS/pine-desktop"
}

step "Installing from a git URL"
pip install "git+file://$PWD"
try_it

step "Installing a wheel"
pip wheel --no-deps --wheel-dir "$WORK" "git+file://$PWD"
pip uninstall --yes pine-desktop
pip install "$WORK"/*.whl
try_it
