import pytest

from pine_desktop.play.public_view import public_view
from pine_desktop.rules.story.cast import CastMember
from tests.exporting.journals import document_of


@pytest.mark.parametrize(
    ("name", "text", "known"),
    [
        ("Edna Sprocket", "“Edna’s late.”", "Edna"),
        ("Edna Sprocket", "Edna waved.\nEDNA SPROCKET did.", "Edna Sprocket"),
        ("The ferry landing", "Off to\tthe ferry landing!", "The ferry landing"),
        ("Zoë O’Neil", "Ask Zoe\u0308 O'Neil.", "Zoë O’Neil"),
        ("Иван", "Это Иван.", "Иван"),
        ("王明", "我看见王明了", "王明"),
        ("Rose", "A rose, in prose.", None),
        ("Text", "Nobody.", None),
    ],
)
def test_a_secret_person_is_known_by_what_public_text_calls_them(name, text, known):
    cast = [CastMember(id=50, kind="person", name=name, is_secret=True)]
    view = public_view(document_of(*["Fog."] * 600, text, cast=cast))
    assert [each.name for each in view.state.cast] == ([known] if known else [])
