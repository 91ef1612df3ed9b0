import json

from pine_desktop.rules.story.cast import CastMember
from pine_desktop.storage.document import Document
from pine_desktop.storage.format.campaign_encoding import Encoder
from pine_desktop.storage.format.campaign_file import read_campaign
from tests.fixtures import VERSION_2


def test_an_encoder_that_reuses_its_earlier_work_writes_what_a_fresh_one_does():
    first = read_campaign(VERSION_2).state.replace(next_id=10_000)
    extra = CastMember(id=9_000, kind="place", name='The "Pit" {"min":\n[1,\\')
    game = first.game
    encoder, margins = Encoder(), set()
    for state in (
        first,
        first.replace(cast=(extra, *first.cast)),
        first.replace(cast=()),
        first.replace(cast=(extra.replace(name="é"),)),
        first.replace(game=game.replace(title="Other", tables=game.tables[::-1])),
        first,
    ):
        document = Document(state)
        data = b"".join(encoder.encode(document))
        assert data == b"".join(Encoder().encode(document))
        assert json.loads(data)["state"] == state.model_dump(mode="json")
        margins.add(encoder.size_of(document) - (data.index(b',\n  "journal"') - data.index(b'  "state"')))
    assert len(margins) == 1
