"""The font of what is typed into a form. PDF's standard fonts have only Western European letters."""

from collections.abc import Callable
from itertools import islice
from typing import Any

from pypdf.generic import TextStringObject
from PySide6.QtGui import QFont, QRawFont

from pine_desktop.drawing.fonts import font_paths

_NAME = "FiraSans-Regular"
_EM = 1000  # PDF measures glyphs in thousandths of the type size
_CODES = range(0x20, 0x2300)  # Latin, Greek, Cyrillic, punctuation and signs
_MOST_IN_A_BLOCK = 100  # of a CMap


def _to_unicode(codes: list[int]) -> bytes:
    """Readers also use this map backwards, to find the code for a key that is typed."""
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <FFFF> endcodespacerange",
    ]
    pairs = (f"<{code:04X}> <{code:04X}>" for code in codes)
    while block := list(islice(pairs, _MOST_IN_A_BLOCK)):
        lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
    lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
    return "\n".join(lines).encode()


def form_font(add_stream: Callable[[bytes, dict[str, Any]], Any], add: Callable[[Any], Any]) -> Any:
    """Adds the whole font to a PDF. A letter's code in it is its Unicode number."""
    data = next(path for path in font_paths() if path.stem == _NAME).read_bytes()
    font = QRawFont(data, _EM, QFont.HintingPreference.PreferNoHinting)
    codes = [code for code in _CODES if font.supportsCharacter(code)]
    glyphs = font.glyphIndexesForString("".join(map(chr, codes)))
    glyph_of = dict(zip(codes, glyphs, strict=True))
    widths: list[Any] = []
    for code, advance in zip(codes, font.advancesForGlyphIndexes(glyphs), strict=True):
        if code - 1 not in glyph_of:
            widths += [code, []]
        widths[-1].append(round(advance.x()))
    ascent, descent = round(font.ascent()), -round(font.descent())
    descriptor = {
        "/Type": "/FontDescriptor",
        "/FontName": f"/{_NAME}",
        "/Flags": 32,  # letters, not symbols
        "/FontBBox": [0, descent, _EM, ascent],
        "/ItalicAngle": 0,
        "/Ascent": ascent,
        "/Descent": descent,
        "/CapHeight": round(font.capHeight()),
        "/StemV": 80,
        "/FontFile2": add_stream(data, {"/Length1": len(data)}),
    }
    glyph_map = b"".join(glyph_of.get(code, 0).to_bytes(2) for code in range(codes[-1] + 1))
    registry, ordering = TextStringObject("Adobe"), TextStringObject("Identity")
    glyph_font = {
        "/Type": "/Font",
        "/Subtype": "/CIDFontType2",
        "/BaseFont": f"/{_NAME}",
        "/CIDSystemInfo": {"/Registry": registry, "/Ordering": ordering, "/Supplement": 0},
        "/FontDescriptor": add(descriptor),
        "/CIDToGIDMap": add_stream(glyph_map, {}),
        "/W": widths,
    }
    return add(
        {
            "/Type": "/Font",
            "/Subtype": "/Type0",
            "/BaseFont": f"/{_NAME}",
            "/Encoding": "/Identity-H",
            "/DescendantFonts": [add(glyph_font)],
            "/ToUnicode": add_stream(_to_unicode(codes), {}),
        }
    )
