"""The Markdown that writers use: CommonMark, with tables and Obsidian's links and comments."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from pine_desktop.rules.refusal import Refusal
from pine_desktop.translation import _

_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]\n]{1,1000})\]\]")
_TAG = re.compile(r"<(/?)(em|strong|i|b|br) ?/?>", re.IGNORECASE)
_STARS_IN_A_SUM = re.compile(r"(?<=[0-9A-Za-z)])\*{1,2}(?=[0-9(])|(?<=[0-9A-Za-z])\*(?=[A-Za-z])")
_LONGEST_PENDING = 2_000
_LONGEST_LINK = 4_000  # its words
_DEEPEST = 40  # the library drops what lies deeper; a list counts twice


def _wiki_link(state: StateInline, silent: bool) -> bool:
    if not (link := _WIKI_LINK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("embed" if link[1] else "wiki_link", "", 0).content = link[2].replace("\\|", "|")
    state.pos = link.end()
    return True


def _tag(state: StateInline, silent: bool) -> bool:
    """Only these few count, so that a placeholder such as <name> stays in the text."""
    if not (tag := _TAG.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        name = {"i": "em", "b": "strong"}.get(tag[2].lower(), tag[2].lower())
        state.push("hardbreak" if name == "br" else f"{name}_{'close' if tag[1] else 'open'}", "", 0)
    state.pos = tag.end()
    return True


def _sum(state: StateInline, silent: bool) -> bool:
    stars = _STARS_IN_A_SUM.match(state.src, state.pos, state.posMax)
    if not stars or state.env["is_ours"]:
        return False
    if not silent:
        state.pending += stars[0]
    state.pos = stars.end()
    return True


def _comment_sign(state: StateInline, silent: bool) -> bool:
    signs = ("%%", "<!--", "-->")
    if not (
        sign := next((each for each in signs if state.src.startswith(each, state.pos, state.posMax)), "")
    ):
        return False
    if not silent:
        state.push("comment_sign", "", 0).content = sign
    state.pos += len(sign)
    return True


def _lone_bracket(state: StateInline, silent: bool) -> bool:
    """Saves the library from searching far and deep for a link that cannot be there."""
    if state.src[state.pos] != "[" or state.src.find("](", state.pos, state.pos + _LONGEST_LINK) >= 0:
        return False
    if not silent:
        state.pending += "["
    state.pos += 1
    return True


def _flush(state: StateInline, silent: bool) -> bool:
    """The library copies its pending text at each sign, which takes quadratic time in a long paragraph."""
    if not silent and len(state.pending) > _LONGEST_PENDING and not state.pending.endswith(" "):
        state.pushPending()
    return False


class _Parser(MarkdownIt):
    def normalizeLink(self, url: str) -> str:
        """An address is only ever shown, so it stays as it was written."""
        return url

    def normalizeLinkText(self, link: str) -> str:
        return link


@cache
def _parser() -> MarkdownIt:
    # Without the rule for code, an indented paragraph is prose.
    parser = _Parser("commonmark", {"html": False, "maxNesting": _DEEPEST}).enable("table")
    parser.disable(["code", "reference"])
    parser.inline.ruler.before("text", "flush", _flush)
    for rule in (_wiki_link, _tag, _sum, _comment_sign):
        parser.inline.ruler.after("text", rule.__name__, rule)
    parser.inline.ruler.before("link", "lone_bracket", _lone_bracket)
    return parser


def tokens_of(text: str, *, is_ours: bool = False) -> list[Token]:
    """In what we wrote, a star within a word is emphasis. In other text it is taken for a sum's."""
    tokens = _parser().parse(text, {"is_ours": is_ours})
    if any(token.level >= _DEEPEST - 1 for token in tokens):
        raise Refusal(_("Its lists or quotations lie within each other too deeply to be read."))
    return tokens
