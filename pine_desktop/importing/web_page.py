"""A saved web page: its tables or, when it has none, its lists."""

import re
from collections.abc import Iterator

from bs4 import Tag

from pine_desktop.importing.cells import read_cells
from pine_desktop.importing.found import Found, check_row_count
from pine_desktop.importing.headings import Heading, title_words
from pine_desktop.importing.markup import soup_of
from pine_desktop.importing.readings import listed
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.table import MOST_ROWS

_MOST_TAGS = 10 * MOST_ROWS
_MOST_UNCLOSED = 500
_IMPLIED_ENDS = {
    "table": "</table>",
    "tr": "</td></th></tr>",
    "td": "</td></th>",
    "th": "</td></th>",
    "li": "</li>",
    "p": "</p>",
}
_IMPLIES_END = re.compile(rf"<({'|'.join(_IMPLIED_ENDS)})\b", re.I | re.A)
_OTHER_TAG = rf"(?!(?:{'|'.join(_IMPLIED_ENDS)}|br|hr|img|input|link|meta|option|path|source|use)\b)[a-z]"
_NEEDS_END = re.compile(f"<{_OTHER_TAG}", re.I)
_NEEDED_END = re.compile(f"</{_OTHER_TAG}", re.I)
_PAGE = re.compile(r"\s*<(?:!doctype|!--|\?xml|html|head|meta|body|div|h[1-6]|p|table|ol|ul)", re.I)
_HOLDS_ROWS = re.compile(r"<(?:tr|li)\b", re.I)
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")


def is_web_page(text: str) -> bool:
    return bool(_PAGE.match(text) and _HOLDS_ROWS.search(text))


def _own_text(tag: Tag, kinds: tuple[str, ...]) -> str:
    """Its text up to any of these kinds of tag nested inside it."""
    words = []
    for part in tag.descendants:
        if isinstance(part, Tag) and part.name in kinds:
            break
        if not isinstance(part, Tag):
            words.append(part.get_text())
    return " ".join("".join(words).split())


def read_web_page(text: str, name: str) -> Iterator[Found]:
    unclosed = len(_NEEDS_END.findall(text)) - len(_NEEDED_END.findall(text))
    if text.count("<") > _MOST_TAGS or unclosed > _MOST_UNCLOSED:
        raise Refusal("That page is too large or too tangled to search. Copy the table and paste it instead.")
    # HTML lets these end tags be left out, but the parser would nest each row inside the last.
    soup = soup_of(_IMPLIES_END.sub(lambda tag: _IMPLIED_ENDS[tag[1].lower()] + tag[0], text))
    has_tables = soup.find("tr") is not None
    groups: list[tuple[str, list[list[str]]]] = []
    headed = set()
    title = ""
    for tag in soup.find_all(
        [*_HEADINGS, *(("table", "caption", "tr", "td", "th") if has_tables else ("ol", "ul", "li"))]
    ):
        if tag.name in _HEADINGS:
            title = _own_text(tag, (*_HEADINGS, "table", "ol", "ul"))
        elif tag.name in ("table", "ol", "ul") or not groups:
            groups.append((title, []))
            title = ""
        elif tag.name == "caption":
            groups[-1] = (_own_text(tag, ("tr", "caption")), groups[-1][1])
        elif tag.name in ("tr", "li"):
            groups[-1][1].append([_own_text(tag, ("li",))] if tag.name == "li" else [])
        elif rows := groups[-1][1]:
            rows[-1].append(_own_text(tag, ("tr", "td", "th")))
            if tag.name == "th" and len(rows) == 1:
                headed.add(len(groups) - 1)
    for at, (title, rows) in enumerate(groups):
        check_row_count(len(rows) - 1)
        dice, words = title_words(title)
        if has_tables:
            yield from read_cells(rows, name, Heading(words, dice), has_header=at in headed)
        elif rows:
            yield Found((listed(words or name, dice, [row[0] for row in rows]),))
