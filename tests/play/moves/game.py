from pine_desktop.journal.emphasis import Run
from pine_desktop.journal.journal import Journal
from pine_desktop.journal.place import Place, Selection
from pine_desktop.moves import editions, game, game_pages
from pine_desktop.moves.text.page_edits import paragraph, replace_selection
from pine_desktop.rules.game.editions import Update, next_edition
from pine_desktop.rules.game.game import ROLE_PURPOSES, Answer
from pine_desktop.rules.game.pages import Chapter, ReadyMade, StartingPage
from pine_desktop.rules.values import storable
from tests.campaigns import default_game
from tests.games import moon_nuns

TEXTS = ["title", "premise", "author", "licence"]

LATER = next_edition(default_game(), default_game().replace(pages=moon_nuns().pages[1:], premise="Later."))


def _key(w):
    return w.among(w.state.game.pages).key


def _new_page(w):
    return (w.among([Chapter, StartingPage, ReadyMade])(key=f"{w.upto(10**9)}", title=w.text),)


def _writing(w):
    text = Journal.of((page := w.among(w.state.game.pages)).blocks)
    where, typed = Selection.at(Place(w.upto(len(text)))), [paragraph(Run(storable(w.text)))]
    return page.key, text, lambda state: replace_selection(state, text, where, typed)


def _edition(w):
    changes = Update(w.state.game, LATER).changes
    return w.notebook, LATER, {each.key for each in changes if not w.flag()}


MOVES = {
    game.type_in_game: lambda w: (w.among(TEXTS), w.text),
    game.type_ability: lambda w: (w.among([0, 1, 2]), w.among(["name", "hint"]), w.text),
    game.type_nemesis: lambda w: (w.upto(8), w.among(["name", "motive"]), w.text),
    game.remove_nemesis: lambda w: (w.nemesis(),),
    game.type_plot: lambda w: (w.among([0, 1, 2, 3, 4]), w.among([w.text, "", f"{{{w.text}}}"])),
    game.make_called_tables: lambda w: (w.among([0, 1, 2, 3, 4]),),
    game.set_generator: lambda w: (w.among(list(ROLE_PURPOSES)), w.among(["", w.table(), w.text])),
    game.put_answer: lambda w: (w.among(list(range(6))), w.among(list(Answer))),
    game.type_answer: lambda w: (w.among(list(Answer)), w.text),
    game_pages.add_page: _new_page,
    game_pages.delete_page: lambda w: (_key(w),),
    game_pages.move_page: lambda w: (_key(w), w.among([-1, 1])),
    game_pages.type_in_page: lambda w: (_key(w), "title", w.text),
    game_pages.set_in_page: lambda w: (_key(w), "is_secret", w.flag()),
    game_pages.write_in_page: _writing,
    game_pages.put_in_notebook: lambda w: (w.notebook, [(None, w.among(LATER.starting_pages))]),
    game_pages.add_ready_made: lambda w: (w.dice, [w.among(w.state.game.characters).key]),
    editions.take_edition: _edition,
    editions.decline_edition: lambda w: (LATER,),
    game.set_color: lambda w: (w.among(["#ffff00", "#000000"]),),
    game.set_cover: lambda w: (w.among(["", "AAAA"]),),
}
