from dataclasses import replace

from pine_desktop.rules.moves import (
    game,
)


def game_draft(w):
    draft = game.GameDraft.of(w.state.game)
    stay = tuple(nemesis for nemesis in draft.nemeses if not w.flag())
    newcomers = (game.NemesisDraft(None, w.text, ""),) * w.upto(3)
    oracle = tuple(w.random.sample(draft.oracle, 6))
    return replace(draft, premise=w.text, nemeses=stay + newcomers, oracle=oracle)


MOVES = {
    game.edit_game: lambda w: (game_draft(w),),
    game.keep_unfinished_game: lambda w: (game_draft(w),),
}
