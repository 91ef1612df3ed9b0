import random

from pine_desktop.rules.entries import ProseEntry
from pine_desktop.storage.journal import Journal


def test_it_behaves_as_a_sorted_list_across_its_chunks():
    chance = random.Random(0)
    model = {n: ProseEntry(id=n, text="first") for n in range(0, 1500, 2)}
    journal = first = Journal.of(model.values())
    for step in range(1500):
        entry_id = chance.randrange(1700)
        if chance.random() < 0.5:
            model[entry_id] = ProseEntry(id=entry_id, text=f"step {step}")
            journal = journal.put(model[entry_id])
        else:
            model.pop(entry_id, None)
            journal = journal.without(entry_id)
    expected = [model[entry_id] for entry_id in sorted(model)]
    assert list(journal) == [journal[index] for index in range(len(journal))] == expected
    assert journal.size == Journal.of(expected).size
    assert {entry.text for entry in first} == {"first"}
