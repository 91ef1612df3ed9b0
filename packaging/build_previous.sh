# shellcheck shell=bash
# Builds the last release's installers with that release's own scripts, for the checks to upgrade from.

fresh_folder build/previous
git clone --quiet --no-checkout . build/previous
git -C build/previous checkout --quiet "$PREVIOUS_COMMIT"
build/previous/packaging/build linux
build/previous/packaging/build windows
fresh_folder "$PREVIOUS"
cp build/previous/dist/*.{deb,exe} "$PREVIOUS"
rm -rf build/previous
