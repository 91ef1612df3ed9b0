# shellcheck shell=bash
# Freezes the Windows programs and packs them as a setup .exe.

source packaging/windows/programs.sh

install_for_windows() {
    "$TOOLS/python" -m pip install --quiet --target "$CACHE/windows-python/Lib/site-packages" --upgrade \
        --platform win_amd64 --python-version 3.12 --only-binary :all: --no-compile -c constraints.txt "$@"
}

make_windows_python() {
    conda_package "$1" python=3.12
    rm -rf "${1:?}"/{lib,bin} # Wine cannot tell lib from Lib
    # pip chooses dependencies for the system it runs on, so PyInstaller's Windows ones are named.
    install_for_windows build/wheel/*.whl pyinstaller pefile pywin32-ctypes
}

need_packages
need_nsis
install_wheel
if $ON_WINDOWS; then
    freeze build/windows "$TOOLS/pyinstaller"
else
    step "Setting up Python under Wine"
    use_wine "$CACHE/wine"
    cached "$CACHE/windows-python" make_windows_python constraints.txt pyproject.toml
    install_for_windows --no-deps build/wheel/*.whl
    trap stop_wine EXIT
    start_wine
    # Without this, PyInstaller leaves out the DLLs that conda's Python keeps there.
    WINEPATH=$(windows_path "$CACHE/windows-python/Library/bin") \
        freeze build/windows windows "$CACHE/windows-python/python.exe" -P -m PyInstaller
fi
strays=$(find build/windows/pine-desktop -iname 'icu*.dll' -o -iname 'bcryptprimitives.dll')
[[ -z $strays ]] || fail "parts of Windows got into the bundle: $strays"

step "Packing the installer"
make_installer build/windows/pine-desktop "$VERSION" "$SETUP"
at_most 35 "$SETUP"
