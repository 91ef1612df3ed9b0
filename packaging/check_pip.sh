# shellcheck shell=bash
# Installs the last commit from a git URL, with no pinned versions, as someone with pip would.

need_packages
fresh_folder build/check-pip
"$PYTHON" -m venv build/check-pip
TOOLS=$PWD/build/check-pip/$(basename "$TOOLS")
"$TOOLS/python" -m pip install --quiet "git+file://$PWD"
smoke "$TOOLS/pine-desktop"
