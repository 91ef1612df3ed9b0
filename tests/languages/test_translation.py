import gettext
import io
import os
import subprocess
import sys

import pytest
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from pine_desktop import LANGUAGE_VARIABLE, translation
from pine_desktop.storage.format.campaign_file import write_campaign
from pine_desktop.translation import CATALOGUES, Catalogue, first_spoken
from tests.campaigns import club


def python(code, folder, *arguments, **environment):
    places = {"HOME": str(folder), "XDG_DATA_HOME": str(folder), "PYTHONUTF8": "1"}
    command = [sys.executable, "-c", code, *map(str, arguments)]
    done = subprocess.run(command, env=os.environ | places | environment, capture_output=True, timeout=300)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode().splitlines()


@pytest.mark.parametrize(
    ("wishes", "language"),
    [
        ("", "en"),
        (":C", "en"),
        (":es-MX", "es"),
        ("de-CH:fr_FR.UTF-8", "fr"),
        (":en-GB:es", "en"),
        ("fr:es", "fr"),
    ],
)
def test_the_first_wish_that_we_speak_wins(wishes, language):
    assert first_spoken(wishes) == language


@pytest.mark.parametrize("path", sorted(CATALOGUES.glob("*.po")), ids=lambda path: path.stem)
def test_a_catalogue_reads_as_gettext_reads_it_compiled(path):
    messages, compiled = read_po(io.BytesIO(path.read_bytes())), io.BytesIO()
    write_mo(compiled, messages)
    theirs, ours = gettext.GNUTranslations(io.BytesIO(compiled.getvalue())), Catalogue(path.stem)
    for each in list(messages)[1:]:
        if each.pluralizable:
            for count in (0, 1, 2) if all(each.string) else ():
                assert ours.find("", *each.id, count) == theirs.ngettext(*each.id, count)
        else:
            expected = theirs.pgettext(each.context, each.id) if each.context else theirs.gettext(each.id)
            assert ours.find(each.context or "", each.id) == expected


def test_a_catalogue_as_an_editor_saves_it(tmp_path, monkeypatch):
    monkeypatch.setattr(translation, "CATALOGUES", tmp_path)
    lines = [
        *('\ufeffmsgid ""', 'msgstr ""', '"Plural-Forms: nplurals=2; "', '"plural=(n > 1);\\n"', ""),
        *('msgid ""', '"Say \\"so\\""', 'msgstr "Sag "', '"\\"so\\""', ""),
        *("#, fuzzy", 'msgid "Guess"', 'msgstr "Rate"', ""),
        *('#~ msgid "Gone"', '#~ msgstr "Weg"', ""),
        *('msgid "die"', 'msgid_plural "dice"', 'msgstr[0] "one"', 'msgstr[1] "many"'),
    ]
    (tmp_path / "de.po").write_bytes("\r\n".join(lines).encode())
    catalogue = Catalogue("de")
    assert [catalogue.find("", text) for text in ('Say "so"', "Guess", "Gone")] == [
        'Sag "so"',
        "Guess",
        "Gone",
    ]
    assert [catalogue.find("", "die", "dice", count) for count in (0, 1, 2)] == ["one", "one", "many"]


def test_the_pseudo_language_is_bracketed_and_two_fifths_longer():
    text = Catalogue("pseudo").find("", "Twenty letters, here")
    assert text.startswith("[Twenty letters, here") and len(text) == 28


def test_lists_numbers_and_slash_commands_in_spanish(tmp_path):
    code = """
from pine_desktop.text import either, listed
from pine_desktop.translation import _, ngettext
from pine_desktop.ui.editor.menus.command import Command, matching
print(listed(["Ana", "Bo", "Inés"]), listed(["agua", "hielo"]), either(["Ana", "Óscar"]), sep="|")
print(ngettext("{count} entry", "{count} entries", 12345))
command = Command("Go", print, keyword=_("Session").lower(), takes="n", aliases=(_("Today"),))
print(*(matching([command], typed)[0].argument for typed in ("sesion 1", "hoy 2", "today 3")))
"""
    said = python(code, tmp_path, **{LANGUAGE_VARIABLE: "es"})
    assert said == ["Ana, Bo e Inés|agua y hielo|Ana u Óscar", "12\u00a0345 entradas", "1 2 3"]


_CHOOSING = """
import sys
from PySide6.QtCore import QCoreApplication, QTimer
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QMainWindow

def act():
    from pine_desktop.moves.party import rename_campaign
    from pine_desktop.ui.window.language_menu import LanguageMenu
    (window,) = (each for each in QApplication.topLevelWidgets() if isinstance(each, QMainWindow))
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    first = window.menuBar().actions()[0].text()
    cancel = box.buttons()[0].text().replace("&", "")
    print(first, cancel, window.workspace.controller.state.title, flush=True)
    if first == "&Archivo":
        window.close()
        return
    window.workspace.controller.do(rename_campaign, "Unsaved")
    menu = window.findChild(LanguageMenu)
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text() == "Español").trigger()

loop = QApplication.exec
QApplication.exec = lambda: QTimer.singleShot(0, act) or loop()
from pine_desktop.__main__ import main
sys.exit(main())
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only there do variables set the locale and folders")
def test_the_window_follows_the_system_until_a_choice_restarts_it_in_the_same_campaign(tmp_path):
    path, document = tmp_path / "A club.pinecampaign", club().document
    write_campaign(path, document)
    said = python(_CHOOSING, tmp_path, path, LANGUAGE="fr", **{LANGUAGE_VARIABLE: ""})
    assert said == [f"&Fichier Annuler {document.state.title}", "&Archivo Cancelar Unsaved"]
