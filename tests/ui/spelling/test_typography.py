import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QRawFont

from pine_desktop.drawing.languages import all_languages, count_words, typography_of


@pytest.mark.parametrize(
    ("language", "typed", "written"),
    [
        ("en", "\"Yes,\" it's 'no'", "“Yes,” it’s ‘no’"),
        ("de-DE", "\"Ja, 'so geht's gut'\" sagt's", "„Ja, ‚so geht’s gut‘“ sagt’s"),
        ("fr-FR", '"Oui" et " l\'eau " la', "«\xa0Oui\xa0» et «\xa0l’eau\xa0» la"),
        ("it-IT", "\"l'acqua\" un po' di", "«l’acqua» un po’ di"),
        ("sv-SE", '"Ja" och "nej"', "”Ja” och ”nej”"),
        ("en", "yes--no -- so --- oh... well", "yes—no – so — oh… well"),
        ("es-ES", "--Si --dijo", "—Si —dijo"),
        ("en", "see https://example.org/a--b...c", "see https://example.org/a--b...c"),
    ],
)
def test_typed_signs_are_set_as_the_language_sets_them(app, writer, language, typed, written):
    writer.language(language)
    app.type(typed)
    assert writer.text == written


@pytest.mark.parametrize("signs", ["--", "...", '"'])
def test_one_undo_refuses_a_conversion(app, writer, signs):
    writer.language("fr-FR")
    app.type(f"Oui {signs}")
    app.press("Ctrl+Z")
    app.type(" non")
    assert writer.text == f"Oui {signs} non"


@pytest.mark.parametrize(("language", "pasted", "written"), [("de", "„Ja", "„Ja“"), ("ja", "彼は", "彼は「")])
def test_a_quote_follows_what_stands_before_it(app, writer, language, pasted, written):
    writer.language(language)
    app.paste(pasted)
    app.type('"')
    assert writer.text == written


def test_every_language_has_two_marks_for_each_key():
    assert all(len(each.double) == len(each.single) == 2 for each in map(typography_of, all_languages()))


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("yes—no", 2),
        ("yes – no", 2),
        ("Don’t pay 1,000 👍🏽", 3),
        ("猫がカメラを見た。", 6),
        ("민수는 간다", 2),
    ],
)
def test_words_are_counted_by_unicodes_boundaries(text, count):
    assert count_words(text) == count


@pytest.mark.parametrize(
    ("typed", "tag"), [("german", "de-DE"), ("greek", "el-GR"), ("english aus", "en-AU")]
)
def test_a_language_is_chosen_by_its_name(app, typed, tag):
    app.menu("File", "The campaign’s language")
    app.type(typed)
    app.press("Return")
    assert app.state.language == tag


@pytest.mark.parametrize(("system", "tag"), [("es_MX", "es-MX"), ("sr_Latn_RS", "sr-Latn-RS"), ("C", "en")])
def test_a_new_campaign_is_in_the_systems_language(driver, system, tag):
    QLocale.setDefault(QLocale(system))
    driver.start().click("Start this game")
    assert driver.restart().state.language == tag


@pytest.mark.parametrize(
    ("language", "text"), [("el-GR", "Καλημέρα, ἀρχή"), ("vi-VN", "Người đẹp ở Việt Nam")]
)
def test_the_page_has_one_face_for_all_the_languages_letters(app, writer, language, text):
    writer.language(language)
    app.paste(text)
    font = QRawFont.fromFont(writer.page.textCursor().charFormat().font())
    assert font.familyName() == "Literata"
    assert all(font.glyphIndexesForString(text))
