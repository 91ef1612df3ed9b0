import random

from pine_desktop.journal.journal import Journal, is_secret_line
from pine_desktop.rules.entries import ProseEntry, SceneEntry
from pine_desktop.storage.builtin import example_path
from pine_desktop.storage.format.campaign_file import read_campaign


def entry(number, text="first"):
    if number % 40:
        return ProseEntry(id=number, text=text)
    return SceneEntry(id=number, session=1, number=1, title=text)


def test_hiding_entries_unread_gives_the_lines_that_rewriting_them_would():
    chance = random.Random(1)
    kinds = [*read_campaign(example_path()).journal, ProseEntry(), ProseEntry(text=',"is_secret":true')]
    entries = [each.replace(id=n, is_secret=chance.random() < 0.5) for n, each in enumerate(kinds * 9)]
    secrecy = {index: chance.random() < 0.5 for index in range(300, len(entries))}
    expected = [each.replace(is_secret=secrecy.get(n, each.is_secret)) for n, each in enumerate(entries)]
    before = Journal.of(entries)
    after = before.with_secrecy(secrecy)
    assert after == Journal.of(expected) and after != before
    assert list(map(is_secret_line, after.lines())) == [each.is_secret for each in expected]
    assert after.chunks[0] is before.chunks[0]


def test_it_behaves_as_a_list_across_its_chunks():
    chance, fresh = random.Random(3), iter(range(900, 100_000))
    model = [entry(number) for number in range(1, 900)]
    journal = Journal.of(model)
    for step in range(150):
        start = chance.choice([chance.randint(0, len(model)), len(model), min(256, len(model)), 0])
        stop = min(len(model), start + chance.choice([0, 0, 1, 1, 3, 300]))
        new = [entry(next(fresh)) for _ in range(chance.choice([0, 1, 2, 290]))]
        if stop == start + 1 and chance.random() < 0.7:
            new = [entry(model[start].id, f"step {step}")]
        before, journal = journal, journal.spliced(start, stop, new)
        old, model[start:stop] = model[start:stop], new
        if old != new:
            assert before.difference(journal) == (start, stop, start + len(new))
        assert journal == Journal.of(model) and len(journal) == len(model)
        scenes = [index for index, each in enumerate(model) if each.kind == "scene"]
        assert journal.indexes_of(SceneEntry) == scenes
        assert journal.last_of(SceneEntry, before=start) == max(
            (n for n in scenes if n < start), default=None
        )
        assert journal.next_of(SceneEntry, after=start) == min((n for n in scenes if n > start), default=None)
        for index in chance.sample(range(len(model)), min(3, len(model))):
            assert (journal[index], journal.index_of(model[index].id)) == (model[index], index)
        assert all(
            journal.index_of(each.id) is None for each in old[:2] if each.id not in {e.id for e in new}
        )
