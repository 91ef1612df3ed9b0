from functools import partial
from typing import get_args

from pine_desktop.journal.emphasis import Run
from pine_desktop.journal.matching import spots_of
from pine_desktop.journal.page_text import entry_at, page_text
from pine_desktop.journal.place import Place, Selection
from pine_desktop.journal.typography import Typography
from pine_desktop.moves import language, secrets
from pine_desktop.moves.text import conversions, inline_rolls, page_edits, replacing, scenes, writing
from pine_desktop.rules.entries import BlockStyle, ProseEntry, SceneEntry
from tests.campaigns import add_prose

STEPS = (None, "frame", "interact", "resolve")
STYLES = get_args(BlockStyle)


def place(w, index):
    return Place(index, w.upto(len(page_text(entry_at(w.journal, index)).text)))


def selection(w):
    first = w.upto(len(w.journal))
    return Selection(place(w, first), place(w, min(len(w.journal), first + w.among([0, 0, 1, 3]))))


def inserted(w):
    return w.among([(), page_edits.PARAGRAPH_BREAK, [page_edits.paragraph(Run(w.text, w.flag()))]])


def after_a_quote(w):
    places = (Place(n, page_text(entry).text.find('"') + 1) for n, entry in enumerate(w.journal))
    return w.journal, w.among(each for each in places if each.offset), STYLES, Typography("fr", "«»")


def after_a_sign(w):
    index = w.among(n for n in w.journal.indexes_of(ProseEntry) if w.journal[n].text)
    return w.journal, 0, Place(index, 1)


def moved(w):
    start = w.among(range(len(w.journal)))
    return w.journal, start, start + 1, w.upto(len(w.journal))


def some_entries(w):
    start = w.among(range(len(w.journal)))
    return range(start, min(len(w.journal), start + 1 + w.upto(2)))


def replacement(w):
    find = partial(spots_of, query="fog", new=w.text, whole_words=w.flag())
    texts = {None: w.journal} | {subject: w.notebook[subject] for subject in w.notebook}
    hits = [
        hit
        for page, text in texts.items()
        for hit in replacing.hits_in_entries(text, page, range(len(text)), find)
    ]
    return w.journal, w.notebook, [*hits, *replacing.hits_in_state(w.state, find)]


def a_first_letter(w):
    index = w.among(n for n in w.journal.indexes_of(ProseEntry) if w.journal[n].text)
    return w.journal, Selection.within(index, 0, 1), w.journal[index].text[0], w.text


def drawn(w, *tables):
    return inline_rolls.draw(w.state, w.dice, w.among(tables or ["", w.table()]))


def a_scene(w):
    return w.among(w.journal.indexes_of(SceneEntry))


MOVES = {
    language.set_language: lambda w: (w.among(["fr-FR", "en", w.text]),),
    language.add_word: lambda w: (w.text,),
    language.remove_word: lambda w: (w.among(w.state.words),),
    language.correct_word: a_first_letter,
    inline_rolls.write_result: lambda w: (w.journal, selection(w), drawn(w)),
    inline_rolls.remember: lambda w: (drawn(w, "NPCs"),),
    scenes.set_synopsis: lambda w: (w.journal, w.entry("scene").id, w.text),
    scenes.move_scene: lambda w: (w.journal, a_scene(w), w.upto(len(w.journal))),
    scenes.step_scene: lambda w: (w.journal, a_scene(w), w.among([-1, 1])),
    replacing.replace_hits: replacement,
    page_edits.replace_selection: lambda w: (w.journal, selection(w), inserted(w), w.among(STEPS)),
    page_edits.toggle_emphasis: lambda w: (w.journal, selection(w), w.among(["italic", "bold"])),
    conversions.convert_typed: after_a_quote,
    conversions.drop_sign: after_a_sign,
    writing.move_entries: moved,
    page_edits.set_style: lambda w: (w.journal, some_entries(w), w.among(STYLES)),
    secrets.set_entries_secret: lambda w: (w.journal, some_entries(w), not w.flag()),
    writing.start_scene_at: lambda w: (w.upto(len(w.journal)), w.text),
    add_prose: lambda w: (f'"{w.text}', w.among(STEPS)),
    writing.new_scene: lambda w: (w.text,),
    writing.relabel_prose: lambda w: (w.entry("prose"), w.among(STEPS)),
    writing.delete_entry: lambda w: (w.journal[w.among(range(len(w.journal))[-4:])],),
}
