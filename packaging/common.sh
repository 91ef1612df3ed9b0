# shellcheck shell=bash
# Shared by `build` and `check`, which run from the top of the project.

VERSION=$(sed -n 's/^__version__ = "\(.*\)"/\1/p' pine_desktop/__init__.py)
CACHE=$PWD/build/cache # what is slow to make and does not depend on the app's code
DEB=dist/pine-desktop_${VERSION}_$(dpkg --print-architecture 2>/dev/null || true).deb
TARBALL=dist/pine-desktop-$VERSION-linux-$(uname -m).tar.xz
SETUP=dist/pine-desktop-$VERSION-windows-setup.exe
DMG=dist/pine-desktop-$VERSION-macos-$(uname -m).dmg
# The release that the checks upgrade from, and where `packaging/build previous` keeps its installers.
PREVIOUS_COMMIT=952b723 # 2.0.0
PREVIOUS=$CACHE/release-$PREVIOUS_COMMIT
export PREVIOUS VERSION DEB TARBALL SETUP DMG PIP_DISABLE_PIP_VERSION_CHECK=1
unset PYTHONPATH # or a source tree on it would be frozen and checked in place of the wheel

if [[ $OSTYPE == msys* || $OSTYPE == cygwin* ]]; then
    ON_WINDOWS=true PYTHON=python TOOLS=$CACHE/venv/Scripts
else
    ON_WINDOWS=false PYTHON=python3 TOOLS=$CACHE/venv/bin
fi
export ON_WINDOWS

step() { printf '\n== %s (%d s)\n' "$*" "$SECONDS"; }

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# A command that fails would otherwise end the script without a word.
say_what_failed() {
    local statuses="${PIPESTATUS[*]}" frame
    ((BASH_SUBSHELL == 0)) || return 0
    echo "FAILED with status $statuses: $BASH_COMMAND" >&2
    for ((frame = 1; frame < ${#BASH_SOURCE[@]}; frame++)); do
        echo "    at ${BASH_SOURCE[frame]}:${BASH_LINENO[frame - 1]}" >&2
    done
}
set -E
trap say_what_failed ERR

# retried COMMAND...: for one that fails now and then through no fault of ours.
retried() {
    local pause
    for pause in 5 15 45; do
        ! "$@" || return 0
        echo "$1 failed, and is tried again in $pause s." >&2
        sleep $pause
    done
    "$@"
}

need_packages() { "$PYTHON" packaging/system_packages.py "$@"; }

fresh_folder() { rm -rf "$1" && mkdir -p "$1"; }

# at_most MEGABYTES FILE
at_most() {
    local bytes
    bytes=$(($(wc -c <"$2")))
    echo "$2: $bytes bytes"
    ((bytes <= $1 * 1000000)) || fail "$2 is over $1 MB"
}

# cached FOLDER MAKER [FILE...]: calls MAKER FOLDER, unless that was done since the files last changed.
cached() {
    local folder=$1 maker=$2 stamp
    stamp=$({ echo "$folder" && declare -f "$maker" && cat /dev/null "${@:3}"; } | cksum)
    if [[ ! -d $folder || $(cat "$folder.stamp" 2>/dev/null) != "$stamp" ]]; then
        rm -rf "$folder" "$folder.stamp"
        mkdir -p "$CACHE"
        "$maker" "$folder"
        echo "$stamp" >"$folder.stamp"
    fi
}

make_tools() {
    "$PYTHON" -c 'import ensurepip' 2>/dev/null || need_packages python3-venv
    "$PYTHON" -m venv "$1"
    "$TOOLS/python" -m pip install --quiet -c constraints.txt '.[package]'
}

need_tools() { cached "$CACHE/venv" make_tools constraints.txt pyproject.toml; }

# Builds the wheel by way of an sdist, so that no stale file gets in, and installs it among the tools.
install_wheel() {
    step "Building the wheel"
    need_tools
    fresh_folder build/wheel
    "$TOOLS/python" -m build --no-isolation --outdir build/wheel >build/wheel.log 2>&1 ||
        fail "$(cat build/wheel.log)"
    "$TOOLS/python" -m pip install --quiet --force-reinstall --no-deps build/wheel/*.whl
}

fetch_dictionaries() {
    local each name package
    mkdir "$1"
    for each in en_US:en-us en_GB:en-gb es_ES:es fr_FR:fr-classical; do
        name=${each%:*} package=hunspell-${each#*:}
        need_packages "$package"
        cp -L "/usr/share/hunspell/$name".{aff,dic} "$1"
        "$PYTHON" packaging/dictionary_licence.py "$name" "/usr/share/doc/$package" >"$1/$name.txt"
    done
}

# They come from Debian's packages. A system without apt needs a copy of the folder from one that has it.
need_dictionaries() {
    if command -v apt-get >/dev/null; then
        cached "$CACHE/dictionaries" fetch_dictionaries packaging/dictionary_licence.py
    fi
    [[ -f $CACHE/dictionaries/en_US.dic ]] ||
        fail "run packaging/build dictionaries on Debian or Ubuntu, and copy build/cache/dictionaries here"
}

# freeze FOLDER PYINSTALLER...: makes FOLDER/pine-desktop.
freeze() {
    step "Freezing"
    need_dictionaries
    fresh_folder "$1"
    "${@:2}" --log-level WARN --distpath "$1" --workpath "$1/work" packaging/pine-desktop.spec
}

smoke() { "$TOOLS/python" packaging/smoke.py "$@"; }

# expect_window HOME PROGRAM: a window has no end of its own, so it passes if it is open when time is up.
expect_window() {
    local status=0
    fresh_folder "$1"
    cp pine_desktop/resources/example.pinecampaign "$1"
    env -i -C "$1" HOME="$1" LANG=C.UTF-8 QT_QPA_PLATFORM=offscreen timeout -s KILL --foreground 6 \
        "$2" example.pinecampaign 2>"$1/errors" || status=$?
    if ((status != 137 && status != 124)) || grep -q Traceback "$1/errors"; then
        fail "the window did not stay open: $(cat "$1/errors")"
    fi
    echo "The window stays open."
}
