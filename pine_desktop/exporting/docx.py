"""An edition as a manuscript for a word processor. Styles do the setting, so that it is easily changed."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from pine_desktop.exporting import docx_parts
from pine_desktop.exporting.docx_parts import BULLETS, SCHEMAS, WORD_NAMESPACE, in_list, relationships
from pine_desktop.exporting.edition import NOTHING_WRITTEN, Edition
from pine_desktop.exporting.html_text import xml_attribute, xml_text
from pine_desktop.exporting.items import Card, Figure, Heading, Item, Paragraph, has_isolated
from pine_desktop.exporting.picture_files import PictureFiles
from pine_desktop.exporting.writing import XML_START, Member
from pine_desktop.journal.emphasis import Run
from pine_desktop.rules.entries import BlockStyle
from pine_desktop.text import LINE_END, has_right_to_left

_MARGIN = 72  # points
_TALLEST_PICTURE = 420
_UNITS_TO_A_POINT = 12_700
_RELATION = f"{SCHEMAS}/officeDocument/2006/relationships"
_DRAWING = f"{SCHEMAS}/drawingml/2006"
_NEW_PAGE = "<w:pageBreakBefore/>"
_TEXT = '<w:t xml:space="preserve">'
_ISOLATES = str.maketrans("", "", "\u2068\u2069")  # Word draws them as boxes
_STYLES: dict[BlockStyle, str] = {
    "plain": "BodyText",
    "quote": "Quote",
    "bullet": "ListBullet",
    "number": "ListNumber",
    "heading": "Heading4",
    "subheading": "Heading5",
    "aside": "Aside",
}


def _reads_from_the_right(text: str) -> bool:
    if not has_right_to_left(text) or has_isolated(text):
        return False
    return (
        next(kind for kind in (*map(unicodedata.bidirectional, text), "L") if kind in ("L", "R", "AL")) != "L"
    )


def _run(run: Run) -> str:
    look = (
        "<w:b/><w:bCs/>" * run.bold
        + "<w:i/><w:iCs/>" * run.italic
        + "<w:rtl/>" * _reads_from_the_right(run.text)
    )
    text = f"</w:t><w:br/>{_TEXT}".join(map(xml_text, LINE_END.split(run.text.translate(_ISOLATES))))
    text = text.replace("\t", f"</w:t><w:tab/>{_TEXT}")
    return f"<w:r>{look and f'<w:rPr>{look}</w:rPr>'}{_TEXT}{text}</w:t></w:r>"


def _paragraph(style: str, runs: Sequence[Run], setting: str = "") -> str:
    """Nothing, if it has no text."""
    if not (text := "".join(run.text for run in runs)):
        return ""
    setting += "<w:bidi/>" * _reads_from_the_right(text)
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{setting}</w:pPr>{"".join(map(_run, runs))}</w:p>\n'


def _plain(style: str, text: str, setting: str = "") -> str:
    return _paragraph(style, [Run(text)], setting)


class _Manuscript:
    def __init__(self, edition: Edition, width: int) -> None:
        self._edition, self._width = edition, width
        self.files = PictureFiles("media")
        self.last_list = BULLETS
        self._pictures = 0

    def _figure(self, figure: Figure | None, style: str = "Figure", setting: str = "") -> str:
        if figure is None:
            return ""
        self.files.address(figure)
        self._pictures += 1
        scale = min(0.75, self._width / figure.width, _TALLEST_PICTURE / figure.height) * _UNITS_TO_A_POINT
        size = f'cx="{round(figure.width * scale)}" cy="{round(figure.height * scale)}"'
        name = (
            f'id="{self._pictures}" name="Picture {self._pictures}" descr="{xml_attribute(figure.caption)}"'
        )
        setting = "<w:keepNext/>" * bool(figure.caption) + setting
        return (
            f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{setting}</w:pPr>'
            f"<w:r><w:drawing><wp:inline><wp:extent {size}/><wp:docPr {name}/><a:graphic>"
            f'<a:graphicData uri="{_DRAWING}/picture"><pic:pic><pic:nvPicPr><pic:cNvPr {name}/>'
            "<pic:cNvPicPr/></pic:nvPicPr>"
            f'<pic:blipFill><a:blip r:embed="{figure.file_name}"/><a:stretch><a:fillRect/>'
            f'</a:stretch></pic:blipFill><pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext {size}/></a:xfrm>'
            '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr></pic:pic></a:graphicData></a:graphic>'
            f"</wp:inline></w:drawing></w:r></w:p>\n{_plain('Caption', figure.caption)}"
        )

    def _prose(self, item: Paragraph, setting: str) -> str:
        step = _plain("Step", item.step, setting)
        setting = "" if step else setting
        if item.style == "number":
            self.last_list += item.number == 1
            setting += in_list(self.last_list)
        elif item.style == "bullet":  # not every reader looks in the style
            setting += in_list(BULLETS)
        runs = [run for line in item.lines for run in (Run("\n"), *line)][1:]
        return step + _paragraph(_STYLES[item.style], runs, setting)

    def _items(self, items: Iterable[Item], setting: str = "") -> Iterator[str]:
        """`setting` is for the first."""
        for item in items:
            match item:
                case Heading() if item.text:
                    yield _plain(
                        f"Heading{item.depth + 1}", item.text, _NEW_PAGE if item.is_chapter else setting
                    )
                    yield _plain("Details", item.note)
                case Heading():
                    yield _plain("SceneBreak", "* * *", setting)
                case Card(words=words):
                    lead, tail = words.lead and f"{words.lead}\n", words.tail and f" {words.tail}"
                    yield _paragraph("Card", [Run(lead), Run(words.headline, bold=True), Run(tail)], setting)
                case Figure():
                    yield self._figure(item, setting=setting)
                case Paragraph():
                    yield self._prose(item, setting)
            setting = ""

    def paragraphs(self) -> Iterator[str]:
        edition = self._edition
        yield _plain("Title", edition.title) + _plain("Subtitle", edition.subtitle)
        yield _plain("Author", edition.author) + self._figure(edition.cover) + _plain("Blurb", edition.blurb)
        yield _plain("Blurb", NOTHING_WRITTEN if edition.is_empty else edition.credit)
        yield from self._items(edition.items(), _NEW_PAGE)
        if not edition.has_appendix:
            return
        yield from self._items([edition.appendix.heading])
        for title, listings in edition.appendix.groups().items():
            yield _plain("Heading2", title)
            for each in listings:
                yield _plain("Heading3", each.name) + self._figure(each.portrait, "BodyText")
                yield _paragraph("BodyText", [Run(each.concept, italic=True)]) + _plain(
                    "Details", each.details
                )
                yield from self._items(each.page)


def _properties(edition: Edition) -> str:
    about = {
        "title": edition.full_title,
        "creator": edition.author,
        "description": edition.blurb,
        "language": edition.state.language,
    }
    return (
        f'{XML_START}<cp:coreProperties xmlns:cp="{SCHEMAS}/package/2006/metadata/core-properties" '
        'xmlns:dc="http://purl.org/dc/elements/1.1/">'
        + "".join(f"<dc:{name}>{xml_text(text)}</dc:{name}>" for name, text in about.items() if text)
        + "</cp:coreProperties>"
    )


def docx(edition: Edition, width: int, height: int) -> Iterator[Member | None]:
    """The members of its ZIP, with None after each step between them. The paper is measured in points."""
    manuscript, body = _Manuscript(edition, width - 2 * _MARGIN), []
    for paragraph in manuscript.paragraphs():
        body.append(paragraph)
        yield None
    margins = " ".join(f'w:{side}="{_MARGIN * 20}"' for side in ("top", "right", "bottom", "left"))
    document = (
        f'{XML_START}<w:document {WORD_NAMESPACE} xmlns:r="{_RELATION}" xmlns:a="{_DRAWING}/main" '
        f'xmlns:wp="{_DRAWING}/wordprocessingDrawing" xmlns:pic="{_DRAWING}/picture"><w:body>\n'
        f"{''.join(body)}"
        '<w:sectPr><w:footerReference w:type="default" r:id="footer"/>'
        f'<w:pgSz w:w="{width * 20}" w:h="{height * 20}"/>'
        f'<w:pgMar {margins} w:header="720" w:footer="720" w:gutter="0"/><w:titlePg/></w:sectPr>'
        "</w:body></w:document>"
    )
    parts = {
        "styles": docx_parts.styles(edition.state.language),
        "numbering": docx_parts.numbering(manuscript.last_list),
        "settings": docx_parts.SETTINGS,
        "footer": docx_parts.FOOTER,
    }
    figures = manuscript.files.figures
    links = [(name, f"{_RELATION}/{name}", f"{name}.xml") for name in parts]
    links += [(name, f"{_RELATION}/image", f"media/{name}") for name in figures]
    roots = (
        ("document", f"{_RELATION}/officeDocument", "word/document.xml"),
        ("core", f"{SCHEMAS}/package/2006/relationships/metadata/core-properties", "docProps/core.xml"),
    )
    yield Member("[Content_Types].xml", docx_parts.content_types(parts))
    yield Member("_rels/.rels", relationships(roots))
    yield Member("word/document.xml", document)
    yield Member("word/_rels/document.xml.rels", relationships(links))
    yield Member("docProps/core.xml", _properties(edition))
    yield from (Member(f"word/{name}.xml", content) for name, content in parts.items())
    yield from (Member(f"word/media/{name}", figure.data) for name, figure in figures.items())
