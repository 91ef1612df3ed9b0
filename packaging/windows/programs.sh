# shellcheck shell=bash
# Runs Windows programs: directly on Windows, and through Wine anywhere else.

if $ON_WINDOWS; then
    WINDOWS=(env 'MSYS2_ARG_CONV_EXCL=*') # or Git Bash takes /S for a path
    windows_path() { cygpath -aw "$1"; }
    need_nsis() {
        PATH="$PATH:/c/Program Files (x86)/NSIS"
        command -v makensis >/dev/null || choco install --yes --no-progress nsis
    }
else
    # Linux puts the heap anywhere, and once in several thousand starts that is where Wine must map a page.
    WINDOWS=(timeout 900 setarch --addr-no-randomize wine)
    windows_path() { "${WINDOWS[@]}" winepath -w "$(realpath -m "$1")"; }
    need_nsis() { need_packages nsis; }
fi

# Wine gives Python no usable handle for a redirection to a file, so everything goes through a pipe.
windows() { : | "${WINDOWS[@]}" "$@" 2>&1 | cat; }

# install_silently SETUP [OPTION...]: with /S, the installer's status is all that it says.
install_silently() {
    local status=0
    windows "$1" /S "${@:2}" || status=$?
    case $status in
    0) ;;
    2) fail "$1 could not write its files" ;;
    3) fail "$1 takes this for a Windows before 10, or a 32-bit one: $(windows cmd /c ver)" ;;
    4) fail "$1 found the app open" ;;
    *) fail "$1 could not be started, or crashed: its status was $status" ;;
    esac
}

# conda_package FOLDER PACKAGE
conda_package() {
    command -v micromamba >/dev/null || fail "Wine needs micromamba, to fetch $2 for Windows"
    micromamba create --quiet --yes --prefix "$1" --platform win-64 -c conda-forge "$2"
}

# Wine 8 lacks two DLLs of Windows 10. These stand-ins only forward calls, and are never shipped.
make_stand_ins() {
    local icu name
    conda_package "$1/icu" icu
    cp "$1"/icu/Library/bin/icu{uc,dt}[0-9]*.dll "$1"
    icu=$(basename "$1"/icuuc[0-9]*.dll .dll)
    {
        echo EXPORTS
        x86_64-w64-mingw32-objdump -p "$1/$icu.dll" | grep -oE '\b(ucnv|UCNV)_\w+_[0-9]+$' | sort -u |
            sed -E "s/(.*)_[0-9]+/\1 = $icu.&/"
    } >"$1/icuuc.def"
    printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$1/bcryptprimitives.def"
    for name in icuuc bcryptprimitives; do
        x86_64-w64-mingw32-ld --shared -e 0 -o "$1/$name.dll" "$1/$name.def"
    done
    rm -r "$1/icu"
}

# use_wine PREFIX
use_wine() {
    need_packages wine wine64 binutils-mingw-w64-x86-64 fonts-dejavu-core
    cached "$CACHE/wine-stand-ins" make_stand_ins
    # Python's `platform` crashes Wine 8's wbemprox, and the debugger would turn any crash into a hang.
    export WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe,winedbg.exe,wbemprox=d'
    export WINEPREFIX=$1 WINEARCH=win64 WINEDEBUG=-all,err+virtual,err+seh LC_ALL=C.UTF-8
    unset PYTHONDONTWRITEBYTECODE # PyInstaller starts Python dozens of times
}

# Wine's own services start here, so that they hold no later command's pipe open.
start_wine() {
    mkdir -p "$WINEPREFIX"
    wineserver --persistent </dev/null &>/dev/null
    "${WINDOWS[@]}" wineboot </dev/null &>"$WINEPREFIX.log" || fail "Wine did not start: $(cat "$WINEPREFIX.log")"
    windows winecfg -v win10
    [[ $(windows cmd /c ver) == *" 10.0"* ]] || fail "Wine did not become Windows 10: $(windows cmd /c ver)"
    cp "$CACHE"/wine-stand-ins/*.dll "$WINEPREFIX/drive_c/windows/system32"
}

# Ends the programs of this prefix only.
stop_wine() { wineserver --kill || true; }

# fresh_wine FOLDER: starts a new prefix in it. $LOCAL is its %LOCALAPPDATA%.
fresh_wine() {
    step "Making a fresh Wine prefix"
    fresh_folder "$1"
    use_wine "$1/prefix"
    trap stop_wine EXIT
    start_wine
    # shellcheck disable=SC2034
    LOCAL=$WINEPREFIX/drive_c/users/$(id -un)/AppData/Local
}

# make_installer FOLDER VERSION OUT
make_installer() {
    local list=$1.txt path=realpath
    $ON_WINDOWS && path=windows_path
    "$TOOLS/python" packaging/icons.py build/icons
    # Children before their folders, which is the order to delete them in.
    (cd "$1" && find . -mindepth 1 -depth) | sed 's|^\./||; s|/|\\|g' >"$list"
    makensis -V2 -WX -INPUTCHARSET UTF8 "-DVERSION=$2" "-DFOLDER=$($path "$1")" "-DLIST=$($path "$list")" \
        "-DICONS=$($path build/icons)" "-DOUT=$($path "$3")" packaging/windows/setup.nsi
}
