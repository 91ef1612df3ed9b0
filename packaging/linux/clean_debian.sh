# shellcheck shell=bash
# Makes a clean Debian at $ROOT, with the new .deb in its /tmp and a user called player. It needs root, or sudo.

need_packages debootstrap debian-archive-keyring poppler-utils

SUITE=${DEBIAN_SUITE:-bookworm}
WORK=$PWD/build/check-$1
ROOT=$WORK/root
PLAYER=$ROOT/home/player
FILE=/home/player/$CAMPAIGN
SUDO=()
((EUID == 0)) || SUDO=(sudo)

as_root() { "${SUDO[@]}" packaging/linux/enter "$ROOT" root DEBIAN_FRONTEND=noninteractive "$@"; }
as_player() { "${SUDO[@]}" packaging/linux/enter "$ROOT" player "$@"; }
offline_as_root() { as_root unshare --net "$@"; }
logged() { "$@" &>"$WORK/last.log" || fail "$(cat "$WORK/last.log")"; }
apt_get() { logged offline_as_root apt-get --yes --no-install-recommends "$@"; }
players_files() { fingerprints "$PLAYER"; }
is_gone() { [[ ! -e $ROOT$1 && ! -L $ROOT$1 ]] || fail "$1 was left behind"; }

# Packages are set up with no network, so that their scripts cannot reach this computer's own services.
install_packages() {
    logged as_root apt-get --yes --no-install-recommends --download-only install "$@"
    cp -u "$ROOT"/var/cache/apt/archives/*.deb "$CACHE/debian-$SUITE/downloads"
    apt_get install "$@"
}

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

# After a failure, a server or the app may still be running.
trap 'jobs -p | xargs -r kill 2>/dev/null || true' EXIT

step "Making a clean Debian $SUITE"
"${SUDO[@]}" rm -rf "$WORK"
mkdir -p "$ROOT"
cached "$CACHE/debian-$SUITE" make_debian
"${SUDO[@]}" tar -C "$ROOT" -xpf "$CACHE/debian-$SUITE/base.tar"
cp "$DEB" "$ROOT/tmp/new.deb"
# The player has the number of whoever runs this, who can then read and write the player's files.
as_root useradd --create-home --uid "$((EUID ? EUID : 1000))" player
as_root sh -c 'echo force-unsafe-io >/etc/dpkg/dpkg.cfg.d/quick'
as_root sh -c 'printf "#!/bin/sh\nexit 101\n" >/usr/sbin/policy-rc.d && chmod +x /usr/sbin/policy-rc.d' # no services
logged as_root apt-get update
"${SUDO[@]}" cp -a "$CACHE/debian-$SUITE/downloads/." "$ROOT/var/cache/apt/archives"
