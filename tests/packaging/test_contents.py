import pytest


@pytest.mark.parametrize(
    ("platform", "name"),
    [
        ("linux", "PySide6/Qt/lib/libQt6Widgets.so.6"),
        ("linux", "PySide6/Qt/lib/libQt6Svg.so.6"),
        ("linux", "PySide6/Qt/plugins/platforms/libqoffscreen.so"),
        ("linux", "PySide6/Qt/plugins/wayland-shell-integration/libxdg-shell.so"),
        ("win32", r"PySide6\plugins\imageformats\qwebp.dll"),
        ("win32", r"PySide6\QtPrintSupport.pyd"),
        ("darwin", "PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui"),
        ("darwin", "PySide6/Qt/lib/QtDBus.framework/Versions/A/Resources/Info.plist"),
        ("darwin", "PySide6/Qt/plugins/platforms/libqcocoa.dylib"),
        ("darwin", "PySide6/Qt/plugins/imageformats/libqmacheif.dylib"),
        ("win32", r"Crypto\Cipher\_raw_aes.pyd"),
        ("darwin", "pine_desktop/resources/example.pinecampaign"),
    ],
)
def test_what_the_app_uses_is_bundled(script, platform, name):
    assert script("contents").is_wanted(name, platform)


@pytest.mark.parametrize(
    ("platform", "name"),
    [
        ("linux", "PySide6/Qt/lib/libQt6VirtualKeyboard.so.6"),
        ("linux", "libQt6Quick3D.so.6"),
        ("linux", "PySide6/Qt/plugins/platforminputcontexts/libqtvirtualkeyboardplugin.so"),
        ("linux", "PySide6/Qt/plugins/tls/libqopensslbackend.so"),
        ("linux", "pine_desktop-1.0.0.dist-info/direct_url.json"),
        ("win32", r"PySide6\Qt6Charts.dll"),
        ("win32", r"PySide6\plugins\platforms\qoffscreen.dll"),
        ("win32", r"PySide6\Qt6Network.dll"),
        ("darwin", "PySide6/Qt/lib/QtGraphs.framework/Versions/A/QtGraphs"),
        ("darwin", "QtQml"),
        ("linux", "Crypto/PublicKey/_ed25519.abi3.so"),
    ],
)
def test_gpl_only_unused_and_networking_parts_stay_out(script, platform, name):
    assert not script("contents").is_wanted(name, platform)


def test_late_imports_are_found(script, tmp_path):
    package = tmp_path / "app"
    (package / "deep").mkdir(parents=True)
    (package / "__init__.py").touch()
    (package / "deep" / "late.py").write_text(
        "def f():\n    import csv, on_another_system\n    from pypdf.generic import NameObject\n"
    )
    assert script("contents").app_modules(package) == ["app", "app.deep.late", "csv", "pypdf.generic"]


def test_qts_own_words_are_kept_for_our_languages_only(script):
    contents = script("contents")
    names = ("qtbase_es", "qtbase_fr", "qtbase_de", "qt_help_fr")
    kept = [name for name in names if contents.is_wanted(f"PySide6/Qt/translations/{name}.qm", "linux")]
    assert kept == ["qtbase_es", "qtbase_fr"]
