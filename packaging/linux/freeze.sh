# shellcheck shell=bash
# Freezes the Linux program into $FROZEN and smoke-tests it.

FROZEN=$PWD/build/linux/pine-desktop

need_packages binutils patchelf
# Debian packages the library of its own Python apart.
[[ $(command -v python3) != /usr/bin/python3 ]] || need_packages "lib$(basename "$(realpath /usr/bin/python3)")"
install_wheel
freeze build/linux "$TOOLS/pyinstaller"
# A Python built from source keeps its symbols, and looks for libraries in the folder it was built for.
find "$FROZEN" -type f \( -name 'libpython*' -o -path '*/lib-dynload/*' \) \
    -exec strip --strip-unneeded {} \; -exec patchelf --remove-rpath {} \;
find "$FROZEN" -type f \( -name 'libicu*' -o -name '_miniaudio*' -o -name '_cffi*' -o -name '*hunspell*.so*' \
    -o -name '*__mypyc*.so' -o -name '_python_calamine*' -o -path '*/chardet/*.so' -o -path '*/Crypto/*.so' \) \
    -exec strip --strip-unneeded {} +

step "Smoke-testing the wheel and the frozen program"
smoke "$TOOLS/pine-desktop"
QT_QPA_PLATFORM=offscreen smoke --frozen "$FROZEN/pine-desktop"

unmet=$(find "$FROZEN" -type f -name '*.so*' -exec env LD_LIBRARY_PATH="$FROZEN/pine-desktop-files" ldd {} + |
    grep 'not found' | sort -u || true)
[[ -z $unmet ]] || fail "the bundle lacks libraries: $unmet"

expect_window "$PWD/build/linux/home" "$FROZEN/pine-desktop"
