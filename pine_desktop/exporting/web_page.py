"""An edition as one web page that needs no other file."""

from collections.abc import Iterator
from itertools import chain

from pine_desktop.exporting.edition import NOTHING_WRITTEN, Edition
from pine_desktop.exporting.html_text import HtmlText, element, xml_attribute, xml_text
from pine_desktop.exporting.items import Figure
from pine_desktop.exporting.web_style import STYLE
from pine_desktop.translation import _


def _embedded(figure: Figure) -> str:
    return f"data:{figure.media_type};base64,{xml_attribute(figure.stored.decode())}"


def _contents(edition: Edition) -> Iterator[str]:
    if edition.contents:
        yield f'<nav aria-labelledby="contents">\n<h2 id="contents">{_("Contents")}</h2>\n<ol>\n'
        for each in [*edition.contents, *[edition.appendix.heading] * edition.has_appendix]:
            style = "chapter" if each.is_chapter else f"depth-{each.depth}"
            yield f'<li class="{style}"><a href="#{each.anchor}" dir="auto">{xml_text(each.text)}</a></li>\n'
        yield "</ol>\n</nav>\n"


def web_page(edition: Edition) -> Iterator[str]:
    game, text = edition.state.game, HtmlText(edition, _embedded, is_one_page=True)
    cover = text.image(edition.cover, "cover") or text.image(
        Figure("", game.cover.encode()) if game.cover else None, "banner"
    )
    about = {"author": edition.author, "description": edition.blurb}
    yield (
        f'<!DOCTYPE html>\n<html lang="{edition.state.language}">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        + "".join(
            f'<meta name="{name}" content="{xml_attribute(words)}">\n'
            for name, words in about.items()
            if words
        )
        + f"<title>{xml_text(edition.full_title)}</title>\n"
        f"<style>\n:root {{ --game: {game.color}; }}{STYLE}</style>\n</head>\n<body>\n"
        f"<header>\n{cover}{element('h1', edition.title)}{element('p', edition.subtitle)}"
        f"{element('p', edition.author, 'author')}{element('p', edition.blurb, 'blurb')}</header>\n"
    )
    yield from _contents(edition)
    yield "<main>\n"
    if edition.is_empty:
        yield element("p", NOTHING_WRITTEN, "note")
    yield from (part for _unused, part in chain(text.story(), text.appendix()))
    yield f"</main>\n{element('footer', edition.credit)}</body>\n</html>\n"
