"""An edition as an EPUB 3 e-book."""

from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import chain
from uuid import NAMESPACE_URL, uuid5

from pine_desktop.exporting.edition import NOTHING_WRITTEN, Edition
from pine_desktop.exporting.html_text import HtmlText, element, xml_attribute, xml_text
from pine_desktop.exporting.items import Heading
from pine_desktop.exporting.picture_files import PictureFiles
from pine_desktop.exporting.writing import XML_START, Member
from pine_desktop.translation import _

_LONGEST_FILE = 150_000  # characters: older e-readers cannot open a file of twice this

_CONTAINER = (
    '<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>'
    '<rootfile full-path="book/package.opf" media-type="application/oebps-package+xml"/>'
    "</rootfiles></container>"
)
# No typefaces or colours, since those are the reader's to choose.
_STYLE = """
aside, figcaption, figure, nav, section { display: block; }
p { margin: 0; white-space: pre-wrap; }
p + p { text-indent: 1.3em; }
h1, h2, h3, h4, h5 { line-height: 1.2; page-break-after: avoid; }
.story, .session, .note, .titles, .cover, figure { text-align: center; }
h1 { margin: 2.5em 0 1.2em; font-size: 1.7em; }
h2, h3, h1.scene { margin: 1.6em 0 0.5em; font-size: 1.2em; }
h4, h5 { margin: 1em 0 0.2em; font-size: 1em; }
h5, figcaption, .subtitle, .blurb, .concept, .aside { font-style: italic; }
.label, .step, .group { font: bold 0.7em sans-serif; letter-spacing: 0.1em; text-transform: uppercase; }
.label { display: block; margin-bottom: 0.6em; font-size: 0.5em; }
.group { border-bottom: 1px solid gray; font-size: 0.8em; }
.step, .note, .titles p, .member p, p.aside, .step + p, .note + p, .aside + p, aside p { text-indent: 0; }
.step, .member p, .titles p { margin-top: 0.5em; }
.step { page-break-after: avoid; }
.note, .details, aside, .aside { font-family: sans-serif; font-size: 0.85em; }
.titles .blurb, .titles .note { margin-top: 2.5em; }
.author { font-size: 1.2em; }
.break { width: 20%; margin: 1.5em auto; border: 0; border-top: 1px solid gray; }
blockquote, p.aside { margin: 0.9em 1.6em; }
ul, ol { margin: 0.6em 0; }
nav ol { list-style: none; }
figure { margin: 1.2em 0; page-break-inside: avoid; }
figcaption { font-size: 0.9em; }
img { max-width: 100%; max-height: 90vh; }
aside { margin: 0.6em 0; padding-left: 0.7em; border-left: 2px solid gray; page-break-inside: avoid; }
aside p { white-space: normal; }
.portrait { float: right; width: 4.5em; margin-left: 1em; }
.member { clear: both; }
"""


def _page(edition: Edition, title: str, body: str) -> str:
    language = edition.state.language
    return (
        f'{XML_START}<!DOCTYPE html>\n<html xmlns="http://www.w3.org/1999/xhtml" '
        f'xmlns:epub="http://www.idpf.org/2007/ops" lang="{language}" xml:lang="{language}">\n'
        f'<head><title>{_named(title)}</title><link rel="stylesheet" href="style.css"/></head>\n'
        f"<body>\n{body}</body>\n</html>\n"
    )


def _named(title: str) -> str:
    """A title must not be blank, as one made of control characters would be."""
    return xml_text(title).strip() or _("Untitled")


def _titles(edition: Edition) -> str:
    lines = {
        "subtitle": edition.subtitle,
        "author": edition.author,
        "blurb": edition.blurb,
        "note": edition.credit,
    }
    below = "".join(element("p", text, style) for style, text in lines.items())
    return f'<section class="titles" epub:type="titlepage">{element("h1", edition.title)}{below}</section>\n'


def _contents(links: list[tuple[Heading, str]]) -> str:
    parts, depth = [], -1
    for heading, address in links:
        parts.append("<ol>\n" if heading.depth > depth else "</li>" + "</ol></li>" * (depth - heading.depth))
        parts.append(f'<li><a href="{address}">{_named(heading.text)}</a>\n')
        depth = heading.depth
    ending = "</li></ol>" * (depth + 1)
    return f'<nav epub:type="toc" role="doc-toc"><h1>{_("Contents")}</h1>\n{"".join(parts)}{ending}</nav>\n'


def _package(edition: Edition, pages: list[str], files: PictureFiles) -> str:
    # The same story keeps its identifier, so that a library takes a later export for its new version.
    identifier = uuid5(
        NAMESPACE_URL, f"pine:{edition.full_title}:{edition.author}:{edition.selection.with_dice}"
    )
    about = {"creator": xml_text(edition.author).strip(), "description": xml_text(edition.blurb).strip()}
    items = [
        ("style", "style.css", "text/css", ""),
        ("cover-picture", "cover.jpg", "image/jpeg", ' properties="cover-image"'),
        ("contents", "contents.xhtml", "application/xhtml+xml", ' properties="nav"'),
        *((name, f"{name}.xhtml", "application/xhtml+xml", "") for name in pages if name != "contents"),
        *((name, f"{files.folder}/{name}", each.media_type, "") for name, each in files.figures.items()),
    ]
    return (
        f'{XML_START}<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id">\n'
        '<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">\n'
        f'<dc:identifier id="id">{identifier.urn}</dc:identifier>\n'
        f"<dc:title>{_named(edition.full_title)}</dc:title>\n"
        f"<dc:language>{edition.state.language}</dc:language>\n"
        + "".join(f"<dc:{name}>{text}</dc:{name}>\n" for name, text in about.items() if text)
        + f'<meta property="dcterms:modified">{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}</meta>\n'
        '<meta name="cover" content="cover-picture"/>\n</metadata>\n<manifest>\n'
        + "".join('<item id="{}" href="{}" media-type="{}"{}/>\n'.format(*item) for item in items)
        + "</manifest>\n<spine>\n"
        + "".join(f'<itemref idref="{name}"/>\n' for name in pages)
        + "</spine>\n</package>\n"
    )


def epub(edition: Edition, cover: bytes) -> Iterator[Member | None]:
    """The members of its ZIP, with None after each step between them. `cover` is a JPEG."""
    files = PictureFiles()
    text = HtmlText(edition, files.address, is_one_page=False)
    texts: list[tuple[str, list[str]]] = []
    links, length = [], _LONGEST_FILE
    opening = [(None, element("p", NOTHING_WRITTEN, "note"))] if edition.is_empty else []
    for heading, part in chain(opening, text.story(), text.appendix()):
        if length >= _LONGEST_FILE or (heading and heading.is_chapter):
            texts.append((heading.text if heading and heading.text else edition.title, []))
            length = 0
        texts[-1][1].append(part)
        length += len(part)
        if heading and heading.text:
            links.append((heading, f"text-{len(texts)}.xhtml#{heading.anchor}"))
        yield None
    alt = xml_attribute(edition.title)
    pages = {
        "cover": (
            _("Cover"),
            f'<div class="cover" epub:type="cover"><img alt="{alt}" src="cover.jpg"/></div>\n',
        ),
        "titles": (edition.title, _titles(edition)),
        "contents": (
            _("Contents"),
            _contents(links or [(Heading(0, "story", "", edition.title), "text-1.xhtml")]),
        ),
        **{f"text-{n}": (title, "".join(parts)) for n, (title, parts) in enumerate(texts, 1)},
    }
    in_order = [name for name in pages if name != "contents" or links[1:]]
    yield Member("mimetype", b"application/epub+zip")
    yield Member("META-INF/container.xml", XML_START + _CONTAINER)
    yield Member("book/package.opf", _package(edition, in_order, files))
    yield Member("book/style.css", _STYLE)
    yield Member("book/cover.jpg", cover)
    for name, (title, body) in pages.items():
        yield Member(f"book/{name}.xhtml", _page(edition, title, body))
    for name, figure in files.figures.items():
        yield Member(f"book/{files.folder}/{name}", figure.data)
