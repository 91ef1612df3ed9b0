import json
import shutil
import subprocess
from pathlib import Path

import pytest
from pypdf import PdfWriter
from pypdf.generic import NameObject, TextStringObject

from pine_desktop.journal.plain_text import plain_text
from pine_desktop.printing.pdf.contents import read_pdf
from pine_desktop.rules.character import Character
from pine_desktop.rules.refusal import Refusal
from tests.campaigns import club, default_game
from tests.pages import sheet_of
from tests.printing.forms import filled
from tests.printing.pages import Pdf

SPECIALIST = ("build=SPECIALIST", "die1=d6", "die2=d10", "die3=d8")


@pytest.fixture
def blank(pdf_of):
    return pdf_of(club().document, "blank").path


def test_a_filled_form_is_a_character(blank):
    texts = {
        "name": "Zoë Müller",
        "player": "Søren",
        "pronouns": "she/her",
        "concept": "Łucja’s żółw",
        "equipment": "Crème brûlée torch",
    }
    notes = "Première ligne\nВторая"
    sent = read_pdf(filled(blank, *SPECIALIST, "stress1", "stress3", "damage1", "boon", notes=notes, **texts))
    character = Character(id=0, dice=(6, 10, 8), stress=2, damage=1, boon=True, **texts)
    assert sent.characters == (sheet_of(character, notes),)
    assert sent.is_of(default_game()) and sent.is_from_form


@pytest.mark.parametrize(
    ("clicks", "dice"),
    [
        (("build=ALL_ROUNDER",), (8, 8, 8)),
        (SPECIALIST[1:], (6, 10, 8)),
        (("build=ALL_ROUNDER", "die1=d10", "stress4", "stress4", *SPECIALIST), (6, 10, 8)),
    ],
)
def test_what_is_left_out_or_thought_better_of_does_not_matter(blank, clicks, dice):
    assert read_pdf(filled(blank, *clicks)).characters == (sheet_of(Character(id=0, dice=dice), ""),)


@pytest.mark.parametrize(
    ("clicks", "why"),
    [
        ((), "Zoë has no build"),
        (("build=ALL_ROUNDER", "die2=d10"), "all d8, but has d10 for Action"),
        (SPECIALIST[:2], "no die chosen for Action and Smarts"),
        ((*SPECIALIST, "die1=d10"), "but has d10, d10 and d8"),
        (("die1=d10", "die2=d10", "die3=d10"), "Zoë has d10, d10, d10"),
        ((*SPECIALIST, "stress1", "stress2", "stress3", "stress4"), "has 4 stress"),
    ],
)
def test_an_illegal_character_is_told_what_is_wrong(blank, clicks, why):
    with pytest.raises(Refusal, match=why):
        read_pdf(filled(blank, *clicks, name="Zoë"))


def test_an_untouched_form_prints_as_plain_paper_and_is_no_character(blank):
    writer = PdfWriter(blank)
    writer.remove_annotations(None)
    writer.write(plain := blank.with_name("plain.pdf"))
    assert Pdf(blank).pixels() == Pdf(plain).pixels()
    with pytest.raises(Refusal, match="nothing filled in"):
        read_pdf(blank)


def test_two_to_a_page_are_two_characters(pdf_of):
    blank = pdf_of(club().document, "blank", halves=True).path
    sent = read_pdf(filled(blank, *SPECIALIST, "second_build=ALL_ROUNDER", name="Ada", second_name="Bo"))
    assert [(who.name, who.dice) for who in sent.characters] == [("Ada", (6, 10, 8)), ("Bo", (8, 8, 8))]


def test_a_form_saved_without_its_list_of_fields_is_still_read(blank):
    writer = PdfWriter(filled(blank, *SPECIALIST, name="Ada"))
    del writer.root_object["/AcroForm"]
    writer.write(blank)
    assert read_pdf(blank).characters[0].name == "Ada"


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="poppler is not installed")
def test_poppler_shows_what_was_typed(blank):
    shown = subprocess.run(
        ["pdftotext", filled(blank, name="Zoë Müller"), "-"], capture_output=True, check=True
    )
    assert "Zoë Müller" in shown.stdout.decode() and not shown.stderr


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="poppler is not installed")
def test_a_reader_that_has_only_the_forms_font_shows_polish_cyrillic_and_greek(blank):
    writer = PdfWriter(blank)
    widgets = (annotation.get_object() for annotation in writer.pages[0].annotations)
    name = next(widget for widget in widgets if widget.get("/T") == "first_name")
    name[NameObject("/V")] = TextStringObject(typed := "Łucja Вторая Ελένη")
    del name["/AP"]
    writer.write(blank)
    shown = subprocess.run(["pdftotext", blank, "-"], capture_output=True, check=True)
    assert typed in shown.stdout.decode() and not shown.stderr


@pytest.mark.parametrize("algorithm", ["RC4-128", "AES-128", "AES-256"])
def test_a_form_saved_encrypted_is_read_unless_it_needs_a_password(blank, algorithm):
    sheet = filled(blank, *SPECIALIST, name="Ada")

    def saved_with(password):
        writer = PdfWriter(sheet)
        writer.encrypt(password, "the owner", algorithm=algorithm)
        writer.write(blank)
        return blank

    assert read_pdf(saved_with("")).characters[0].name == "Ada"
    with pytest.raises(Refusal, match="locked with a password"):
        read_pdf(saved_with("secret"))


def test_sheets_from_version_1_open_whole():
    path = Path(__file__).parents[1] / "fixtures" / "version-1-sheets.pdf"
    sent, (attachment,) = read_pdf(path), Pdf(path).attachments
    written = json.loads(attachment)["characters"]
    read = [who.model_dump(mode="json") | {"notes": plain_text(who.notes)} for who in sent.characters]
    assert [{name: who[name] for name in written[0]} for who in read] == written
    assert sent.abilities is None and sent.as_game().abilities[0].name == "Charm"
