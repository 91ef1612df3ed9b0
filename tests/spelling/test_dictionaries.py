from pathlib import Path
from zipfile import ZipFile

import pytest

from pine_desktop.journal.names import name_index
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.tables.table import listed_table
from pine_desktop.spelling.adding import add_dictionaries
from pine_desktop.spelling.checker import Checker, TableWords, load_dictionary
from pine_desktop.spelling.dictionary_files import best_dictionary, dictionaries_in, standard_folders
from tests.campaigns import club


def misspelt(text, path=None, words=(), rows=("nothing",)):
    state = club().state
    game = state.game.replace(tables=[*state.game.tables, listed_table("Beasts", list(rows))])
    dictionary = load_dictionary(path or dictionaries_in(standard_folders())["en-US"])
    checker = Checker(dictionary, name_index(state), words, game, TableWords())
    return [text[start:end] for start, end in checker.find(text)]


def add(path, folder):
    return add_dictionaries(path, folder / "kept", "kw-GB", lambda tag: tag[:2] in ("de", "ru"))


def test_what_is_no_word_is_left_alone():
    assert misspelt("/rol 2d6 d10 @Mabl www.exmple.org me@exmple.org 日本語 👍🏽 ½ don’t well-knwn") == [
        "knwn"
    ]


def test_words_of_the_tables_and_the_campaign_are_known_in_their_forms():
    text = "Grumkin grumkins d’Snorfle snorfle’s Snorfle에게 snorfel"
    assert misspelt(text, words=["Snorfle"], rows=["a {Size} grumkin"]) == ["snorfel"]


@pytest.mark.parametrize(
    ("language", "likely", "chosen"),
    [
        ("en", ("en-GB", "en-US"), "en-GB"),
        ("en", ("fr-FR", "en-US"), "en-US"),
        ("en-NZ", ("en-US",), "en-GB"),
        ("de-LI", ("de-DE",), "de-DE"),
        ("pt-BR", ("pt-BR",), None),
    ],
)
def test_a_country_without_a_dictionary_borrows_one(language, likely, chosen):
    found = {tag: Path(tag) for tag in ("de-AT", "de-DE", "en-GB", "en-US", "fr-FR")}
    assert best_dictionary(found, language, likely) == found.get(chosen)


@pytest.mark.parametrize(
    ("name", "declared", "encoding", "word", "tag"),
    [
        ("de_DE_frami", "ISO8859-1", "latin-1", "Tür", "de-DE"),
        ("ru_RU", "microsoft-cp1251", "cp1251", "дверь", "ru-RU"),
        ("my words", "UTF-8", "utf-8-sig", "daras", "kw-GB"),
    ],
)
def test_a_dictionary_works_as_its_makers_saved_it(tmp_path, name, declared, encoding, word, tag):
    (tmp_path / f"{name}.aff").write_bytes(f"SET {declared}\r\n".encode(encoding))
    (tmp_path / f"{name}.dic").write_bytes(f"1\r{word} \r\n".encode(encoding))
    assert add(tmp_path / f"{name}.aff", tmp_path) == [tag]
    kept = dictionaries_in([tmp_path / "kept"])[tag]
    assert misspelt(f"{word} {word}{word} Złoty", kept) == [word * 2, "Złoty"]


@pytest.mark.parametrize(
    ("files", "why"),
    [
        ({"de.dic": b"1\nJa"}, "Put “de.aff” in the same folder"),
        ({"de.dic": b"Ja\nNein", "de.aff": b""}, "not a Hunspell dictionary"),
        ({"de.dic": b"1\nJa", "de.aff": b"SET RUNES"}, "encoding"),
        ({"de.oxt": b"<html>Not found"}, "no Hunspell dictionary"),
    ],
)
def test_what_is_no_dictionary_is_refused_with_the_cause(tmp_path, files, why):
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    with pytest.raises(Refusal, match=why):
        add(tmp_path / next(iter(files)), tmp_path)
    assert not (tmp_path / "kept").exists()


def test_an_add_on_gives_each_of_its_languages_and_not_its_hyphenation(tmp_path):
    with ZipFile(path := tmp_path / "german.oxt", "w") as archive:
        for name in ("de_AT.dic", "de_AT.aff", "de_CH.dic", "de_CH.aff", "hyph_de_AT.dic"):
            archive.writestr(f"words/{name}", "1\nJa\n" if name.endswith("dic") else "")
    assert add(path, tmp_path) == ["de-AT", "de-CH"]
