"""The parts of a Word document that are the same for any story: its styles, lists and footer."""

from collections.abc import Iterable

from pine_desktop.exporting.writing import XML_START

SCHEMAS = "http://schemas.openxmlformats.org"
WORD_NAMESPACE = f'xmlns:w="{SCHEMAS}/wordprocessingml/2006/main"'
BULLETS = 1  # the number of the one bulleted list; each numbered list has a later one

_CENTRED = '<w:jc w:val="center"/>'
_BOLD, _ITALIC, _GREY = "<w:b/><w:bCs/>", "<w:i/><w:iCs/>", '<w:color w:val="575A58"/>'
_SANS = '<w:rFonts w:ascii="Arial" w:hAnsi="Arial"/>'
_KEPT = "<w:keepNext/>"
_RULE = '<w:pBdr><w:left w:val="single" w:sz="8" w:space="8" w:color="A9B5AA"/></w:pBdr>'


def _space(before: int, after: int) -> str:
    """In points."""
    return f'<w:spacing w:before="{before * 20}" w:after="{after * 20}"/>'


def _size(points: int) -> str:
    return f'<w:sz w:val="{points * 2}"/><w:szCs w:val="{points * 2}"/>'


def in_list(number: int) -> str:
    return f'<w:numPr><w:ilvl w:val="0"/><w:numId w:val="{number}"/></w:numPr>'


def _heading(level: int, before: int, points: int, look: str = _BOLD) -> tuple[str, str]:
    return f'{_KEPT}{_space(before, before // 3)}<w:outlineLvl w:val="{level - 1}"/>', look + _size(points)


# By name: how the paragraph is set, and its letters. Word knows its own by these names, capitals and all.
_STYLES = {
    "Body Text": (_space(0, 8), ""),
    "Title": (_space(60, 12) + _CENTRED, _BOLD + _size(28)),
    "Subtitle": (_space(0, 12) + _CENTRED, _ITALIC + _size(16)),
    "Author": (_space(6, 24) + _CENTRED, _size(16)),
    "Blurb": (_space(12, 12) + '<w:ind w:left="720" w:right="720"/>' + _CENTRED, _ITALIC),
    "heading 1": _heading(1, 30, 20),
    "heading 2": _heading(2, 21, 15),
    "heading 3": _heading(3, 15, 13),
    "heading 4": _heading(4, 12, 12),
    "heading 5": _heading(5, 9, 12, _ITALIC),
    "Quote": (_space(4, 10) + '<w:ind w:left="720" w:right="720"/>', _size(11)),
    "List Bullet": (in_list(BULLETS) + _space(0, 8) + "<w:contextualSpacing/>", ""),
    "List Number": (in_list(BULLETS + 1) + _space(0, 8) + "<w:contextualSpacing/>", ""),
    "Figure": (_space(8, 4) + _CENTRED, ""),
    "caption": (_space(0, 12) + _CENTRED, _ITALIC + _GREY + _size(10)),
    "Scene Break": (_KEPT + _space(10, 14) + _CENTRED, ""),
    "Aside": (_space(0, 8) + '<w:ind w:left="720" w:right="720"/>', _SANS + _ITALIC + _GREY + _size(10)),
    "Card": ("<w:keepLines/>" + _RULE + _space(0, 8) + '<w:ind w:left="360"/>', _SANS + _size(9)),
    "Step": (_KEPT + _space(4, 0), _SANS + "<w:caps/>" + _GREY + _size(8)),
    "Details": (_space(0, 8), _SANS + _GREY + _size(9)),
    "footer": (_CENTRED, _size(10)),
}

FOOTER = (
    f'{XML_START}<w:ftr {WORD_NAMESPACE}><w:p><w:pPr><w:pStyle w:val="Footer"/></w:pPr>'
    '<w:fldSimple w:instr="PAGE"><w:r><w:t>2</w:t></w:r></w:fldSimple></w:p></w:ftr>'
)
# Without it, Word opens the file in its mode for old documents.
SETTINGS = (
    f'{XML_START}<w:settings {WORD_NAMESPACE}><w:compat><w:compatSetting w:name="compatibilityMode" '
    'w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat></w:settings>'
)


def styles(language: str) -> str:
    each_style = (
        f'<w:style w:type="paragraph" w:styleId="{name.title().replace(" ", "")}"><w:name w:val="{name}"/>'
        '<w:basedOn w:val="Normal"/>'
        + '<w:next w:val="BodyText"/>' * ("List" not in name)
        + f"<w:qFormat/><w:pPr>{paragraph}</w:pPr><w:rPr>{letters}</w:rPr></w:style>"
        for name, (paragraph, letters) in _STYLES.items()
    )
    return (
        f"{XML_START}<w:styles {WORD_NAMESPACE}><w:docDefaults><w:rPrDefault><w:rPr>"
        '<w:rFonts w:ascii="Times New Roman" w:hAnsi="Times New Roman" w:cs="Times New Roman"/>'
        f'{_size(12)}<w:lang w:val="{language}"/></w:rPr></w:rPrDefault><w:pPrDefault><w:pPr>'
        '<w:widowControl/><w:spacing w:line="288" w:lineRule="auto"/></w:pPr></w:pPrDefault></w:docDefaults>'
        '<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/>'
        f"</w:style>{''.join(each_style)}</w:styles>"
    )


def numbering(last: int) -> str:
    """For the lists up to that number. Each numbered one starts again at 1."""
    kinds = (
        f'<w:abstractNum w:abstractNumId="{n}"><w:lvl w:ilvl="0"><w:start w:val="1"/>'
        f'<w:numFmt w:val="{kind}"/><w:lvlText w:val="{mark}"/><w:lvlJc w:val="left"/>'
        '<w:pPr><w:ind w:left="720" w:hanging="360"/></w:pPr></w:lvl></w:abstractNum>'
        for n, (kind, mark) in enumerate((("bullet", "•"), ("decimal", "%1.")))
    )
    numbered = (
        f'<w:num w:numId="{n}"><w:abstractNumId w:val="1"/>'
        '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>'
        for n in range(BULLETS + 1, max(last, BULLETS + 1) + 1)
    )
    return (
        f"{XML_START}<w:numbering {WORD_NAMESPACE}>{''.join(kinds)}"
        f'<w:num w:numId="{BULLETS}"><w:abstractNumId w:val="0"/></w:num>{"".join(numbered)}</w:numbering>'
    )


def relationships(links: Iterable[tuple[str, str, str]]) -> str:
    """Each is an id, a kind and a target."""
    each = (f'<Relationship Id="{name}" Type="{kind}" Target="{target}"/>' for name, kind, target in links)
    namespace = f"{SCHEMAS}/package/2006/relationships"
    return f'{XML_START}<Relationships xmlns="{namespace}">{"".join(each)}</Relationships>'


def content_types(parts: Iterable[str]) -> str:
    office, package = (
        "application/vnd.openxmlformats-officedocument",
        "application/vnd.openxmlformats-package",
    )
    by_suffix = {
        "rels": f"{package}.relationships+xml",
        "xml": "application/xml",
        "jpg": "image/jpeg",
        "png": "image/png",
    }
    by_name = {
        "docProps/core": f"{package}.core-properties+xml",
        "word/document": f"{office}.wordprocessingml.document.main+xml",
        **{f"word/{name}": f"{office}.wordprocessingml.{name}+xml" for name in parts},
    }
    return (
        f'{XML_START}<Types xmlns="{SCHEMAS}/package/2006/content-types">'
        + "".join(
            f'<Default Extension="{suffix}" ContentType="{kind}"/>' for suffix, kind in by_suffix.items()
        )
        + "".join(
            f'<Override PartName="/{name}.xml" ContentType="{kind}"/>' for name, kind in by_name.items()
        )
        + "</Types>"
    )
