# shellcheck shell=bash
# Tries the .deb and the .tar.xz on a clean Debian that has no Python. It needs root, or sudo.

[[ -f $DEB && -f $TARBALL ]] || fail "run packaging/build linux first"
restart_on_a_screen linux
need_packages debootstrap debian-archive-keyring weston poppler-utils

SUITE=${DEBIAN_SUITE:-bookworm}
WORK=$PWD/build/check-linux
ROOT=$WORK/root
PLAYER=$ROOT/home/player
FILE=/home/player/$CAMPAIGN
SUDO=()
((EUID == 0)) || SUDO=(sudo)

as_root() { "${SUDO[@]}" packaging/linux/enter "$ROOT" root DEBIAN_FRONTEND=noninteractive "$@"; }
as_player() { "${SUDO[@]}" packaging/linux/enter "$ROOT" player "$@"; }
apt_get() { as_root apt-get --yes --no-install-recommends "$@" &>"$WORK/apt.log" || fail "$(cat "$WORK/apt.log")"; }
players_files() { fingerprints "$PLAYER"; }
is_gone() { [[ ! -e $ROOT$1 && ! -L $ROOT$1 ]] || fail "$1 was left behind"; }

make_debian() {
    "${SUDO[@]}" rm -rf "$WORK/base"
    "${SUDO[@]}" debootstrap --variant=minbase "$SUITE" "$WORK/base" >"$WORK/debootstrap.log"
    mkdir -p "$1/downloads"
    "${SUDO[@]}" tar -C "$WORK/base" --exclude='*.deb' -c . >"$1/base.tar"
    "${SUDO[@]}" rm -rf "$WORK/base"
}

# open_and_play NAME COMMAND...: COMMAND is given a new campaign, and must stay until the window has closed.
open_and_play() {
    local file="${FILE%.*} $1.pinecampaign"
    cp --preserve=mode,ownership "$ROOT$FILE" "$ROOT$file"
    as_player "${@:2}" "$file" &>"$WORK/$1.log" &
    play "$ROOT$file" "$1"
    wait $! || fail "$(cat "$WORK/$1.log")"
    ! grep Traceback -A 30 "$WORK/$1.log" || fail "the app reported an error"
}

# After a failure, Weston and the app may still be running.
trap 'jobs -p | xargs -r kill 2>/dev/null || true' EXIT

step "Making a clean Debian $SUITE"
"${SUDO[@]}" rm -rf "$WORK"
mkdir -p "$ROOT"
cached "$CACHE/debian-$SUITE" make_debian
"${SUDO[@]}" tar -C "$ROOT" -xpf "$CACHE/debian-$SUITE/base.tar"
cp "$DEB" "$ROOT/tmp/new.deb"
cp "$TARBALL" "$ROOT/tmp/portable.tar.xz"
# The player has the number of whoever runs this, who can then read and write the player's files.
as_root useradd --create-home --uid "$((EUID ? EUID : 1000))" player
as_root sh -c 'echo force-unsafe-io >/etc/dpkg/dpkg.cfg.d/quick'

step "Installing the .deb"
apt_get update
"${SUDO[@]}" cp -a "$CACHE/debian-$SUITE/downloads/." "$ROOT/var/cache/apt/archives"
apt_get install /tmp/new.deb
cp -u "$ROOT"/var/cache/apt/archives/*.deb "$CACHE/debian-$SUITE/downloads"
! as_root sh -c 'command -v python3' || fail "this Debian has Python"
installed=$(file_list "$ROOT/usr/lib/pine-desktop")
as_player DISPLAY="$DISPLAY" pine-desktop --self-test

step "Exporting a PDF, with no display"
as_player mkdir "$(dirname "$FILE")"
as_player touch "$FILE"
copy_example "$ROOT$FILE"
as_player pine-desktop export "$FILE" "$FILE.pdf"
expect_sheets "$ROOT$FILE.pdf"

step "Playing on Wayland"
mkdir -m 777 "$ROOT/tmp/wayland"
(umask 0 && XDG_RUNTIME_DIR=$(mktemp -d) exec weston --backend=x11-backend.so --use-pixman --no-config \
    --width=1360 --height=770 --socket="$ROOT/tmp/wayland/socket" &>"$WORK/weston.log") &
weston=$!
wait_for "Weston" test -S "$ROOT/tmp/wayland/socket"
# Weston's window is all that X11 can see, so the app is taken to be up once it has made its data folder.
show_window() {
    [[ -d "$PLAYER/.local/share/Pine Desktop" ]] && sleep 3 &&
        timeout 10 xdotool search --class 'Weston Compositor' windowactivate --sync
}
open_and_play linux-wayland WAYLAND_DISPLAY=/tmp/wayland/socket XDG_SESSION_TYPE=wayland pine-desktop
kill $weston
source packaging/playing.sh

step "Opening a campaign as a file manager does, and playing on X11"
apt_get install libglib2.0-bin shared-mime-info desktop-file-utils xz-utils
# shellcheck disable=SC2016
double_click=(DISPLAY="$DISPLAY" sh -c 'gio open "$0" | cat')
open_and_play linux-x11 "${double_click[@]}"
as_player sh -c 'echo {} >new.pinegame && gio info new.pinegame' | grep 'content-type: application/x-pine-game'
as_player gio mime application/x-pine-game | grep 'Default.*pine-desktop.desktop'
kept=$(players_files)

step "Upgrading from an older version that had other files"
dpkg-deb --raw-extract "$DEB" "$WORK/old"
sed -i 's/^Version: .*/Version: 0.0.1/' "$WORK/old/DEBIAN/control"
rm -r "$WORK/old/usr/lib/pine-desktop/pine-desktop-files"
install -D LICENSE "$WORK/old/usr/lib/pine-desktop/pine-desktop-files/obsolete/library.so"
dpkg-deb --root-owner-group -Znone --build "$WORK/old" "$ROOT/tmp/old.deb" >/dev/null
apt_get install --allow-downgrades /tmp/old.deb
apt_get install /tmp/new.deb
same "the upgrade leaves what a fresh installation does" "$installed" "$(file_list "$ROOT/usr/lib/pine-desktop")"
same "the upgrade runs" "pine-desktop $VERSION" "$(as_player pine-desktop --version)"

step "Uninstalling"
apt_get purge pine-desktop
is_gone /usr/lib/pine-desktop
is_gone /usr/bin/pine-desktop
is_gone /usr/share/applications/pine-desktop.desktop
same "the player's files are untouched" "$kept" "$(players_files)"

step "Playing from the .tar.xz, without the libraries that it brings"
apt_get purge libxcb-{cursor0,icccm4,image0,keysyms1,render-util0,util1}
as_player tar -xf /tmp/portable.tar.xz -C "$(dirname "$FILE")"
add_to_menu="$(dirname "$FILE")/pine-desktop-$VERSION/add-to-menu"
as_player "$add_to_menu"
open_and_play linux-tarball "${double_click[@]}"
as_player "$add_to_menu" --remove
is_gone /home/player/.local/share/applications/pine-desktop.desktop
"${SUDO[@]}" rm -rf "$ROOT" "$WORK/old"
