import re
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from pine_desktop.ui.help.manual_pages import FOLDER, anchor, page_titles

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *FOLDER.parent.glob("*/*.md")])


def tokens_in(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def links_in(page):
    for token in (each for block in tokens_in(page) for each in (block, *(block.children or ()))):
        yield from filter(None, (token.attrGet("href"), token.attrGet("src")))
        if token.type.startswith("html"):
            yield from re.findall(r'(?:src|href)="(.+?)"', token.content)


def anchors_in(page):
    tokens = tokens_in(page)
    return [anchor(tokens[at + 1].content) for at, each in enumerate(tokens) if each.type == "heading_open"]


def target_of(page, link):
    name = link.partition("#")[0]
    return (page.parent / name).resolve() if name else page


@pytest.mark.parametrize("page", PAGES, ids=lambda page: f"{page.parent.name}/{page.name}")
def test_every_link_and_picture_resolves(page):
    def resolves(link):
        target, heading = target_of(page, link), link.partition("#")[2]
        return target.exists() and (not heading or heading in anchors_in(target))

    assert [link for link in links_in(page) if not link.startswith("https://") and not resolves(link)] == []


def test_the_manual_needs_nothing_outside_its_folder_and_lists_all_in_it():
    linked = {target_of(page, link) for page in FOLDER.glob("*.md") for link in links_in(page)}
    assert linked | {FOLDER / "README.md"} == set(FOLDER.glob("[!.]*"))
    assert set(page_titles()) == {page.name for page in FOLDER.glob("*.md")}


def test_the_readme_leads_to_every_page_and_picture_in_docs():
    linked = {target_of(ROOT / "README.md", link) for link in links_in(ROOT / "README.md")}
    assert {*ROOT.glob("docs/*.md"), *ROOT.glob("docs/pictures/*.webp")} - linked == set()


def test_the_manual_adds_little_to_the_installers():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 700_000


def items_in(menu):
    for action in menu.actions():
        yield (title := action.text().replace("&", ""))
        if action.menu():
            yield from (f"{title} > {item}" for item in items_in(action.menu()))


def test_every_menu_item_that_the_manual_names_is_there(app):
    items = set(items_in(app.window.menuBar()))
    text = " ".join(word for page in FOLDER.glob("*.md") for word in page.read_text(encoding="utf-8").split())
    named = set(re.findall(r"\*\*((?:File|Edit|Play|View|Help) > .+?)\*\*", text))
    assert len(named) > 20 and named - items == set()
