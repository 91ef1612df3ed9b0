"""Campaigns to print, and an independent reader for the PDFs that come out."""

import re
import sys
from contextlib import closing
from functools import cache

import pypdfium2

from pine_desktop.moves.story import oracles
from pine_desktop.printing.compose import Request, What, compose
from pine_desktop.printing.layout.paper import Paper
from pine_desktop.printing.pdf.output import write_pdf
from pine_desktop.rules.entries import ProseEntry, SceneEntry
from pine_desktop.rules.game.game import Ability, Nemesis
from pine_desktop.rules.game.pages import Chapter, ReadyMade, StartingPage
from pine_desktop.rules.state import CastMember
from pine_desktop.rules.story.oracle import Likelihood
from pine_desktop.rules.tables.table import listed_table
from pine_desktop.storage.document import Document
from tests.campaigns import MABEL, club
from tests.games import blocks
from tests.pages import with_page


class Pdf:
    """What pdfium makes of a file."""

    def __init__(self, path):
        self.path = path
        self.pages, self.sizes = [], set()
        with closing(pypdfium2.PdfDocument(path)) as pdf:
            self.title = pdf.get_metadata_value("Title")
            self.attachments = [
                bytes(pdf.get_attachment(n).get_data()) for n in range(pdf.count_attachments())
            ]
            for page in pdf:
                self.sizes.add(tuple(map(round, page.get_size())))
                self.pages.append(re.sub(" *\r\n *", " ", page.get_textpage().get_text_range()))
        self.text = " ".join(self.pages)

    def letters(self):
        """For each page, every printed character with its box: left, bottom, right, top."""
        with closing(pypdfium2.PdfDocument(self.path)) as pdf:
            for page in pdf:
                text = page.get_textpage()
                found = (
                    (chr(pypdfium2.raw.FPDFText_GetUnicode(text, n)), n) for n in range(text.count_chars())
                )
                yield [(letter, text.get_charbox(n)) for letter, n in found if letter.strip()]

    def pixels(self, scale=1):
        """The first page, a byte of grey to each pixel."""
        with closing(pypdfium2.PdfDocument(self.path)) as pdf:
            pdf.init_forms()
            return bytes(pdf[0].render(scale=scale, grayscale=True).buffer)

    def bookmarks(self):
        """Level, title and page number."""
        with closing(pypdfium2.PdfDocument(self.path)) as pdf:
            return [(each.level, each.get_title(), each.get_dest().get_index() + 1) for each in pdf.get_toc()]

    def colors(self):
        """Of each page's pixels."""
        with closing(pypdfium2.PdfDocument(self.path)) as pdf:
            for page in pdf:
                pixels = bytes(page.render(scale=1.5, rev_byteorder=True, prefer_bgrx=True).buffer)
                yield {
                    f"#{pixel.to_bytes(4, sys.byteorder)[:3].hex()}"
                    for pixel in set(memoryview(pixels).cast("I"))
                }

    def images(self):
        with closing(pypdfium2.PdfDocument(self.path)) as pdf:
            return sum(isinstance(thing, pypdfium2.PdfImage) for page in pdf for thing in page.get_objects())

    def fonts(self):
        return {
            name.decode() for name in re.findall(rb"/FontName /(?:\w+\+)?([\w-]+)", self.path.read_bytes())
        }


def printed(folder, document, what="sheets", paper="a4", **options):
    path = folder / "out.pdf"
    write_pdf(path, compose(document, Request(What(what), Paper(paper), **options)))
    return Pdf(path)


def with_mabel(notes="", **changes):
    playing = club()
    state = playing.state.with_characters(playing.mabel.replace(**changes))
    return with_page(Document(state, playing.journal), MABEL, notes)


def long_text(label, length=1000):
    """Ends in a word that is found nowhere else."""
    filler = "and then the tide came in over the allotments again " * (length // 50 + 1)
    return f"{filler[: length - len(label) - 4]} END{label}"


@cache
def overlong(length=1000):
    """Every field that is printed anywhere, at that length."""

    def texts(*labels, times=1):
        return {label: long_text(label, length * times) for label in labels}

    playing = club()
    playing.roll(oracles.ask_oracle, long_text("question", length * 6), Likelihood.LIKELY)
    state, game = playing.state, playing.state.game
    sparks = {
        game.roles.action: [f"Verb{n}" for n in range(99)] + [long_text("action", length * 8)],
        game.roles.subject: ["Fog", "ENDsubject"],
    }
    game = game.replace(
        **texts("premise", "author", "licence"),
        pages=[
            Chapter(key="a", title=long_text("chapter", length), blocks=blocks(long_text("advice", length))),
            StartingPage(key="b", title=long_text("page", length)),
            ReadyMade(key="c", title=long_text("readymade", length), concept=long_text("idea", length)),
        ],
        title=long_text("game", length),
        abilities=[
            Ability(name=long_text(f"ability{n}", length), hint=long_text(f"hint{n}", length))
            for n in range(3)
        ],
        nemeses=[
            Nemesis(id=1, name=long_text("nemesis", length), motive=long_text("motive", length)),
            *(Nemesis(id=n, name=f"Gull{n}") for n in range(2, 101)),
        ],
        plots=[long_text(f"plot{n}", length) for n in range(5)],
        tables=[listed_table(t.name, sparks[t.name]) if t.name in sparks else t for t in game.tables],
    )
    mabel = playing.mabel.replace(**texts("name", "player", "pronouns", "concept", "equipment"))
    clue = CastMember(id=900, kind="clue", name=long_text("clue", length))
    state = state.with_characters(mabel).replace(
        title=long_text("campaign", length), game=game, cast=[clue], next_id=1000
    )
    journal = playing.journal.put(SceneEntry(id=901, session=1, number=1, title=long_text("scene", length)))
    journal = journal.put(ProseEntry(id=902, step="frame", text=long_text("prose", length * 9)))
    document = with_page(Document(state, journal), MABEL, long_text("notes", length * 9))
    return with_page(document, clue, long_text("about", length))
