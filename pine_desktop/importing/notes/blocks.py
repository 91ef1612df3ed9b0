"""Reads Markdown as a page's blocks. Pasting, a journal's import and a vault's all use this."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from urllib.parse import unquote

from markdown_it.token import Token

from pine_desktop.importing.notes.syntax import tokens_of
from pine_desktop.journal.emphasis import Run, runs_between, with_runs
from pine_desktop.journal.names import UNSPACED
from pine_desktop.moves.text.page_edits import paragraph
from pine_desktop.rules.entries import BlockStyle, Entry, PictureEntry, ProseEntry, SceneEntry
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.values import LINE_LIMIT, PROSE_LIMIT, storable
from pine_desktop.text import LINE_END
from pine_desktop.translation import _, number

Block = ProseEntry | PictureEntry

_CALLOUT = re.compile(r"\[!([\w-]+)\][+-]? *")
_TASK = re.compile(r"\[([ xX])\] ")
_BLOCK_ID = re.compile(r" \^[A-Za-z0-9-]{6}\Z")
_PICTURE_SIZE = re.compile(r"(?:\A|\|) *\d+(?:x\d+)? *\Z")
_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+:", re.IGNORECASE)
_UNSPACED = re.compile(f"[{UNSPACED}\u3000-\u303f\uff00-\uffef]")
_SENTENCE_END = re.compile(r"[.!?…:][\"'”’)*_]*\Z")
_WRAPPED_LENGTHS = range(50, 121)
_COMMENT_ENDS = {"%%": "%%", "<!--": "-->"}


def is_wrapped(lines: Sequence[str]) -> bool:
    """Whether an editor's margin broke the lines, and not the writer, as in an address or a list of facts."""
    return all(len(line) in _WRAPPED_LENGTHS for line in lines[:-1]) or any(
        not _SENTENCE_END.search(line.rstrip()[-8:])
        and (following.lstrip("*_[ ")[:1].islower() or len(line) in _WRAPPED_LENGTHS)
        for line, following in pairwise(lines)
    )


def _gap(before: str, after: str) -> str:
    return "" if _UNSPACED.match(before[-1:]) and _UNSPACED.match(after[:1]) else " "


def _trimmed(runs: Sequence[Run]) -> ProseEntry:
    if (length := sum(len(run.text) for run in runs)) > PROSE_LIMIT:
        raise Refusal(
            _(
                "A paragraph has {count} characters, and the limit is {limit}.",
                count=number(length),
                limit=number(PROSE_LIMIT),
            )
        )
    whole = paragraph(*runs)
    if (text := whole.text.strip()) == whole.text:
        return whole
    start = whole.text.index(text)
    return with_runs(whole, runs_between(whole, start, start + len(text)))


def _is_own_address(words: str, address: str) -> bool:
    return unquote(address) in (f"{scheme}{unquote(words)}" for scheme in ("", "http://", "mailto:"))


def _page_named(target: str) -> str:
    page, _unused, heading = target.partition("#")
    return (page.rpartition("/")[2].removesuffix(".md") or heading.lstrip("^")).strip()


@dataclass
class _List:
    number: int | None  # the latest item's, or None for bullets
    is_item_fresh: bool = False


@dataclass
class MarkdownReader:
    """Reads one text. Its blocks have no ids yet."""

    picture: Callable[[str], PictureEntry | None] = lambda target: None
    is_ours: bool = False  # written by our export, so nothing need be guessed
    links: list[tuple[str, str]] = field(default_factory=list)  # each page linked to, and the link's words
    has_markup: bool = False
    _blocks: list[Block] = field(default_factory=list)
    _lists: list[_List] = field(default_factory=list)
    _quotes: list[bool] = field(default_factory=list)  # for each open quotation, whether it holds a secret
    _comment_end: str = ""  # the sign that will close the open comment
    _signs_left: list[str] = field(default_factory=list)  # the comments' signs still to come, the next last
    _numbered: int = 0  # the last block's number in its list

    def read(self, text: str) -> list[Block]:
        """Raises Refusal when a limit is passed."""
        text = LINE_END.sub("\n", storable(text)).lstrip("\ufeff")
        tokens = tokens_of(text, is_ours=self.is_ours)
        inner = (each for token in tokens for each in token.children or ())
        self._signs_left = [each.content for each in inner if each.type == "comment_sign"][::-1]
        headings = (each.tag for each in tokens if each.type == "heading_open")
        top = "h1" if self.is_ours else min(headings, default="")
        row: list[Token] | None = None
        for before, token in pairwise([Token("", "", 0), *tokens]):
            if token.type == "tr_open":
                row = []
            elif token.type == "tr_close" and row is not None:
                self._write(row[1:], "plain")
                row = None
            elif token.type != "inline":
                self._follow(token)
            elif row is not None:
                cell = token.children or []
                if before.type == "th_open" and cell:
                    cell = [Token("strong_open", "", 0), *cell, Token("strong_close", "", 0)]
                row += [Token("text", "", 0, content=" · "), *cell] if cell else []
            elif before.type == "heading_open":
                self.has_markup |= before.markup.startswith("#") and bool(token.content)
                self._write(token.children or [], "heading" if before.tag == top else "subheading")
            else:
                self._paragraph(token)
        return self._blocks

    def _follow(self, token: Token) -> None:
        match token.type:
            case "bullet_list_open":
                self._lists.append(_List(None))
            case "ordered_list_open":
                self._lists.append(_List(int(token.attrs.get("start", 1)) - 1))
            case "bullet_list_close" | "ordered_list_close":
                self._lists.pop()
            case "list_item_open":
                items = self._lists[-1]
                items.number, items.is_item_fresh = None if items.number is None else items.number + 1, True
            case "blockquote_open":
                self._quotes.append(False)
            case "blockquote_close":
                self._quotes.pop()
            case "fence" | "hr":
                self._add(_trimmed([Run(token.content if token.type == "fence" else "* * *")]), "plain")

    def _paragraph(self, token: Token) -> None:
        inline, lines = list(token.children or ()), token.content.split("\n")
        if self._quotes and (callout := _CALLOUT.match(token.content)) and inline[0].type == "text":
            self._quotes[-1] |= callout[1].lower() == "secret"
            inline[0].content = inline[0].content.removeprefix(callout[0].rstrip())
            end = next((n for n, each in enumerate(inline) if each.type.endswith("break")), len(inline))
            self._write([Token("strong_open", "", 0), *inline[:end]], "plain")
            inline, lines = inline[end + 1 :], lines[1:]
        elif self._lists and (task := _TASK.match(token.content)) and inline[0].type == "text":
            inline[0].content = ("☐ " if task[1] == " " else "☑ ") + inline[0].content[4:]
        if inline and inline[-1].type == "text" and _BLOCK_ID.search(token.content[-8:]) and not self.is_ours:
            inline[-1].content = _BLOCK_ID.sub("", inline[-1].content)
        self._write(inline, "plain", joins_lines=is_wrapped(lines))

    def _write(self, inline: Sequence[Token], style: BlockStyle, *, joins_lines: bool = True) -> None:
        """A picture divides its paragraph. Comments follow theirs, as a secret paragraph."""
        runs: list[Run] = []
        comments: list[Run] = []
        depths, address, caption, link_start = {"em": 0, "strong": 0}, "", "", 0
        for token, following in pairwise([*inline, Token("", "", 0)]):
            kind, _unused, edge = token.type.rpartition("_")
            text, written = token.content, comments if self._comment_end else runs
            if kind in depths:
                depths[kind], self.has_markup = max(0, depths[kind] + (1 if edge == "open" else -1)), True
            elif token.type == "comment_sign" and self._switch_comment(token.content):
                comments += [Run(" ")] if self._comment_end else []
                continue
            elif token.type in ("softbreak", "hardbreak"):
                is_joined = joins_lines and token.type == "softbreak"
                text = _gap(written[-1].text if written else "", following.content) if is_joined else "\n"
            elif token.type == "link_open":
                address, link_start = str(token.attrs["href"]), len(written)
            elif token.type == "link_close":
                text = self._after_link(address, "".join(run.text for run in written[link_start:]))
            elif token.type == "wiki_link":
                text = self._wiki_link(token.content)
            elif token.type in ("image", "embed"):
                picture, text = self._picture(token)
                if picture:
                    self._add(_trimmed(runs), style)
                    self._add(picture, style, is_secret=bool(self._comment_end))
                    runs, caption = [], picture.caption
                    continue
            if text:
                written.append(Run(text, depths["em"] > 0, depths["strong"] > 0))
        rest = _trimmed(runs)
        if not (caption and rest.text == caption):  # our exports repeat it under the picture
            self._add(rest, style)
        self._add(_trimmed(comments), style, is_secret=True)

    def _switch_comment(self, sign: str) -> bool:
        """False for a sign that neither opens nor closes one, and so is text."""
        if self._signs_left:
            self._signs_left.pop()
        if sign == self._comment_end:
            self._comment_end = ""
        elif not self._comment_end and _COMMENT_ENDS.get(sign) in self._signs_left[-1000:]:
            self._comment_end = _COMMENT_ENDS[sign]
        else:
            return False
        return True

    def _wiki_link(self, link: str) -> str:
        target, _unused, words = link.partition("|")
        self.has_markup = True
        self.links.append((_page_named(target), words.strip() or _page_named(target)))
        return self.links[-1][1]

    def _after_link(self, address: str, words: str) -> str:
        """A page has no links to the web, so the address is kept as text."""
        self.has_markup |= not _is_own_address(words, address)
        if _ADDRESS.match(address):
            return "" if _is_own_address(words, address) else f" ({address})"
        self.links.append((_page_named(unquote(address)), words))
        return ""

    def _picture(self, token: Token) -> tuple[PictureEntry | None, str]:
        """The picture, and what to write if there is none."""
        if token.type == "embed":
            target, _unused, caption = token.content.partition("|")
        else:
            target = unquote(str(token.attrs["src"]))
            caption = "".join(each.content for each in token.children or ())
        caption = caption if self.is_ours else _PICTURE_SIZE.sub("", caption)
        picture = None if _ADDRESS.match(target) else self.picture(target.strip())
        if picture:
            return picture.replace(caption=caption.strip()[:LINE_LIMIT]), ""
        if _ADDRESS.match(target) and not target.startswith("data:"):
            return None, f"{caption} ({target})" if caption else target
        return None, caption or ("" if target.startswith("data:") else _page_named(target))

    def _add(self, block: Block, style: BlockStyle, *, is_secret: bool = False) -> None:
        """Lists come out flat. An item that we would number differently keeps its own number, as text."""
        place = 0
        if isinstance(block, ProseEntry):
            if not block.text:
                return
            items = self._lists[-1] if self._lists and self._lists[-1].is_item_fresh else None
            if items and style == "plain":
                items.is_item_fresh = False
                style = "bullet" if items.number is None else "number"
                if items.number == self._numbered + 1 or (self.is_ours and items.number):
                    place = self._numbered + 1
                elif items.number is not None:
                    style, runs = "plain", runs_between(block, 0, len(block.text))
                    block = _trimmed([Run(f"{items.number}. "), *runs])
            elif style == "plain" and not all(self._quotes):
                style = "quote"
            block = block.replace(style=style) if style != "plain" else block
        self._numbered = place
        self._blocks.append(block.replace(is_secret=True) if is_secret or any(self._quotes) else block)


def if_markdown(text: str, picture: Callable[[str], PictureEntry | None] | None = None) -> list[Block] | None:
    """Its blocks, if it is plainly Markdown. One line that begins with a dash or a number is not."""
    reader = MarkdownReader(picture) if picture else MarkdownReader()
    blocks = reader.read(text)
    styles = [each.style for each in blocks if isinstance(each, ProseEntry)]
    is_marked = reader.has_markup or "quote" in styles or styles.count("bullet") + styles.count("number") > 1
    return blocks if blocks and is_marked else None


def plain_paragraphs(text: str) -> Iterator[Block]:
    """For text with no markup: a paragraph for each line, or for each stretch of wrapped ones."""
    stretches = re.split(r"\n\s*\n", LINE_END.sub("\n", storable(text)))
    for stretch in stretches:
        lines = [line.strip() for line in stretch.strip().split("\n")]
        # With no blank line in the file, its line ends are all that can mark its paragraphs.
        if stretches[1:] and is_wrapped(lines):
            lines = [lines[0] + "".join(_gap(one, other) + other for one, other in pairwise(lines))]
        yield from (_trimmed([Run(line)]) for line in lines if line)


def with_scenes(blocks: Sequence[Block]) -> list[Entry]:
    """For the journal, where a heading starts a scene. They are numbered once they are in place."""
    return [
        SceneEntry(session=0, number=0, title=" ".join(each.text.split()), is_secret=each.is_secret)
        if isinstance(each, ProseEntry)
        and each.style in ("heading", "subheading")
        and len(each.text) <= LINE_LIMIT
        else each
        for each in blocks
    ]
