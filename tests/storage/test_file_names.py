import pytest

from pine_desktop.storage.file_names import file_name_for, key_for, unused_path


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ('Who/What: "Why?"', "Who What Why"),
        ("CON", "_CON"),
        ("nul.txt", "_nul.txt"),
        ("", "Untitled"),
        ("../..", "Untitled"),
        ("Ducks 🦆", "Ducks 🦆"),
        ("a\ud800b\u2028c", "ab c"),
        ("🦆" * 500, "🦆" * 30),
    ],
    ids=range(8),
)
def test_any_text_gives_a_name_that_every_system_takes(typed, name, tmp_path):
    assert file_name_for(typed) == name
    (tmp_path / name).touch()


def test_a_name_in_use_is_numbered(tmp_path):
    (tmp_path / "Club.x").touch()
    assert unused_path(tmp_path, "Club", ".x").name == "Club 2.x"


def test_a_key_goes_by_place(tmp_path):
    assert key_for(tmp_path / "a" / ".." / "Club.x") == key_for(tmp_path / "Club.x")
    assert key_for(tmp_path / "a" / "Club.x") != key_for(tmp_path / "Club.x")
