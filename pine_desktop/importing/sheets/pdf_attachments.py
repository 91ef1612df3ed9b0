"""What a PDF holds besides its pages: attached files, and the answers on a form."""

import logging
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from pypdf import PdfReader
from pypdf.generic import DictionaryObject, NameObject, StreamObject, create_string_object

from pine_desktop.rules.refusal import Refusal
from pine_desktop.translation import _

MOST_MEGABYTES = 100
_PAGES_OF_A_FORM = 50  # a blank sheet has more than one only if its game's names are very long


class PdfData(NamedTuple):
    attachments: dict[str, bytes]
    answers: dict[str, str]  # by the field's name, for those that are filled in or ticked


def _answer(widget: DictionaryObject) -> str:
    value = widget.get_inherited("/V", None) or widget.get("/AS", "")
    if isinstance(value, StreamObject):  # as long text may be
        value = create_string_object(value.get_data())
    if isinstance(value, NameObject):
        return "" if value == "/Off" else value[1:]
    return value.strip() if isinstance(value, str) else ""


def _answers(reader: PdfReader) -> Iterator[tuple[str, str]]:
    """From the pages, since some readers leave the document's list of fields out when they save."""
    for page in reader.pages[:_PAGES_OF_A_FORM]:
        for annotation in page.annotations or ():
            widget = annotation.get_object()
            if widget.get("/Subtype") == "/Widget" and (answer := _answer(widget)):
                yield str(widget.get_inherited("/T", "")), answer


def read_pdf_data(path: Path, attachment_names: Collection[str]) -> PdfData:
    if path.stat().st_size > MOST_MEGABYTES * 1_000_000:
        raise Refusal(
            _(
                "{name} is over {limit} MB, too large to be a sheet or a game’s book.",
                name=path.name,
                limit=MOST_MEGABYTES,
            )
        )
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it remarks on every flaw that it gets past
    with path.open("rb") as file:
        try:
            reader = PdfReader(file)
            if not reader.is_encrypted or reader.decrypt(""):
                found = reader.attachments
                attachments = {name: found[name][0] for name in attachment_names if name in found}
                return PdfData(attachments, {} if attachments else dict(_answers(reader)))
        except Exception:  # a broken PDF can make pypdf raise nearly anything
            raise Refusal(
                _("{name} cannot be read as a PDF. It may be damaged or locked.", name=path.name)
            ) from None
    raise Refusal(_("{name} is locked with a password, so it cannot be read.", name=path.name))
