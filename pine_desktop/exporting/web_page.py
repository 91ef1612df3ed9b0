"""An edition as one web page that needs no other file. What the player typed stays text."""

from collections.abc import Iterator
from html import escape
from itertools import groupby

from pine_desktop.exporting.cast_list import CAST_TITLE
from pine_desktop.exporting.edition import (
    NOTHING_WRITTEN,
    Card,
    Edition,
    Heading,
    Item,
    Paragraph,
    has_isolated,
)
from pine_desktop.exporting.markdown import emphasis_tags
from pine_desktop.exporting.web_style import STYLE
from pine_desktop.rules.dice.display import Display
from pine_desktop.text import signed
from pine_desktop.wording.entries import is_bookkeeping

_PNG_START = "iVBOR"  # in base64
_SHORTEST_OPENING = 120  # characters: a large initial needs two lines beside it


def _element(tag: str, text: str, style: str = "") -> str:
    attribute = f' class="{style}"' if style else ""
    # Browsers guess from the first letter, even one of a name that is isolated among our words.
    attribute += ' dir="ltr"' if has_isolated(text) else ' dir="auto"'
    return f"<{tag}{attribute}>{escape(text, quote=False)}</{tag}>\n" if text else ""


def _picture(encoded: str) -> str:
    kind = "png" if encoded.startswith(_PNG_START) else "jpeg"
    return f'<img alt="" src="data:image/{kind};base64,{encoded}">\n' if encoded else ""


def _contents(edition: Edition) -> Iterator[str]:
    links = [(h.anchor, h.text, "chapter" if h.is_chapter else f"depth-{h.depth}") for h in edition.contents]
    if links:
        yield '<nav aria-labelledby="contents">\n<h2 id="contents">Contents</h2>\n<ol>\n'
        for anchor, text, style in [*links, *([("cast", CAST_TITLE, "chapter")] if edition.has_cast else [])]:
            yield f'<li class="{style}"><a href="#{anchor}" dir="auto">{escape(text)}</a></li>\n'
        yield "</ol>\n</nav>\n"


def _heading(heading: Heading) -> str:
    tag, title = f"h{heading.depth + 2}", escape(heading.title or heading.label)
    if heading.label and heading.title:
        title = f'<span class="label">{heading.label}</span> <span dir="auto">{title}</span>'
    note = _element("p", heading.note, "note")
    return f'<{tag} id="{heading.anchor}" class="{heading.kind}" dir="auto">{title}</{tag}>\n{note}'


def _paragraph(paragraph: Paragraph, *, opens_chapter: bool = False) -> str:
    lines = (
        "".join(emphasis_tags(run, escape(run.text, quote=False)) for run in line) for line in paragraph.lines
    )
    text = "<br>".join(lines)
    has_initial = opens_chapter and len(text) > _SHORTEST_OPENING and text[0].isascii()
    style = ' class="opening"' if has_initial else ""
    return f'{_element("p", paragraph.step, "step")}<p{style} dir="auto">{text}</p>\n'


def _dice(display: Display | None) -> str:
    """Hidden from screen readers, since the lead line has the same numbers."""
    if display is None:
        return ""
    faces = []
    for group in display.groups:
        for n in range(len(group.faces)):
            look = "guide" if group.guide else "kept" if group.counts(n) else "dropped"
            faces.append(f'<span class="{look}">{group.signed_numeral(n)}</span>')
        faces += [f"<b>{signed(group.plus)}</b>"] if group.plus else []
    return f'<div class="dice" aria-hidden="true">{"".join(faces)}</div>'


def _card(card: Card) -> str:
    entry, words = card
    look = "quiet" if is_bookkeeping(entry, words) else words.tone
    result = _element("strong", words.headline) + _element("span", words.tail)
    return (
        f'<aside class="{look} {entry.kind}-card"><div>{_element("p", words.lead, "lead")}'
        f"<p>{result}</p></div>\n{_dice(words.dice)}</aside>\n"
    )


def _is_quote(item: Item) -> bool:
    return isinstance(item, Paragraph) and item.is_quote


def _body(edition: Edition) -> Iterator[str]:
    opens_chapter = True
    for is_quote, items in groupby(edition.items(), _is_quote):
        yield "<blockquote>\n" if is_quote else ""
        for item in items:
            if isinstance(item, Heading):
                opens_chapter = opens_chapter or item.kind == "story"
                yield _heading(item)
            elif isinstance(item, Card):
                yield _card(item)
            else:
                is_plain = not (is_quote or edition.selection.with_dice)
                yield _paragraph(item, opens_chapter=opens_chapter and is_plain)
                opens_chapter = False
        yield "</blockquote>\n" if is_quote else ""


def _member(name: str, concept: str, details: str, portrait: str = "") -> str:
    lines = (
        _element("p", name, "name") + _element("p", concept, "concept") + _element("p", details, "details")
    )
    return f'<div class="member">{_picture(portrait)}{lines}</div>\n'


def _cast(edition: Edition) -> Iterator[str]:
    yield f'<h2 id="cast" class="story">{CAST_TITLE}</h2>\n'
    for who in edition.cast.party:
        yield _member(who.display_name, who.concept, edition.cast.details(who), who.portrait)
    for title, members in edition.cast.groups().items():
        yield _element("h3", title, "group")
        yield from (_member(member.name, "", edition.cast.notes(member)) for member in members)


def web_page(edition: Edition) -> Iterator[str]:
    game = edition.state.game
    yield (
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(edition.full_title)}</title>\n"
        f"<style>\n:root {{ --game: {game.color}; }}{STYLE}</style>\n</head>\n<body>\n"
        f"<header>\n{_picture(game.cover)}{_element('h1', edition.title)}"
        f"{_element('p', edition.subtitle)}</header>\n"
    )
    yield from _contents(edition)
    yield "<main>\n"
    if edition.is_empty:
        yield _element("p", NOTHING_WRITTEN, "note")
    yield from _body(edition)
    if edition.has_cast:
        yield from _cast(edition)
    yield f"</main>\n{_element('footer', edition.credit)}</body>\n</html>\n"
