from pine_desktop.moves import game
from pine_desktop.rules.game.game import ROLE_PURPOSES, Answer

TEXTS = ["title", "premise", "author", "licence", "rules_text"]

MOVES = {
    game.type_in_game: lambda w: (w.among(TEXTS), w.text),
    game.type_ability: lambda w: (w.among([0, 1, 2]), w.among(["name", "hint"]), w.text),
    game.type_nemesis: lambda w: (w.upto(8), w.among(["name", "motive"]), w.text),
    game.remove_nemesis: lambda w: (w.nemesis(),),
    game.type_plot: lambda w: (w.among([0, 1, 2, 3, 4]), w.among([w.text, "", f"{{{w.text}}}"])),
    game.make_called_tables: lambda w: (w.among([0, 1, 2, 3, 4]),),
    game.set_generator: lambda w: (w.among(list(ROLE_PURPOSES)), w.among(["", w.table(), w.text])),
    game.put_answer: lambda w: (w.among(list(range(6))), w.among(list(Answer))),
    game.set_color: lambda w: (w.among(["#ffff00", "#000000"]),),
    game.set_cover: lambda w: (w.among(["", "AAAA"]),),
}
