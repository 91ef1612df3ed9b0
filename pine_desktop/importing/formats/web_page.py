"""HTML rewritten as Markdown, without the site's menus, so that one reader serves for both."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

from pine_desktop.importing import limits
from pine_desktop.importing.grid import Progress, cell_at
from pine_desktop.importing.headings import is_title, names_dice
from pine_desktop.importing.lists.row_starts import parse_line
from pine_desktop.importing.markup import with_digits_raised
from pine_desktop.importing.rolls import parse_roll
from pine_desktop.rules.refusal import Refusal
from pine_desktop.translation import _

_DEEPEST = 50
_WIDEST_SPAN = 100
_CHUNK = 20_000
_PAGE = re.compile(
    r"\s*<(?:!doctype|!--|\?xml|html|head|meta|body|div|span|h[1-6]|p|table|ol|ul|dl|main|article|section|nav"
    r"|header|center)\b",
    re.I,
)
_HOLDS_ROWS = re.compile(r"<(?:tr|li|dt|br|p|div|pre)\b", re.I)
_EMBEDDED_TABLE = re.compile(r"^[ \t]*<table\b.*?(?:(</table\s*>)|\Z)", re.I | re.M | re.S)
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCKS = {"p", "div", "br", "hr", "dt", "dd", "pre", "blockquote", "section", "figcaption", *_HEADINGS}
_SKIPPED = {"script", "style", "title", "template", "noscript", "svg", "select", "button", "textarea"}
_MENUS = ("nav", "footer", "menu")
_MENU_NAME = re.compile(
    r"(?<![\w-])(?:(?:site|main|top|page)-?)?(?:nav|navbar|navigation|menu|sidebar|footer|breadcrumbs?|toc"
    r"|comments|calendar|blogarchive|pagination|contentinfo)(?![\w-])",
    re.I,
)


@dataclass
class _List:
    number: int | None  # of its first item; None for bullets
    items: list[str] = field(default_factory=list)


@dataclass
class _Table:
    rows: list[list[str]] = field(default_factory=list)  # a cell's lines are parted by \n
    spans: dict[tuple[int, int], int] = field(default_factory=dict)  # to the row of the cell that covers it
    has_header: bool = False
    is_layout: bool = False


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self._open: list[_List | _Table] = []
        self._text: list[str] = []
        self._skipped: list[str] = []  # the tag being passed over, once for each depth
        self._links: set[str] = set()  # the text of each
        self._link_start = 0
        self._title = ""
        self._prefix = ""
        self._is_preformatted = False

    def handle_data(self, data: str) -> None:
        if self._skipped:
            return
        if self._is_preformatted and not self._open:
            self.lines += data.split("\n")
        else:
            self._text.append(data)

    def _end_line(self) -> None:
        text, self._text = " ".join("".join(self._text).split()), []
        if not text:
            return
        holders = (each for each in reversed(self._open) if isinstance(each, _List) or not each.is_layout)
        holder = next(holders, None)
        if isinstance(holder, _List) and holder.items:
            holder.items[-1] = f"{holder.items[-1]} {text}".strip()
        elif isinstance(holder, _Table) and holder.rows and holder.rows[-1]:
            holder.rows[-1][-1] = f"{holder.rows[-1][-1]}\n{text}".strip()
        elif self._prefix or names_dice(text):
            self.lines += ["", f"{self._prefix}{text}"] if self._prefix else [text]
            self._title = text
        elif text not in self._links or parse_line(text) or names_dice(self._title):
            self.lines.append(text)
        self._prefix = ""

    def _table_in_use(self) -> _Table | None:
        table = next((each for each in reversed(self._open) if isinstance(each, _Table)), None)
        return table if table and not table.is_layout else None

    def _give_up_table(self, table: _Table) -> None:
        """A table that holds headings, lists or tables is the page's layout, unless a roll heads this row."""
        if not (table.rows and len(table.rows[-1]) > 1 and parse_roll(table.rows[-1][0])):
            self.lines += _as_paragraphs(table)
            table.rows, table.is_layout = [], True

    def _start_cell(self, table: _Table, tag: str, attributes: dict[str, str]) -> None:
        table.rows = table.rows or [[]]
        y, row = len(table.rows) - 1, table.rows[-1]
        while (top := table.spans.pop((y, len(row)), None)) is not None:
            above = cell_at(table.rows[top], len(row))
            row.append("" if top == y or parse_roll(above) else above)
        wide, tall = (min(_number(attributes.get(span), 1), _WIDEST_SPAN) for span in ("colspan", "rowspan"))
        table.spans |= {(y, len(row) + n): y for n in range(1, wide)}
        table.spans |= {(y + n, len(row)): y for n in range(1, tall)}
        table.has_header |= tag == "th" and y == 0
        row.append("")

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        names = " ".join(attributes.get(key, "") for key in ("id", "class", "role"))
        is_menu = tag in _MENUS or (tag in ("div", "ul", "ol", "aside", "table") and _MENU_NAME.search(names))
        if self._skipped or is_menu or tag in _SKIPPED:
            self._skipped += [tag] if self._skipped[:1] in ([], [tag]) else []
            return
        last = self._open[-1] if self._open else None
        if tag == "a":
            self._link_start = len(self._text)
        if tag not in _BLOCKS and tag not in ("table", "caption", "tr", "td", "th", "ol", "ul", "li"):
            return
        self._end_line()
        self._is_preformatted |= tag == "pre"
        if (table := self._table_in_use()) and table.rows:
            is_in_header = table.has_header and len(table.rows) == 1
            if tag in ("table", "ol") or (tag in _HEADINGS and not is_in_header):
                self._give_up_table(table)
        if tag in (*_HEADINGS, "caption"):
            self._prefix = "## "
        elif tag in ("table", "ol", "ul"):
            if len(self._open) > _DEEPEST:
                self._close()
            start = _number(attributes.get("start"), 1) if tag == "ol" else None
            self._open.append(_Table() if tag == "table" else _List(start))
        elif tag == "li" and isinstance(last, _List):
            last.items.append("")
        elif tag in ("tr", "td", "th"):
            self._close_lists()
            if (table := self._table_in_use()) and tag == "tr":
                table.rows.append([])
            elif table:
                self._start_cell(table, tag, attributes)

    def handle_endtag(self, tag: str) -> None:
        if self._skipped:
            self._skipped = self._skipped[: len(self._skipped) - (tag == self._skipped[0])]
        elif tag == "a":
            self._links.add(" ".join("".join(self._text[self._link_start :]).split()))
        elif tag in _BLOCKS or tag in ("table", "caption", "td", "ol", "ul", "li"):
            self._end_line()
            self.lines += [""] if self.lines[-1:] != [""] else []
            self._is_preformatted &= tag != "pre"
            if tag == "table":
                self._close_lists()
            if self._open and tag in (("table",) if isinstance(self._open[-1], _Table) else ("ol", "ul")):
                self._close()

    def _close_lists(self) -> None:
        while self._open and isinstance(self._open[-1], _List):
            self._close()

    def _is_menu(self, texts: list[str]) -> bool:
        links = sum(text.split(" (")[0] in self._links or text in self._links for text in texts)
        return 5 * links >= 4 * len(texts)

    def _close(self) -> None:
        closed = self._open.pop()
        title = next((line for line in reversed(self.lines[-3:]) if line), "")
        has_die = names_dice(title.strip("# "))
        if isinstance(closed, _Table):
            cells = list(filter(None, _as_paragraphs(closed)))
            is_calendar = max(28, len(cells) - 12) <= sum(map(str.isdecimal, cells)) <= 42
            is_calendar = is_calendar and all(len(row) == 7 for row in closed.rows[2:-1])
            if not is_calendar and (has_die or not self._is_menu(cells)):
                self.lines += _table_lines(closed)
            return
        items = list(filter(None, closed.items))
        may_be_links = has_die or (closed.number and is_title(title))
        holder = self._open[-1] if self._open else None
        is_in_row = isinstance(holder, _Table) and holder.rows and parse_roll(cell_at(holder.rows[-1], 0))
        is_menu = self._is_menu(items) and not may_be_links and not is_in_row
        if holder and not is_menu and (isinstance(holder, _List) or not holder.is_layout):
            self._text.append("; ".join(items))
            self._end_line()
        elif is_menu:
            if title.startswith("## ") and not isinstance(holder, _List):
                del self.lines[-1 - self.lines[-3:][::-1].index(title)]
        elif closed.number is None or all(map(parse_line, items)) or (self._is_menu(items) and not has_die):
            self.lines += [*(f"- {item}" for item in items), ""]
        else:
            self.lines += [*(f"{n}. {item}" for n, item in enumerate(items, closed.number)), ""]

    def finish(self) -> None:
        # Not `close`, which takes quadratic time over a tag or comment that never ends.
        self.feed(" <br>")
        self._end_line()
        while self._open:
            self._close()


def _number(attribute: str | None, default: int) -> int:
    return int(attribute) if attribute and attribute.isdecimal() and len(attribute) < 6 else default


def _as_paragraphs(table: _Table) -> list[str]:
    return [line for row in table.rows for cell in row if cell for line in (*cell.split("\n"), "")]


def _table_lines(table: _Table) -> list[str]:
    rows = [row for row in table.rows if any(row)]
    cells = [cell for row in rows for cell in row if cell]
    holds_lists = any(sum(bool(parse_line(line)) for line in cell.split("\n")) > 2 for cell in cells)
    has_rolls = any(parse_roll(cell) for row in rows for cell in row[:1] + row[-1:])
    if len(rows) < 2 or (holds_lists and not has_rolls):
        return _as_paragraphs(table)
    piped = ["|" + "|".join(" ".join(cell.split()).replace("|", r"\|") for cell in row) + "|" for row in rows]
    header = piped.pop(0) if table.has_header else "| |"
    return ["", header, "|-|", *piped, ""]


def is_web_page(text: str) -> bool:
    is_one_line = "\n" not in text.strip() and text.count("<br") > 1
    return is_one_line or bool(_PAGE.match(text) and _HOLDS_ROWS.search(text))


def page_as_markdown(html: str, progress: Progress) -> str:
    limits.TAGS.check(html.count("<"))
    page, html = _Page(), with_digits_raised(html)
    try:
        for at in range(0, len(html), _CHUNK):
            progress(at / len(html))
            page.feed(html[at : at + _CHUNK])
        page.finish()
    except AssertionError:  # how html.parser reports a malformed “<![”
        raise Refusal(_("That page is damaged. Copy the table and paste it instead.")) from None
    return "\n".join(page.lines)


def with_html_tables_piped(markdown: str, progress: Progress) -> str:
    def piped(table: re.Match[str]) -> str:
        progress(table.end() / len(markdown))
        return f"\n{page_as_markdown(table[0], lambda done: None)}\n" if table[1] else table[0]

    return _EMBEDDED_TABLE.sub(piped, markdown)
