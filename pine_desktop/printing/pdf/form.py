"""Makes a PDF a form. A field that is left alone draws nothing, so the page prints as it was painted."""

from collections.abc import Iterable
from typing import Any

from pypdf import PageObject, PdfWriter, generic

from pine_desktop.importing.sheets.sheet_form import GAME_FIELD
from pine_desktop.printing.layout.block import FormField
from pine_desktop.printing.layout.ornaments import TICK
from pine_desktop.printing.pdf.form_font import form_font

Entries = dict[str, Any]

_HIDDEN, _PRINTED = 2, 4  # flags of an annotation
_READ_ONLY, _MULTILINE, _RADIO = 1, 1 << 12, 1 << 15  # flags of a field
# Black, since pdf-lib misreads a grey that follows the size.
_TYPE = "/Fira 11 Tf 0 g"
_FITTED_TYPE = "/Fira 0 Tf 0 g"


def pdf_value(value: Any) -> Any:
    """Python's values as pypdf's. A plain string is a name; text must be wrapped already."""
    if isinstance(value, generic.PdfObject):
        return value
    if isinstance(value, dict):
        return generic.DictionaryObject({pdf_value(key): pdf_value(item) for key, item in value.items()})
    if isinstance(value, list):
        return generic.ArrayObject(map(pdf_value, value))
    if value is None:
        return generic.NullObject()
    kinds: dict[type, Any] = {str: generic.NameObject, int: generic.NumberObject, float: generic.FloatObject}
    return kinds[type(value)](value)


def _text(text: str) -> generic.TextStringObject:
    return generic.TextStringObject(text)


def _mark(field: FormField) -> str:
    """A tick or a ring, in PDF's drawing operators."""
    side = field.width
    if field.kind == "ring":
        near, far, middle, pull = 1, side - 1, side / 2, 0.276 * (side - 2)
        low, high = middle - pull, middle + pull
        return (
            f"1.6 w {far} {middle} m {far} {high} {high} {far} {middle} {far} c "
            f"{low} {far} {near} {high} {near} {middle} c {near} {low} {low} {near} {middle} {near} c "
            f"{high} {near} {far} {low} {far} {middle} c s"
        )
    first, second, third = (f"{x * side:.2f} {(1 - y) * side:.2f}" for x, y in TICK)
    return f"{side / 9:.2f} w 1 J 1 j {first} m {second} l {third} l S"


class PdfForm:
    def __init__(self, writer: PdfWriter, hidden_data: str) -> None:
        self._writer = writer
        self._hidden_data = hidden_data
        self._groups: dict[str, Any] = {}
        fonts = {"/Font": {"/Fira": form_font(self._added_stream, self._added)}}
        self._fields = pdf_value([])
        form = pdf_value({"/Fields": self._fields, "/DR": fonts, "/DA": _text(_TYPE)})
        writer.root_object.update(pdf_value({"/AcroForm": form}))

    def _added(self, entries: Entries) -> Any:
        """Adds them to the PDF as an indirect object, and returns the reference."""
        thing = pdf_value(entries)
        thing.indirect_reference = None  # without this, `clone` gives a copy that is in no file
        return thing.clone(self._writer).indirect_reference

    def _added_stream(self, data: bytes, entries: Entries) -> Any:
        stream = generic.DecodedStreamObject()
        stream.set_data(data)
        stream.update(pdf_value(entries))
        return self._added(stream.flate_encode() if data else stream)

    def _appearance(self, field: FormField, drawing: str = "") -> Any:
        box = [0, 0, field.width, field.height]
        entries = {"/Type": "/XObject", "/Subtype": "/Form", "/BBox": box, "/Resources": {}}
        return self._added_stream(drawing.encode(), entries)

    def _text_entries(self, field: FormField) -> Entries:
        entries = {"/FT": "/Tx", "/V": _text(""), "/AP": {"/N": self._appearance(field)}}
        if field.kind == "line":
            return {**entries, "/DA": _text(_FITTED_TYPE)}
        # Readers space lines as they like, so once there is text a white ground hides the ruled ones.
        return {**entries, "/DA": _text(_TYPE), "/Ff": _MULTILINE, "/MK": {"/BG": [1]}}

    def _button_entries(self, field: FormField) -> Entries:
        states = {
            f"/{field.choice or 'Yes'}": self._appearance(field, _mark(field)),
            "/Off": self._appearance(field),
        }
        return {"/FT": "/Btn", "/AS": "/Off", "/AP": {"/N": states}}

    def _widget(self, page: PageObject, box: list[float], entries: Entries) -> Any:
        widget = {"/Type": "/Annot", "/Subtype": "/Widget", "/Rect": box, "/F": _PRINTED, **entries}
        return self._writer.add_annotation(page, pdf_value(widget)).indirect_reference

    def _add_field(self, page: PageObject, field: FormField, box: list[float]) -> None:
        names = {"/T": _text(field.name), "/TU": _text(field.label)}
        if field.kind in ("line", "lines"):
            self._fields.append(self._widget(page, box, {**names, **self._text_entries(field)}))
        elif not field.choice:
            self._fields.append(
                self._widget(page, box, {**names, "/V": "/Off", **self._button_entries(field)})
            )
        else:
            if field.name not in self._groups:
                self._groups[field.name] = self._added({**names, "/FT": "/Btn", "/Ff": _RADIO, "/Kids": []})
                self._fields.append(self._groups[field.name])
            group = self._groups[field.name]
            group["/Kids"].append(self._widget(page, box, {"/Parent": group, **self._button_entries(field)}))

    def add_fields(self, page: PageObject, fields: Iterable[tuple[FormField, list[float]]]) -> None:
        """Adds the fields, each given with its box on the page, in Tab order."""
        if not self._fields:
            data = {"/T": _text(GAME_FIELD), "/V": _text(self._hidden_data), "/DV": _text(self._hidden_data)}
            hidden = {**data, "/FT": "/Tx", "/Ff": _READ_ONLY, "/F": _HIDDEN}
            self._fields.append(self._widget(page, [0, 0, 1, 1], hidden))
        for field, box in fields:
            self._add_field(page, field, box)
