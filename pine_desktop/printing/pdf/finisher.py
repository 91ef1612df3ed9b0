"""Adds to the PDF that Qt painted what Qt cannot write: its language, bookmarks, links and form fields."""

from io import BytesIO

from pypdf import PdfReader, PdfWriter
from pypdf.generic import Fit, IndirectObject, NameObject, TextStringObject

from pine_desktop.printing.layout.block import Block, Bookmark, FormField, Link
from pine_desktop.printing.pdf.form import PdfForm, pdf_value
from pine_desktop.printing.printout import PageShape, Printout
from pine_desktop.text import cut_short

_LONGEST_BOOKMARK = 200
_ROOM_ABOVE_A_BOOKMARK = 24


class PdfFinisher:
    """Takes the pages one at a time, so that a long PDF can be made in steps."""

    def __init__(self, painted: bytes, printout: Printout) -> None:
        reader = PdfReader(BytesIO(painted))
        self._painted = iter(reader.pages)
        self._printout = printout
        self._writer = PdfWriter()
        self._writer.add_metadata(dict(reader.metadata or {}))
        self._form = PdfForm(self._writer, printout.form_data) if printout.form_data else None
        self._parents: list[tuple[int, IndirectObject]] = []  # the last bookmark of each level
        self._bookmarks: list[tuple[Bookmark, IndirectObject, float]] = []
        self._destinations: dict[Bookmark, list[object]] = {}
        self._links: list[tuple[int, Link, list[float]]] = []
        self._count = 0

    def add_page(self, block: Block) -> None:
        page, height = self._writer.add_page(next(self._painted)), self._printout.size.height()

        def box(mark: Link | FormField, x: float, y: float) -> list[float]:
            return [x, height - y - mark.height, x + mark.width, height - y]

        assert page.indirect_reference
        for bookmark, _, y in block.placed(Bookmark):
            top = min(height, height - y + _ROOM_ABOVE_A_BOOKMARK)
            self._bookmarks.append((bookmark, page.indirect_reference, top))
            self._destinations[bookmark] = [page.indirect_reference, "/XYZ", None, top, None]
        self._links += [(self._count, link, box(link, x, y)) for link, x, y in block.placed(Link)]
        if self._form:
            self._form.add_fields(
                page, [(field, box(field, x, y)) for field, x, y in block.placed(FormField)]
            )
        self._count += 1

    def _add_bookmark(self, bookmark: Bookmark, page: IndirectObject, top: float) -> None:
        while self._parents and self._parents[-1][0] >= bookmark.level:
            self._parents.pop()
        title = cut_short(" ".join(bookmark.title.split()), _LONGEST_BOOKMARK)
        parent = self._parents[-1][1] if self._parents else None
        item = self._writer.add_outline_item(
            title=title, page_number=page, parent=parent, fit=Fit.xyz(top=top), is_open=not parent
        )
        self._parents.append((bookmark.level, item))

    def finished(self) -> bytes:
        writer, printout = self._writer, self._printout
        for placed in sorted(self._bookmarks, key=lambda placed: placed[0].page):
            self._add_bookmark(*placed)
        for number, link, box in self._links:
            action = {"/S": "/GoTo", "/D": self._destinations[link.target]}
            annotation = {
                "/Type": "/Annot",
                "/Subtype": "/Link",
                "/Rect": box,
                "/Border": [0, 0, 0],
                "/A": action,
            }
            writer.add_annotation(number, pdf_value(annotation))
        if printout.attachment:
            writer.add_attachment(*printout.attachment)
        if self._parents:
            writer.page_mode = "/UseOutlines"
        if printout.shape is PageShape.SIDEWAYS:
            writer.root_object.update(pdf_value({"/ViewerPreferences": {"/Duplex": "/DuplexFlipShortEdge"}}))
        writer.root_object[NameObject("/Lang")] = TextStringObject(printout.language)
        writer.pdf_header = "%PDF-1.7"
        writer.write(file := BytesIO())
        return file.getvalue()
