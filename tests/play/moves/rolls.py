from pine_desktop.moves import corrections, free_rolls, nemeses, recovery, rolling, seat, shared_rolls
from pine_desktop.rules.dice.contest import Choice, Difficulty, Tier
from pine_desktop.rules.roll import Setup
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.story.oracle import Likelihood
from pine_desktop.wording.chat import chat_line


def setup(w):
    return Setup(
        character=w.who(),
        ability=w.upto(2),
        advantages=w.upto(2),
        gear=w.flag(),
        difficulty=w.among(Difficulty),
        disadvantages=w.upto(2) * w.flag(),
        target=target(w),
        helping=w.who() if w.flag() else None,
    )


def target(w):
    return w.maybe([standing.nemesis.id for standing in w.state.nemeses_in_play] * 2)


def correction(w):
    roll = w.entry("roll")
    changes = {"character": w.who(), "target": target(w), "choice": w.among(Choice), "is_struck": w.flag()}
    wanted = corrections.Correction.of(roll)._replace(
        **{name: new for name, new in changes.items() if w.flag()}
    )
    return w.journal, roll.id, wanted


def players_line(w):
    elsewhere = w.state.replace(seat=Seat.PLAYER)
    (roll,) = rolling.throw_own_dice(elsewhere, w.dice, setup(w), w.upto(10**6)).entries
    return w.journal, chat_line(roll, shared_rolls.shared(elsewhere, roll))


MOVES = {
    corrections.correct_roll: correction,
    shared_rolls.paste_roll: players_line,
    rolling.throw_guide_die: lambda w: (w.dice, setup(w)),
    nemeses.start_session: lambda w: (w.dice, {w.who(): w.maybe([w.nemesis()])}),
    nemeses.change_nemesis: lambda w: (w.who(), w.nemesis()),
    nemeses.add_to_session: lambda w: (w.nemesis(),),
    nemeses.correct_animosity: lambda w: (w.nemesis(), w.upto(2)),
    nemeses.retire: lambda w: (w.nemesis(),),
    nemeses.reinstate: lambda w: (w.among(w.state.retired),),
    nemeses.enter_scene: lambda w: (w.nemesis(),),
    rolling.throw: lambda w: (w.dice, setup(w)),
    rolling.throw_own_dice: lambda w: (w.dice, setup(w)),
    rolling.enter_guide_roll: lambda w: (w.upto(9), w.among(Difficulty), w.upto(2) * w.flag()),
    rolling.enter_tier: lambda w: (w.among(Tier),),
    rolling.aim: lambda w: (w.who(), target(w)),
    rolling.choose: lambda w: (w.among((w.state.last_roll and w.state.last_roll.choices) or Choice),),
    rolling.let_oracle_choose: lambda w: (w.dice,),
    rolling.retarget: lambda w: (target(w),),
    seat.change_seat: lambda w: (w.among(Seat),),
    seat.show_clock: lambda w: (w.clock(), w.flag()),
    recovery.help_works: lambda w: (w.who(),),
    recovery.help_by_oracle: lambda w: (w.dice, w.who(), w.among(Likelihood)),
    recovery.full_rest: lambda w: (),
    free_rolls.random_difficulty: lambda w: (w.dice,),
    free_rolls.free_roll: lambda w: (
        w.dice,
        w.among(["d20", "3d6+2", "d66", "3d10kh1", "4dF", "3d6!-d4", w.text]),
    ),
    free_rolls.plain_move: lambda w: (w.dice, w.upto(4) - 2),
}
