"""`pine-desktop --self-test`, in a frozen build: uses each part that the app itself loads only on demand."""

from importlib import import_module
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import chardet
import pypdf
from markdown_it import MarkdownIt
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QFontDatabase, QImage, QImageReader, QPainter, QPdfWriter
from PySide6.QtWidgets import QApplication

from pine_desktop.drawing import fonts
from pine_desktop.drawing.pictures import new_picture, scaled_picture
from pine_desktop.importing.formats.office import read_office
from pine_desktop.spelling.checker import load_dictionary
from pine_desktop.spelling.dictionary_files import dictionaries_in
from pine_desktop.storage import builtin
from pine_desktop.ui.help.licences import licences


def _through_a_pdf(text: str) -> str:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    with QPainter(writer) as painter:
        painter.setFont(fonts.serif(200))
        painter.drawText(300, 300, text)
    return pypdf.PdfReader(BytesIO(buffer.data().data())).pages[0].extract_text().strip()


def _decrypts(algorithm: str) -> bool:
    writer = pypdf.PdfWriter()
    writer.add_attachment("tree", b"Pine")
    writer.encrypt("", "owner", algorithm=algorithm)
    writer.write(file := BytesIO())
    return pypdf.PdfReader(file).attachments["tree"] == [b"Pine"]


def _stores_a_picture() -> bool:
    _, data = new_picture(QImage(str(builtin.resource("icons", "pine-desktop.png"))))
    return scaled_picture(data, 32, 32) is not None


_DOCX = {
    "word/document.xml": '<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">'
    f"<w:body>{'<w:p><w:r><w:t>Pine</w:t></w:r></w:p>' * 2}</w:body></w:document>"
}
_ODS = {
    "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
    "META-INF/manifest.xml": "<manifest/>",
    "content.xml": '<table:table table:name="Trees">'
    + '<table:table-row><table:table-cell office:string-value="Pine"/></table:table-row>' * 2
    + "</table:table>",
}


def _imported_cells(parts: dict[str, str]) -> list[list[str]]:
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return list(read_office(file.getvalue(), "Trees", lambda done: None)[0].cells)


_WORDS = {"en-US": "color", "en-GB": "colour", "es-ES": "corazón", "fr-FR": "œuf"}


def _spells(language: str, word: str) -> bool:
    dictionary = load_dictionary(dictionaries_in([builtin.resource("dictionaries")])[language])
    return dictionary.has(word) and not dictionary.has(f"{word}q")


def main() -> int:
    modules = Path(__file__).with_name("modules.txt").read_text().split()
    for module in modules:
        import_module(module)
    app = QApplication([])
    fonts.load_fonts()
    formats = {bytes(name.data()) for name in QImageReader.supportedImageFormats()}
    polish = "Złoty pierścień, pęknięty dzban, łuk myśliwego i mały nóż"
    results = {
        "font files": sum(map(Path.exists, fonts.font_paths())) == sum(map(len, fonts.FONT_FILES.values())),
        "typefaces": {fonts.SANS, fonts.SERIF, fonts.WIDER_SERIF} <= set(QFontDatabase.families()),
        "picture formats": {b"png", b"jpeg", b"webp", b"gif", b"tiff"} <= formats,
        "games": builtin.default_game_path() in builtin.game_paths(),
        "example": builtin.example_path().exists(),
        "manual": not QImage(str(builtin.resource("manual", "first-story-home.webp"))).isNull(),
        "licences": {"pydantic_core", "fontpkg-pt-serif", "chunspell-next", "Dictionary: French (France)"}
        <= {licence.name for licence in licences()},
        "dictionaries": all(_spells(tag, word) for tag, word in _WORDS.items()),
        "Markdown": MarkdownIt().renderInline("*pine*") == "<em>pine</em>",
        "encodings": polish.encode("cp1250").decode(chardet.detect(polish.encode("cp1250"))["encoding"])
        == polish,
        "office files": _imported_cells(_DOCX) == _imported_cells(_ODS) == [["Pine"], ["Pine"]],
        "encrypted PDFs": all(map(_decrypts, ("RC4-128", "AES-128", "AES-256"))),
        "stored pictures": _stores_a_picture(),
        "PDF text": _through_a_pdf("Pine") == "Pine",
    }
    failed = [name for name, passed in results.items() if not passed]
    print(
        f"Failed: {', '.join(failed)}" if failed else f"{len(modules)} modules work on {app.platformName()}."
    )
    return 1 if failed else 0
