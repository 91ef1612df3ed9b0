"""Makes a PDF's text copy as it was typed.

Where a font draws two characters with one glyph, Qt records the lower code: 人 would be copied, and searched
for, as the radical ⼈, and a space as a tab.
"""

import re
import unicodedata

from PySide6.QtGui import QTextLayout

from pine_desktop.printing.layout.block import Block, Run
from pine_desktop.printing.layout.style import Style

Typed = dict[Style, set[str]]

_GLYPH_MAP = re.compile(rb"beginbfrange\n[<>\[\]0-9A-F \n]+endbfrange")
_LIST = re.compile(rb"\[[^]]*]|(?<=<0001> <0001> )<[0-9A-F]{4}>")  # a lone glyph has no brackets
_CODE = re.compile(rb"<([0-9A-F]{4})>")


def note_typed(block: Block, typed: Typed) -> None:
    """Adds the block's characters, by the style they are set in."""
    for mark in block.marks:
        if isinstance(mark, Run) and not mark.text.isascii():
            typed.setdefault(mark.style, set()).update(mark.text)


def _twin(stray: str, typed: Typed) -> str:
    """The typed character that has the same glyph, if there is one."""
    for style, characters in typed.items():
        layout = QTextLayout(stray, style.font)
        layout.beginLayout()
        layout.createLine()
        layout.endLayout()
        candidates = "".join(sorted(c for c in characters if stray < c <= "\uffff"))
        for run in layout.glyphRuns():
            glyphs = run.rawFont().glyphIndexesForString(candidates)
            if (glyph := run.glyphIndexes()[0]) and glyph in glyphs:
                return candidates[glyphs.index(glyph)]
    return stray


def as_typed(pdf: bytes, typed: Typed) -> bytes:
    """Swaps character codes for others of the same length, so the file's offsets stay valid."""
    known = set[str]().union(*typed.values())

    def mend(code: re.Match[bytes]) -> bytes:
        character = chr(int(code[1], 16))
        if character < " " and character.isspace():
            character = " "
        elif not character.isascii() and character not in known:
            plain = unicodedata.normalize("NFKC", character)  # such as an Arabic letter for its joined form
            character = plain if plain in known and plain <= "\uffff" else _twin(character, typed)
        return b"<%04X>" % ord(character)

    def mend_map(found: re.Match[bytes]) -> bytes:
        return _LIST.sub(lambda codes: _CODE.sub(mend, codes[0]), found[0])

    return _GLYPH_MAP.sub(mend_map, pdf)
