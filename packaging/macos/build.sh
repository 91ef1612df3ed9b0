# shellcheck shell=bash
# Freezes the .app for this Mac's architecture and packs it as a .dmg.
# PyInstaller signs it as MACOS_SIGNING_IDENTITY, or ad hoc without one.

[[ $OSTYPE == darwin* ]] || fail "the .dmg can only be built on macOS"
APP="$PWD/build/macos/Pine Desktop.app"

install_wheel
freeze build/macos "$TOOLS/pyinstaller"
codesign --verify --deep --strict "$APP"
smoke --frozen "$APP/Contents/MacOS/pine-desktop"

step "Packing the .dmg"
mkdir build/macos/disk
ditto "$APP" "build/macos/disk/Pine Desktop.app"
ln -s /Applications build/macos/disk/Applications
retried hdiutil create -ov -volname "Pine Desktop" -srcfolder build/macos/disk -fs HFS+ -format ULMO "$DMG"

if [[ -n ${MACOS_SIGNING_IDENTITY:-} ]]; then
    codesign --sign "$MACOS_SIGNING_IDENTITY" --timestamp "$DMG"
    if [[ -n ${APPLE_ID:-} ]]; then
        step "Notarising"
        xcrun notarytool submit "$DMG" --wait \
            --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM_ID" --password "$APPLE_APP_PASSWORD"
        xcrun stapler staple "$DMG"
    fi
fi
