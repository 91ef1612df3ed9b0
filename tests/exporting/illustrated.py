"""A campaign that has every kind of block, in its journal and on its pages."""

from dataclasses import replace

from PySide6.QtGui import QColor, QImage

from pine_desktop.drawing.pictures import new_picture
from pine_desktop.journal.journal import Journal
from pine_desktop.rules import entries as e
from pine_desktop.rules.story.cast import CastMember, Subject
from tests.campaigns import MABEL
from tests.exporting.journals import document_of, scene


def picture(color, width=600, height=400, caption=""):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(QColor(color))
    entry, data = new_picture(image)
    return entry.replace(caption=caption), {entry.picture: data}


def styled(style, *texts):
    return [e.ProseEntry(text=text, style=style) for text in texts]


def page_of(*blocks):
    return Journal.of(block.replace(id=n) for n, block in enumerate(blocks, 1))


def illustrated():
    chart, chart_data = picture("steelblue", caption="The bay & its <mud>")
    face, face_data = picture("peru", 300, 300, "Ida, cross")
    cover, cover_data = picture("darkred", 900, 500)
    document = document_of(
        e.SessionEntry(number=1),
        e.PlotEntry(title="The Dry Bay", text="Somebody has drained the bay."),
        scene(1, "Low tide"),
        e.ProseEntry(text="Ida Pruitt packed, slowly:", italic=((19, 25),)),
        *styled("bullet", "a rope", "a lantern"),
        *styled("number", "Wade out", "Look innocent"),
        *styled("number", ""),
        e.TableEntry(table="Danger", text="a herd of goats"),
        *styled("number", "Run"),
        *styled("aside", "Too easy?"),
        *styled("quote", "Dear Mabel, come at once."),
        chart,
        e.SessionEntry(number=2),
        scene(1, session=2),
        "Tuesday.",
        e.PlotEntry(title="The Gnome Job"),
        "Wednesday.",
        cast=(
            CastMember(id=50, kind="person", name="Ida Pruitt"),
            CastMember(id=51, kind="note", name="Tides"),
        ),
        author="Zoë Müller",
        blurb="A town mislays its sea.",
        cover=cover,
        language="fr-CA",
    )
    notes = page_of(
        *styled("heading", "Debts"),
        *styled("bullet", "one bucket", "an apology"),
        *styled("subheading", "Overdue"),
        *styled("number", "Crabs"),
        *styled("quote", "Pay up."),
        face,
    )
    pages = {
        Subject("member", 50): notes,
        Subject("character", MABEL): notes,
        Subject("member", 51): page_of(*styled("plain", "High water at six.")),
    }
    return replace(
        document, notebook=document.notebook.with_texts(pages), pictures=chart_data | face_data | cover_data
    )
