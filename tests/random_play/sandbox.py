"""The files that the random player has to hand, and stand-ins for all that lies outside its folder."""

import shutil
from itertools import count
from unittest import mock

from PySide6.QtCore import QObject, Qt, QUrl, Slot
from PySide6.QtGui import QDesktopServices, QImage

from pine_desktop.rules.seat import Seat
from pine_desktop.storage.builtin import example_path
from pine_desktop.storage.document import Document
from pine_desktop.storage.format.campaign_file import write_campaign
from tests.campaigns import Playing, club, long_campaign
from tests.fixtures import VERSION_1, VERSION_1_GAME

TABLE = "d6\tWeather\tMood\n1-2\tFog\tGlum\n3-5\t{2d6} frogs\t=1+1\n6\t<b>Hail</b>\tשלום\n"
_OLD_FILES = ("version-1-sheets.pdf", "version-2-guide.pinecampaign")


class _Links(QObject):
    @Slot(QUrl)
    def ignore(self, url):
        pass


def shut_in(application, folder):
    """No file manager, browser, printer or trash is reached from now on."""
    links, numbers = _Links(application), count()
    for scheme in ("file", "http", "https", "mailto"):
        QDesktopServices.setUrlHandler(scheme, links, "ignore")
    application.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    mock.patch("pine_desktop.ui.printing.printer.QPrinter").start()
    mock.patch("pine_desktop.ui.printing.printer.QPrintDialog").start().return_value.exec.return_value = 0

    # Choosing a language would end the process, to start it again.
    mock.patch("pine_desktop.ui.window.window.QApplication").start()

    def move_to_trash(path):
        assert path.resolve().is_relative_to(folder.resolve())
        return path.exists() and path.rename(folder / f"discarded {next(numbers)}")

    mock.patch("pine_desktop.ui.saving.desktop.move_to_trash", move_to_trash).start()


def make_files(folder):
    folder.mkdir()
    documents = {"Empty": Playing().document, "Long": long_campaign(700)}
    documents |= {seat: Document(club().state.replace(seat=seat), club().journal) for seat in Seat}
    for name, document in documents.items():
        write_campaign(folder / f"{name}.pinecampaign", document)
    for path in (example_path(), VERSION_1, VERSION_1_GAME, *map(VERSION_1.with_name, _OLD_FILES)):
        shutil.copyfile(path, folder / path.name)
    (folder / "Damaged.pinecampaign").write_bytes(VERSION_1.read_bytes()[:-300])
    (folder / "Weather.tsv").write_text(TABLE, encoding="utf-8")
    picture = QImage(40, 60, QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.darkRed)
    picture.save(str(folder / "Face.png"))
