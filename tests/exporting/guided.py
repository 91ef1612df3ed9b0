"""A Guide's campaign with a word of its own in every secret place, and in a few public ones."""

from functools import cache

from pine_desktop.moves import secrets
from pine_desktop.moves.outcome import Outcome, record
from pine_desktop.moves.story import cast, clocks, oracles, plots, threads
from pine_desktop.rules import entries as e
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.story.cast import Subject
from pine_desktop.rules.story.clock import ClockKind
from pine_desktop.rules.story.oracle import Likelihood
from tests.campaigns import HARBOURMASTER, MABEL, OTTO, Playing, add_prose, club
from tests.exporting.illustrated import page_of, picture
from tests.pages import write_page, write_private_notes

WITH_SECRETS = {
    *("Zplot", "Zclock", "Zfill", "Zthread", "Zoracle", "Zspark", "Ztable", "Ztwist", "Zunmet", "Zhispage"),
    *("Zrealname", "Zherpage", "Zclue", "Zprivate", "Zmotive", "Zfoepage", "Zblock", "Zsheetblock", "Zscene"),
    *("Zsheetpage", "Zsession", "Zcaption", "Zprose"),
}
NEVER_EXPORTED = {"Zalias", "Zfoealias", "Zsynopsis", "Zpending"}
CANARIES = WITH_SECRETS | NEVER_EXPORTED
PUBLIC = {"Pprose", "Pstranger", "Pclock", "Ptwist", "Ppage", "Psheet", "Pmystery"}


def change(state, **fields):
    return Outcome(state.replace(**fields), "a change")


def hidden(entry):
    return entry.replace(is_secret=True)


@cache
def secret_picture():
    return picture("hotpink", caption="Zcaption")


@cache
def prepared():
    """The Guide makes nothing secret by hand that the seat should."""
    guide = Playing(club().document)
    game = guide.state.game
    foes = (game.nemeses[0].replace(motive="Zmotive"), *game.nemeses[1:])
    guide.play(lambda state: change(state, seat=Seat.GUIDE, game=game.replace(nemeses=foes)))

    def member(kind, name, notes="", mystery=None):
        guide.do(cast.add_member, kind, name)
        subject = guide.state.cast[-1].subject
        guide.do(write_page, subject, notes)
        if mystery:
            guide.do(cast.tie_clue, subject.id, mystery)
        return subject

    def add(*entries):
        guide.do(record, "adding", *entries)

    def put_page(subject, *blocks):
        guide.play(lambda state: Outcome(state, "writing", pages={subject: page_of(*blocks)}))

    guide.do(plots.begin_own_story, "Zplot", 6)
    guide.do(clocks.add_clock, ClockKind.PROGRESS, "Zclock", 4)
    guide.do(clocks.fill, guide.state.clocks[-1].id, 1, "Zfill")
    guide.do(clocks.add_clock, ClockKind.PROGRESS, "Pclock", 4)
    guide.do(secrets.set_clock_secret, guide.state.clocks[-1].id, False)
    guide.do(clocks.add_clock, ClockKind.MYSTERY, "Pmystery", 3)
    guide.do(secrets.set_clock_secret, guide.state.clocks[-1].id, False)
    member("clue", "Zclue", mystery=guide.state.clocks[-1].id)
    guide.do(threads.add_thread, "Zthread")
    guide.roll(oracles.ask_oracle, "Zoracle", Likelihood.LIKELY)
    add(e.SparkEntry(action="Zspark", subject="it", throws=()), e.TableEntry(table="Danger", text="Ztable"))
    add(e.TwistEntry(text="Ztwist"), e.TwistEntry(text="Ptwist", involves="Zthread", involves_secret=True))
    guide.do(secrets.set_entries_secret, guide.journal, range(len(guide.journal))[-1:], False)
    member("person", "Zunmet", "Zhispage")
    guide.do(cast.set_other_names, member("person", "Zrealname", "Zherpage"), ["Pstranger", "Zalias"])
    guide.do(secrets.set_page_secret, shown := member("place", "The pier"), False)
    put_page(shown, e.ProseEntry(text="Ppage"), hidden(e.ProseEntry(text="Zblock, and Zunmet")))
    guide.do(write_private_notes, "Zprivate")
    guide.do(write_page, foe := Subject("nemesis", HARBOURMASTER), "Zfoepage")
    guide.do(cast.set_other_names, foe, ["Zfoealias"])
    image, data = secret_picture()
    guide.play(lambda state: record(state, "a picture", hidden(image))._replace(pictures=data))
    sheet = (e.ProseEntry(text="Psheet"), hidden(e.ProseEntry(text="Zsheetblock")), hidden(image))
    put_page(Subject("character", MABEL), *sheet)
    guide.do(write_page, OTTO, "Zsheetpage")
    guide.do(secrets.set_page_secret, Subject("character", OTTO), True)
    add(e.SceneEntry(session=1, number=1, title="Dawn", synopsis="Zsynopsis"))
    guide.do(add_prose, "Pprose, said Pstranger.")
    add(
        hidden(e.SessionEntry(number=2, title="Zsession")),
        hidden(e.SceneEntry(session=2, number=1, title="Zscene")),
    )
    add(hidden(e.ProseEntry(text="Zprose")), e.ProseEntry(text="Later."))
    guide.roll(plots.roll_plot)
    guide.do(plots.type_title, "Zpending")
    return guide.document


def in_seat(document, seat):
    playing = Playing(document)
    playing.play(lambda state: change(state, seat=seat))
    return playing.document
