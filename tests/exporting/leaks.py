"""Everything that can be read out of an exported file, by whoever is curious enough."""

from io import BytesIO
from zipfile import ZipFile

import pypdfium2
from pypdf import PdfReader
from pypdf.generic import StreamObject

from pine_desktop.exporting.edition import Edition, Selection
from pine_desktop.exporting.text_export import Format
from pine_desktop.printing.compose import Request, What, compose
from pine_desktop.printing.layout.paper import Paper
from pine_desktop.printing.pdf.output import write_pdf
from pine_desktop.printing.story.saving import export_steps
from pine_desktop.rules.refusal import Refusal

EVERY_KIND = (*Format, *(what for what in What if what is not What.PAGE))  # a handout is one chosen page


def _in_pdf(data):
    reader = PdfReader(BytesIO(data))
    for number in range(1, reader.trailer["/Size"]):  # bookmarks, metadata, fields and attachments
        thing = reader.get_object(number)
        yield thing.get_data() if isinstance(thing, StreamObject) else repr(thing).encode()
    pdf = pypdfium2.PdfDocument(data)
    yield from (page.get_textpage().get_text_range().encode(errors="replace") for page in pdf)
    pdf.close()


def _in_file(path):
    yield path.name.encode()
    yield (data := path.read_bytes())
    if data.startswith(b"%PDF"):
        yield from _in_pdf(data)
    elif data.startswith(b"PK"):
        with ZipFile(path) as archive:
            yield from map(archive.read, archive.namelist())


def readable(path):
    """The names and bytes of a file or a folder's files, unpacked, and in small letters."""
    files = filter(lambda each: each.is_file(), path.rglob("*")) if path.is_dir() else [path]
    return b"\n".join(part for file in files for part in _in_file(file)).lower()


def found_in(path, words):
    content = readable(path)
    return {word for word in words if word.lower().encode() in content}


def exported(folder, document, chosen, **selection):
    """Named as the dialog would suggest, in a folder of its own."""
    edition = Edition(document, Selection(**selection))
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / ("".join(filter(str.isalnum, edition.full_title))[:60] + f"-{chosen.name}{chosen.suffix}")
    for _ in export_steps(path, edition, chosen, Paper.A4):
        pass
    return path


def write_every_output(folder, document, *, with_secrets=False, kinds=EVERY_KIND):
    folder.mkdir()
    for kind in kinds:
        if isinstance(kind, Format):
            exported(folder, document, kind, with_notebook=True, with_secrets=with_secrets)
            continue
        try:
            printout = compose(document, Request(kind, Paper.A4, with_secrets=with_secrets))
        except Refusal:  # such as sheets, with nobody in the party
            continue
        write_pdf(folder / f"{kind}.pdf", printout)
    return folder
