"""Links, emphasis and HTML inside an entry, reduced to their text."""

import re
from collections.abc import Iterable
from functools import cache
from html import escape, unescape
from unicodedata import normalize

from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.values import ROW_LIMIT

LONGEST_ENTRY = 5 * ROW_LIMIT  # with its markup
COLUMN_GAP = " — "

_BLOCKS = "p|br|hr|div|ul|ol|li|h[1-6]|table|thead|tbody|tr|td|th|blockquote|section"
# Only real tags count, so that a placeholder such as <name> stays in the text.
_TAG = re.compile(
    rf"</?(?:{_BLOCKS}|a|b|i|u|s|em|strong|span|font|img|sup|sub|small|code|mark|del|ins|script|style)"
    r"(?:\s[^<>=]{1,40}=[^<>]*)?\s?/?>",
    re.I,
)
_BLOCK_TAG = re.compile(rf"(?=</?(?:{_BLOCKS})\b)", re.I)
_MARKDOWN = re.compile(r"\]\(|[*`]|~~|(?<!\w)_|\\[|*_\[\]#.]")
_ENTITY = re.compile(r"&#?\w{1,30};")
_MAY_BE_MARKED = re.compile(r"[*`~_\\\[<&@#]")
_BRACES = re.compile(r"\{[^{}]*\}")
_ARITHMETIC = re.compile(r"(?<=\d)\*(?=\d)")
_FOUNDRY_LINK = re.compile(r"(?:@\w{1,20}\[([^\[\]]*)\]|\[\[/\w{1,20} ([^\[\]]*)\]\])(?:\{([^{}]*)\})?")
_WIKI_LINK = re.compile(r"!?\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]")
_PLAIN_LINK = re.compile(r"(?<![!\\])\[([^\[\]`]*)\]\([^()\s]*\)")


def _keep_braces(state: StateInline, silent: bool) -> bool:
    if not (braces := _BRACES.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.pending += braces[0]
    state.pos = braces.end()
    return True


@cache
def _inline_parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False}).enable("strikethrough").disable("entity")
    parser.inline.ruler.before("text", "braces", _keep_braces)
    return parser


def _without_markdown(text: str) -> str:
    tokens = _inline_parser().parseInline(_ARITHMETIC.sub(r"\\*", text))[0].children or []
    return "".join(token.content for token in tokens)


def soup_of(html: str) -> BeautifulSoup:
    """Parsed, with a space at the edge of each block so that its words do not run together."""
    return BeautifulSoup(_BLOCK_TAG.sub(" ", html), "html.parser")


def _without_entities(text: str) -> str:
    return _ENTITY.sub(lambda entity: unescape(entity[0]), text)


def _without_html(text: str) -> str:
    between = [escape(_without_entities(part), quote=False) for part in _TAG.split(text)]
    tags = [*_TAG.findall(text), ""]
    return soup_of("".join(part + tag for part, tag in zip(between, tags, strict=True))).get_text()


def plain_text(text: str) -> str:
    if len(text) > LONGEST_ENTRY:
        raise Refusal(f"One entry has {len(text):,} characters, and a row holds up to {ROW_LIMIT:,}.")
    text = " ".join(normalize("NFC", text).split())
    if not _MAY_BE_MARKED.search(text):
        return text
    text = _without_html(text) if _TAG.search(text) else _without_entities(text)
    text = _FOUNDRY_LINK.sub(lambda link: link[3] or link[1] or link[2] or "", text)
    # Most links are this plain, and packages hold thousands: the full parser is for the rest.
    text = _PLAIN_LINK.sub(r"\1", _WIKI_LINK.sub(r"\1", text))
    if _MARKDOWN.search(text):
        text = _without_markdown(text)
    return " ".join(text.replace(" ### ", COLUMN_GAP).split())


def joined(columns: Iterable[str]) -> str:
    """Several columns as one row's text."""
    return COLUMN_GAP.join(column for column in columns if column)
