import plistlib
import re

import pytest
from PySide6.QtGui import QImage, QImageReader

from pine_desktop.storage import builtin


@pytest.fixture
def suffixes():
    return {builtin.example_path().suffix, builtin.default_game_path().suffix}


def test_macos_opens_campaigns_and_games(root, suffixes):
    details = plistlib.loads((root / "packaging/macos/Info.plist").read_bytes())
    declared = {
        kind["UTTypeIdentifier"]: kind["UTTypeTagSpecification"]["public.filename-extension"][0]
        for kind in details["UTExportedTypeDeclarations"]
    }
    opened = {name for kind in details["CFBundleDocumentTypes"] for name in kind["LSItemContentTypes"]}
    assert {f".{declared[name]}" for name in opened} == suffixes


def test_linux_opens_campaigns_and_games(root, suffixes):
    mime = (root / "packaging/linux/mime.xml").read_text()
    declared = dict(re.findall(r'<mime-type type="(.*?)">.*?pattern="\*(.*?)"', mime, re.DOTALL))
    (opened,) = re.findall(r"MimeType=(.*);", (root / "packaging/linux/pine-desktop.desktop").read_text())
    assert {declared[name] for name in opened.split(";")} == suffixes


def test_windows_opens_campaigns_and_games_until_uninstalled(root, suffixes):
    installer = (root / "packaging/windows/setup.nsi").read_text()
    for macro in ("Associate", "Dissociate"):
        assert set(re.findall(rf"!insertmacro {macro} (\S+)", installer)) == suffixes


@pytest.mark.parametrize(
    ("name", "sizes"),
    [
        ("pine-desktop.ico", {16, 24, 32, 48, 64, 128, 256}),
        ("pine-desktop.icns", {32, 64, 128, 256, 512, 1024}),
    ],
)
def test_icon_files_hold_every_size(qapp, script, tmp_path, name, sizes):
    script("icons").write_icons(tmp_path)
    reader = QImageReader(str(tmp_path / name))
    found = set()
    for index in range(reader.imageCount()):
        reader.jumpToImage(index)
        found.add(reader.read().width())
    assert found == sizes


def test_the_icon_that_the_app_loads_is_the_drawing(qapp, script):
    kept = QImage(str(builtin.resource("icons", "pine-desktop.png")))
    drawn = QImage.fromData(script("icons").png(256))
    assert kept.size() == drawn.size()
    points = [(x, y) for x in range(0, 256, 5) for y in range(0, 256, 5)]
    assert max(abs(kept.pixelColor(*at).red() - drawn.pixelColor(*at).red()) for at in points) < 8
