"""An edition's text as HTML that is also XML, for the web page and the e-book. What was typed stays text."""

import re
from collections.abc import Callable, Iterable, Iterator
from html import escape
from itertools import chain

from pine_desktop.exporting.edition import Edition
from pine_desktop.exporting.items import (
    LISTS,
    PAGE_HEADINGS,
    Card,
    Figure,
    Heading,
    Item,
    Paragraph,
    has_isolated,
)
from pine_desktop.exporting.markdown import emphasis_tags
from pine_desktop.rules.dice.display import Display
from pine_desktop.text import signed
from pine_desktop.wording.entries import is_bookkeeping

_SHORTEST_OPENING = 120  # characters: a large initial needs two lines beside it
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_CONTAINERS = {"quote": "blockquote", "bullet": "ul", "number": "ol"}


def xml_text(text: str) -> str:
    """One control character would make a whole file invalid."""
    return escape(_NOT_IN_XML.sub("", text), quote=False)


def xml_attribute(text: str) -> str:
    return xml_text(text).replace('"', "&quot;")


def element(tag: str, text: str, style: str = "") -> str:
    attribute = f' class="{style}"' if style else ""
    # Browsers guess from the first letter, even one of a name that is isolated among our words.
    attribute += ' dir="ltr"' if has_isolated(text) else ' dir="auto"'
    return f"<{tag}{attribute}>{xml_text(text)}</{tag}>\n" if text else ""


def _heading(heading: Heading, level: int) -> str:
    if not heading.text:
        return '<hr class="break"/>\n'
    tag, title = f"h{heading.depth + level}", xml_text(heading.title or heading.label)
    if heading.label and heading.title:
        title = f'<span class="label">{heading.label}</span> <span dir="auto">{title}</span>'
    note = element("p", heading.note, "note")
    return f'<{tag} id="{heading.anchor}" class="{heading.kind}" dir="auto">{title}</{tag}>\n{note}'


def _paragraph(item: Paragraph, level: int, *, opens_chapter: bool) -> str:
    text = "<br/>".join(
        "".join(emphasis_tags(run, xml_text(run.text)) for run in line) for line in item.lines
    )
    step = element("p", item.step, "step")
    if item.style in LISTS:
        return f'<li dir="auto">{step}{text}</li>\n'
    if item.style in PAGE_HEADINGS:
        tag = f"h{level + 3 + PAGE_HEADINGS.index(item.style)}"
        return f'{step}<{tag} class="{item.style}" dir="auto">{text}</{tag}>\n'
    has_initial = (
        opens_chapter and item.style == "plain" and len(text) > _SHORTEST_OPENING and text[0].isascii()
    )
    style = ' class="aside" role="note"' if item.style == "aside" else ' class="opening"' * has_initial
    return f'{step}<p{style} dir="auto">{text}</p>\n'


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


def _card(card: Card, *, draws_dice: bool) -> str:
    entry, words = card
    look = "quiet" if is_bookkeeping(entry, words) else words.tone
    result = element("strong", words.headline) + element("span", words.tail)
    return (
        f'<aside class="{look} {entry.kind}-card"><div>{element("p", words.lead, "lead")}'
        f"<p>{result}</p></div>\n{_dice(words.dice) if draws_dice else ''}</aside>\n"
    )


class HtmlText:
    def __init__(self, edition: Edition, address: Callable[[Figure], str], *, is_one_page: bool) -> None:
        """On one page the title is the first level of heading. In an e-book, a chapter is."""
        self._edition, self._address, self._is_one_page = edition, address, is_one_page
        self._level = 2 if is_one_page else 1

    def image(self, figure: Figure | None, style: str = "picture") -> str:
        if figure is None:
            return ""
        return f'<img class="{style}" alt="{xml_attribute(figure.caption)}" src="{self._address(figure)}"/>'

    def parts(self, items: Iterable[Item], *, has_initials: bool) -> Iterator[tuple[Heading | None, str]]:
        """Whole elements, each with the heading that it is, if any."""
        opens_chapter, container, inside = has_initials, "", list[str]()
        for item in chain(items, [None]):
            tag = _CONTAINERS.get(item.style, "") if isinstance(item, Paragraph) else ""
            if container and (tag != container or (isinstance(item, Paragraph) and item.number == 1)):
                yield None, f"<{container}>\n{''.join(inside)}</{container}>\n"
                inside = []
            container = tag
            match item:
                case Heading():
                    opens_chapter = opens_chapter or (has_initials and item.is_chapter)
                    yield item, _heading(item, self._level)
                case Card():
                    yield None, _card(item, draws_dice=self._is_one_page)
                case Figure():
                    yield None, f"<figure>{self.image(item)}{element('figcaption', item.caption)}</figure>\n"
                case Paragraph():
                    text, opens_chapter = _paragraph(item, self._level, opens_chapter=opens_chapter), False
                    if container:
                        inside.append(text)
                    else:
                        yield None, text

    def story(self) -> Iterator[tuple[Heading | None, str]]:
        return self.parts(self._edition.items(), has_initials=not self._edition.selection.with_dice)

    def appendix(self) -> Iterator[tuple[Heading | None, str]]:
        if not self._edition.has_appendix:
            return
        title = self._edition.appendix.heading
        yield title, _heading(title, self._level)
        for group, listings in self._edition.appendix.groups().items():
            yield None, element(f"h{self._level + 1}", group, "group")
            for each in listings:
                about = element("p", each.concept, "concept") + element("p", each.details, "details")
                page = "".join(text for _, text in self.parts(each.page, has_initials=False))
                name = element(f"h{self._level + 2}", each.name, "name")
                yield (
                    None,
                    f'<div class="member">{self.image(each.portrait, "portrait")}{name}{about}{page}</div>\n',
                )
