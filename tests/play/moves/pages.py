from pine_desktop.moves import secrets, title_page
from pine_desktop.moves.text import conversions, page_edits, pages, writing
from tests.play.moves import story
from tests.play.moves.writing import MOVES as WRITING

EDITS = (
    *[page_edits.replace_selection] * 4,
    page_edits.toggle_emphasis,
    page_edits.set_style,
    secrets.set_entries_secret,
    conversions.drop_sign,
    writing.move_entries,
    writing.delete_entry,
)


def edit(w):
    subject, move = story.subject(w), w.among(EDITS)
    w.journal = w.notebook[subject]
    arguments = WRITING[move](w)
    return subject, w.journal, lambda state: move(state, *arguments)


MOVES = {
    title_page.set_title_page: lambda w: (w.text, w.text, None, {}),
    pages.on_page: edit,
    secrets.set_page_secret: lambda w: (story.subject(w), w.among((True, False))),
    secrets.set_clock_secret: lambda w: (w.clock(), w.among((True, False))),
    secrets.set_thread_secret: lambda w: (story.thread(w), w.among((True, False))),
}
