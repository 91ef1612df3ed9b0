import pytest

from pine_desktop.importing.tables import read_text
from pine_desktop.rules.refusal import Refusal
from tests.importing.shorthand import clean, taken, unticked

HATS = "Hats, d3: 1 Hen / 2 Moss / 3 Pot"
LINKS = "".join(f'<li><a href="/{word}">{word}</a></li>' for word in ("Maps", "Zines", "Old posts"))
CALENDAR = "".join("<tr>" + "".join(f"<td>{7 * week + day}" for day in range(1, 8)) for week in range(4))
SURROUNDINGS = [
    "%s",
    "<ul><li>Home<li>About<li>Archive</ul>%s",
    f"<h2>Pages</h2><ul>{LINKS}</ul>%s<h2>More</h2><ul>{LINKS}</ul>",
    "<nav><ol><li>Maps<li>Zines</ol></nav>%s<footer><p>1. Terms<br>2. Cookies</footer>",
    '%s<div class="comments"><div><ol><li>Nice one<li>Stealing this</ol></div></div>',
    "<script>let a = '<li>1. x<br>2. y';</script><p>I rolled these last night.</p>%s",
    f"<table><tr><td><ul>{LINKS}</ul></td><td>%s</td></tr><tr><td colspan=2>Since 2009</td></tr></table>",
    "<table><tr><td><img src=a.png></td></tr><tr><td>A goblin, yesterday</td></tr></table>%s",
    f"%s<table><tr>{'<th>M' * 7}{CALENDAR}</table>",
    f"%s<aside><h2>Popular Posts</h2><ol>{LINKS}</ol></aside>",
    "<a href=a>Maps</a><br><a href=b>Zines</a><br><a href=c>Old posts</a>%s",
    "<table><tr><td><a href=a>Maps</a><td><a href=b>Zines</a><tr><td><a href=c>Old posts</a></table>%s",
    "<ul><li>Start<li>Reviews<li>Downloads</ul>%s",
]


@pytest.mark.parametrize(
    "post",
    [
        "<h3>Hats</h3><div>1. Hen<br>2. Moss<br/>3. <b>Pot</b></div>",
        "<p><b>d3 Hats</b></p><p>1 Hen</p>\n<p>2\nMoss</p><p>3 Pot</p>",
        "<h3>Hats (d3)</h3>Hen<br>Moss<br>Pot",
        "<h3>Hats</h3><ol><li><p>Hen</p><li>Moss<li>Pot</ol>",
        "<h3>Hats</h3><ul><li>Hen<li>Moss<li>Pot</ul>",
        "<h3>d3 Hats</h3><ul><li><a href=a>Hen</a><li><a href=b>Moss</a><li><a href=c>Pot</a></ul>",
        "<h3>Hats</h3><dl><dt>1<dd>Hen<dt>2<dd>Moss<dt>3<dd>Pot</dl>",
        "<h3>Hats</h3><table><tr><td>Hen<tr><td>Moss<tr><td>Pot</table>",
        "<h3>Hats</h3><pre>1  Hen\n2  Moss\n3  Pot</pre>",
        "<table><caption>Hats</caption><tr><td>1<td>Hen<tr><td>2<td><p>Moss<tr><td>3<td>Pot</table>",
        "<table><tr><th colspan=2>d3 Hats<tr><td>1<td>Hen<tr><td>2<td>Moss<tr><td>3<td>Pot</table>",
    ],
)
def test_a_post_reads_the_same_whatever_the_site_puts_around_it(post):
    assert [taken(f"<html><body>{page % post}") for page in SURROUNDINGS] == [[HATS]] * len(SURROUNDINGS)


def test_a_menu_is_no_table():
    assert clean(f"<ul>{LINKS}</ul><ol><li>Hen<li>Moss</ol>") == ["T, d2: 1 Hen / 2 Moss"]
    with pytest.raises(Refusal, match="No table"):
        read_text(f"<html><ul>{LINKS}</ul>")


def test_a_table_inside_markdown():
    table = "<table><tr><td>1</td><td>Hen</td></tr>\n<tr><td>2<td>Moss<tr><td>3<td>Pot</table>"
    assert taken(f"Some words.\n\n## Hats\n{table}\n\n## Sky\n1. Fog\n2. Sun") == [
        HATS,
        "Sky, d2: 1 Fog / 2 Sun",
    ]


def test_merged_cells_share_their_roll():
    rows = "<tr><td rowspan=2>1<td rowspan=2>Bird<td>Hen<tr><td>Owl<tr><td>2<td>Plant<td>Moss"
    assert taken(f"<table>{rows}</table>") == ["T, d4: 1 Bird — Hen / 2 Bird — Owl / 3-4 Plant — Moss"]


def test_a_list_inside_a_row_stays_in_it():
    inner = "<ol><li>Red<li>Grey</ol>"
    for page in (
        f"<ol><li>Hen{inner}<li>Moss</ol>",
        f"<table><tr><td>1<td>Hen{inner}<tr><td>2<td>Moss</table>",
    ):
        assert taken(page) == ["T, d2: 1 Hen Red; Grey / 2 Moss"]


def test_deeply_nested_tables_are_read_with_progress_and_can_be_cancelled():
    page = "<table><tr><td>" * 3_000 + "<h3>Hats</h3><ol><li>Hen<li>Moss<li>Pot"
    shares = []
    assert len(read_text(page, progress=shares.append)) == 1
    assert len(shares) > 2 and shares == sorted(shares)
    with pytest.raises(ZeroDivisionError):
        read_text(page, progress=lambda share: 1 / 0)


def test_numbered_links_and_a_box_about_the_post_start_unticked():
    table = "<h2>Hats</h2><table><tr><th>d3<th>Hat<tr><td>1<td>Hen<tr><td>2<td>Moss<tr><td>3<td>Pot</table>"
    box = "<table><tr><td>Posted<td>3 May<tr><td>Tags<td>dice<tr><td>Comments<td>4</table>"
    page = f"{table}{box}<h3>Most read</h3><ol>{LINKS}<li><a href=a>Eels</a></ol>"
    assert (taken(page), unticked(page)) == ([HATS], ["Hats", "Most read"])
