# shellcheck shell=bash
# Tries the .deb and the .tar.xz on a clean Debian that has no Python.

[[ -f $DEB && -f $TARBALL ]] || fail "run packaging/build linux first"
restart_on_a_screen "$@"
need_packages weston
source packaging/linux/clean_debian.sh

step "Installing the .deb"
install_packages /tmp/new.deb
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
install_packages libglib2.0-bin shared-mime-info desktop-file-utils xz-utils
# shellcheck disable=SC2016
double_click=(DISPLAY="$DISPLAY" sh -c 'gio open "$0" | cat')
open_and_play linux-x11 "${double_click[@]}"
as_player sh -c 'echo {} >new.pinegame && gio info new.pinegame' | grep 'content-type: application/x-pine-game'
as_player gio mime application/x-pine-game | grep 'Default.*pine-desktop.desktop'

source packaging/linux/check_devices.sh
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
cp "$TARBALL" "$ROOT/tmp/portable.tar.xz"
as_player tar -xf /tmp/portable.tar.xz -C "$(dirname "$FILE")"
add_to_menu="$(dirname "$FILE")/pine-desktop-$VERSION/add-to-menu"
as_player "$add_to_menu"
open_and_play linux-tarball "${double_click[@]}"
as_player "$add_to_menu" --remove
is_gone /home/player/.local/share/applications/pine-desktop.desktop
"${SUDO[@]}" rm -rf "$ROOT" "$WORK/old"
