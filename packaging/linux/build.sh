# shellcheck shell=bash
# Packs the frozen program as a .deb and a .tar.xz.

need_packages dpkg-dev xz-utils lintian desktop-file-utils appstream
source packaging/linux/freeze.sh

ICONS=build/linux/work/pine-desktop/icons
SOURCE_DATE_EPOCH=$(git log -1 --format=%ct)
export SOURCE_DATE_EPOCH
MAINTAINER="The Pine Desktop authors <${DEBEMAIL:-$(git log -1 --format=%ae)}>"
OLDEST_GLIBC=2.35
METAINFO=org.pine_desktop.PineDesktop.metainfo.xml

put() { install -D -m 644 "$1" "$2"; }

# desktop_files SHARE: what menus, file managers and software centres read.
desktop_files() {
    local png size
    put packaging/linux/pine-desktop.desktop "$1/applications/pine-desktop.desktop"
    put packaging/linux/mime.xml "$1/mime/packages/pine-desktop.xml"
    for png in "$ICONS"/*.png; do
        size=$(basename "$png" .png)
        put "$png" "$1/icons/hicolor/${size}x$size/apps/pine-desktop.png"
    done
    put pine_desktop/resources/icons/pine-desktop.svg "$1/icons/hicolor/scalable/apps/pine-desktop.svg"
    sed "s/@VERSION@/$VERSION/; s/@DATE@/$(date -u -d "@$SOURCE_DATE_EPOCH" +%F)/" packaging/linux/metainfo.xml |
        put /dev/stdin "$1/metainfo/$METAINFO"
}

# Read from the binaries themselves, with the least version of each library that they need.
dependencies() (
    cd build/linux
    echo "Source: pine-desktop" >debian/control
    files=$PWD/debian/pine-desktop/usr/lib/pine-desktop
    find "$files" -type f \( -name '*.so*' -o -name pine-desktop \) -print0 |
        xargs -0 dpkg-shlibdeps -O --warnings=0 -l"$files/pine-desktop-files" 2>shlibdeps.log |
        sed 's/^shlibs:Depends=//' || fail "$(cat shlibdeps.log)"
)

step "Packing the .deb"
root=build/linux/debian/pine-desktop
docs=$root/usr/share/doc/pine-desktop
mkdir -p "$root"/{DEBIAN,usr/bin,usr/lib}
cp -a "$FROZEN" "$root/usr/lib/pine-desktop"
find "$root/usr/lib/pine-desktop/pine-desktop-files" -type f -exec chmod 644 {} +
ln -s ../lib/pine-desktop/pine-desktop "$root/usr/bin/pine-desktop"
desktop_files "$root/usr/share"
gzip -9n <packaging/linux/pine-desktop.1 | put /dev/stdin "$root/usr/share/man/man1/pine-desktop.1.gz"
cat LICENSE packaging/linux/copyright | put /dev/stdin "$docs/copyright"
printf 'pine-desktop (%s) stable; urgency=medium\n\n  * Version %s.\n\n -- %s  %s\n' \
    "$VERSION" "$VERSION" "$MAINTAINER" "$(date -R -d "@$SOURCE_DATE_EPOCH")" |
    gzip -9n | put /dev/stdin "$docs/changelog.gz"
put packaging/linux/lintian-overrides "$root/usr/share/lintian/overrides/pine-desktop"
depends=$(dependencies)
glibc=$(grep -oP 'libc6 \(>= \K[\d.]+' <<<"$depends")
dpkg --compare-versions "$glibc" le "$OLDEST_GLIBC" ||
    fail "this build needs glibc $glibc, and docs/install.md promises $OLDEST_GLIBC: build on Debian 12"
cat - packaging/linux/control >"$root/DEBIAN/control" <<END
Package: pine-desktop
Version: $VERSION
Architecture: $(dpkg --print-architecture)
Maintainer: $MAINTAINER
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: $depends
END
(cd "$root" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
chmod -R u+w,go-w,a+rX "$root"
dpkg-deb --root-owner-group -Zxz --build "$root" "$DEB"
at_most 45 "$DEB"

step "Packing the .tar.xz"
portable=build/linux/pine-desktop-$VERSION
cp -a "$FROZEN" "$portable"
# Qt needs these small libraries on X11, many desktops lack them, and a tarball cannot ask for them.
for library in libxcb-{cursor.so.0,icccm.so.4,image.so.0,keysyms.so.1,render-util.so.0,util.so.1}; do
    path=$(realpath "/usr/lib/$(dpkg-architecture -qDEB_HOST_MULTIARCH)/$library")
    put "$path" "$portable/pine-desktop-files/$library"
    package=$(dpkg-query --search "$path" | cut -d: -f1)
    put "/usr/share/doc/$package/copyright" "$portable/share/doc/$package/copyright"
done
desktop_files "$portable/share"
put LICENSE "$portable/LICENSE"
install packaging/linux/add-to-menu "$portable"
tar --owner=0 --group=0 --sort=name -C build/linux -c "pine-desktop-$VERSION" | xz -T0 >"$TARBALL"
at_most 45 "$TARBALL"

step "Validating"
desktop-file-validate "$root/usr/share/applications/pine-desktop.desktop"
appstreamcli validate --no-net "$root/usr/share/metainfo/$METAINFO"
lintian --fail-on error,warning --tag-display-limit 0 "$DEB"
