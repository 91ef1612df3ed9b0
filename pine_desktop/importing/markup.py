"""Links, emphasis and HTML inside an entry, reduced to their text."""

import re
from collections.abc import Sequence
from html import unescape
from string import punctuation
from unicodedata import normalize

from markdown_it import MarkdownIt

from pine_desktop.importing import limits
from pine_desktop.translation import _

COLUMN_GAP = " — "

_BLOCKS = "p|br|hr|div|ul|ol|li|h[1-6]|table|thead|tbody|tr|td|th|blockquote|section"
# Only real tags count, so that a placeholder such as <name> stays in the text.
_TAG = re.compile(
    rf"</?(?:{_BLOCKS}|a|b|i|u|s|em|strong|span|font|img|sup|sub|small|code|mark|del|ins|script|style)"
    r"(?:\s[^<>=]{1,40}=[^<>]*)?\s?/?>",
    re.I,
)
_BLOCK_TAG = re.compile(rf"</?(?:{_BLOCKS})\b", re.I)
_SCRIPT = re.compile(r"<(script|style)\b[^<]*</\1>", re.I)
_MARKDOWN = re.compile(r"\]\(|[*`]|~~|(?<!\w)_|\\[|*_\[\]#.]")
_ENTITY = re.compile(r"&#?\w{1,30};")
_MAY_BE_MARKED = re.compile(r"[*`~_\\\[<&@#]")
_MARKDOWN_PARSER = MarkdownIt("commonmark", {"html": False}).enable("strikethrough").disable("entity")
_NOT_MARKDOWN = re.compile(r"(`[^`]*+`|\\.)|\{[^{}]*+\}|(?<=\d)\*(?=\d)")  # a call, or a multiplication
_ESCAPES = str.maketrans({mark: f"\\{mark}" for mark in punctuation})
_INNER = r"(?:[^\[\]]|\[(?:[^\[\]]|\[[^\[\]]*+\])*+\])*+"  # with brackets two deep
_FOUNDRY_LINK = re.compile(
    rf"(?:[@&]([A-Z]\w{{1,20}})\[({_INNER})\]|\[\[/(\w{{1,20}}) ?({_INNER})\]\])(?:\{{([^{{}}]*)\}})?"
)
_FOUNDRY_DOCUMENTS = re.compile("UUID|Compendium|Embed|Actor|Item|JournalEntry|RollTable|Scene|Localize")
_FOUNDRY_SETTING = re.compile(r"\b(\w+)[:=]([^|\s]*)")
_FOUNDRY_SHOWN = {"dc": "DC {}", "distance": "{} feet", "type": "{}", "ability": "{}", "skill": "{}"}
_RAISED = re.compile(r"<sup\b[^<>]*>(?:<a\b[^<>]*>)?\[?(\d{1,2})\]?(?:</a>)?</sup>", re.I)
_RAISED_DIGITS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_FOUNDRY_ID = re.compile(r"(?=.*\d|.+[A-Z].*[A-Z].*[A-Z])[a-zA-Z0-9]{16}")
_WIKI_LINK = re.compile(r"!?\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]")
_PLAIN_LINK = re.compile(r"(?<![!\\])\[([^\[\]`]*)\]\([^()\s]*\)")
_PLAIN_BOLD = re.compile(r"(\*\*|__)(?<![^\s(]..)([^\W_](?:[^*_\\]*[^\W_])?)\1(?![\w*])")


def _without_markdown(text: str) -> str:
    escaped = _NOT_MARKDOWN.sub(lambda kept: kept[1] or kept[0].translate(_ESCAPES), text)
    tokens = _MARKDOWN_PARSER.parseInline(escaped)[0].children or []
    return "".join(token.content for token in tokens)


def _link_text(link: re.Match[str]) -> str:
    """A Foundry link, check or inline roll as its label, or else as the readable part of its settings."""
    kind, target, command, roll, label = link.groups("")
    if label:
        return label
    if _FOUNDRY_DOCUMENTS.fullmatch(kind):
        name = re.sub(r"#.*| \w+=.*", "", target).split(".")[-1]
        return _("(a link in Foundry)") if _FOUNDRY_ID.fullmatch(name.split(" ")[0]) else name
    words = _FOUNDRY_SETTING.sub(lambda each: _FOUNDRY_SHOWN.get(each[1], "").format(each[2]), target or roll)
    words = re.sub(r"\[([^\[\]]*)\]", lambda types: f" {types[1].replace(',', ' ')} ", words)
    words = re.sub(r"^\(([^()]*)\)", r"\1", re.sub(r"[|#\[\]]", " ", re.sub(" ?, ?", ", ", words)))
    return f"{words.strip()} {command if command in ('save', 'check') else ''}".strip() or command


def with_digits_raised(html: str) -> str:
    """So that a footnote's number does not run into the number before it."""
    return _RAISED.sub(lambda raised: raised[1].translate(_RAISED_DIGITS), html)


def plain_text(text: str) -> str:
    limits.ENTRY.check(len(text))
    text = " ".join(normalize("NFC", text).split())
    if not _MAY_BE_MARKED.search(text):
        return text
    text = _TAG.sub(
        lambda tag: " " if _BLOCK_TAG.match(tag[0]) else "", _SCRIPT.sub("", with_digits_raised(text))
    )
    text = _FOUNDRY_LINK.sub(_link_text, _ENTITY.sub(lambda entity: unescape(entity[0]), text))
    # Most links and bold words are this plain, and packages hold thousands: the full parser is for the rest.
    text = _PLAIN_LINK.sub(r"\1", _WIKI_LINK.sub(r"\1", text))
    if "{" not in text and "`" not in text:
        text = _PLAIN_BOLD.sub(r"\2", text)
    if _MARKDOWN.search(text):
        text = _without_markdown(text)
    return " ".join(text.replace(" ### ", COLUMN_GAP).split())


def unwrapped(lines: Sequence[str]) -> str:
    """Lines as one; a word broken at a hyphen closes up."""
    text = "\n".join(filter(None, lines))
    return (re.sub(r"(?<=\w-)\n", "", text) if "-\n" in text else text).replace("\n", " ").strip()
