"""Choosing, changing and dropping a story's scheme, and the scenes in which its owner acts."""

from pine_desktop.journal.journal import Journal
from pine_desktop.moves.outcome import Outcome, record, refuse_if, why_waiting
from pine_desktop.moves.text.ordering import above_any_opening
from pine_desktop.moves.text.page_edits import is_blank
from pine_desktop.moves.text.writing import new_scene
from pine_desktop.rules.dice.throws import DiceRequest, Roller
from pine_desktop.rules.entries import PlotEntry, SceneEntry, SchemeEntry
from pine_desktop.rules.game.game import MOST_NEMESES, Nemesis, table_key
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.state import State
from pine_desktop.rules.story.cast import without_article
from pine_desktop.rules.story.scheme import SCHEME_SIZE, Scheme, SchemeDraft, within_scheme
from pine_desktop.rules.tables.rolling import roll_tables
from pine_desktop.rules.tables.table import Table, coverage
from pine_desktop.rules.values import LINE_LIMIT
from pine_desktop.text import isolated
from pine_desktop.translation import _
from pine_desktop.wording.schemes import showdown_display


def table_to_roll(state: State, role: str) -> Table | None:
    """None also for an unfinished table, which must not hold up a plot or a scene."""
    table = state.game.generator(role)
    return table if table and not table.is_blank and coverage(table).winners else None


def rolled_aim(state: State, roller: Roller) -> str:
    table = table_to_roll(state, "schemes")
    return (
        roll_tables(state.game, roller, table, language=state.language)[0].text[:LINE_LIMIT] if table else ""
    )


def rolled_owner(state: State, roller: Roller, other_than: str = "") -> str:
    names = [each.name for each in state.drawable]
    return roller.pick([name for name in names if name != other_than] or names or [""])


def heros_nemesis(state: State) -> str:
    drawn = (who.nemesis for who in state.present if who.nemesis not in state.retired)
    return next((state.game.nemesis(each).name for each in drawn if each), "")


def new_draft(state: State, roller: Roller, aim: str | None = None) -> SchemeDraft:
    """With no `aim`, one is rolled."""
    aim = rolled_aim(state, roller) if aim is None else aim[:LINE_LIMIT]
    owner = heros_nemesis(state) or rolled_owner(state, roller)
    return SchemeDraft(owner=owner, aim=aim, is_wanted=bool(aim and owner))


def nemesis_called(state: State, name: str) -> Nemesis | None:
    """Whatever the letter case, and with or without "the"."""
    key = table_key(without_article(name.strip()))
    named = [each for each in state.game.nemeses if table_key(without_article(each.name)) == key]
    return next((each for each in named if each.name == name), next(iter(named), None))


def why_unfinished(state: State, draft: SchemeDraft) -> str:
    if not draft.owner.strip():
        return _("The scheme needs an owner. Type a name, or pick a nemesis.")
    owner = nemesis_called(state, draft.owner)
    if owner and owner.id in state.retired:
        return _("{name} is retired from the list. Pick another owner.", name=isolated(owner.name))
    if owner is None and len(state.game.nemeses) >= MOST_NEMESES:
        return _("A game has up to {most} nemeses. Pick one of them as the owner.", most=MOST_NEMESES)
    return "" if draft.aim.strip() else _("The scheme needs an aim. Type one, or roll it.")


def _with_owner(state: State, name: str) -> tuple[State, Nemesis]:
    if owner := nemesis_called(state, name):
        return state, owner
    nemeses = state.game.nemeses
    owner = Nemesis(id=1 + max((each.id for each in nemeses), default=0), name=name.strip())
    return state.replace(game=state.game.replace(nemeses=(*nemeses, owner))), owner


def _card(state: State, scheme: Scheme, event: str, **details: object) -> SchemeEntry:
    owner = state.game.nemesis(scheme.owner).name if scheme.owner else ""
    facts = {"owner": owner, "aim": scheme.aim, "before": scheme.filled, "after": scheme.filled}
    return SchemeEntry.model_validate({"event": event, **facts, **details})


def why_no_scheme(state: State) -> str:
    if state.seat is not Seat.SOLO:
        return _("Schemes are for playing on your own.")
    if not state.game.roles.schemes:
        return _("This game has no table of schemes.")
    story = state.story_clock
    return "" if story and not story.ending else _("A scheme needs a story. Start one first.")


def set_scheme(state: State, draft: SchemeDraft) -> Outcome:
    """Gives the story a scheme, or gives its scheme another owner or aim."""
    refuse_if(why_no_scheme(state) or why_unfinished(state, draft))
    aim = draft.aim.strip()
    state, owner = _with_owner(state, draft.owner)
    if old := state.running_scheme:
        scheme = old.replace(owner=owner.id, aim=aim)
        if scheme == old:
            return Outcome(state, _("changing the scheme"))
        return record(state.replace(scheme=scheme), _("changing the scheme"), _card(state, scheme, "changed"))
    assert state.story_clock
    scheme = Scheme(id=state.next_id, story=state.story_clock.id, owner=owner.id, aim=aim)
    return record(state.replace(scheme=scheme), _("adding a scheme"), _card(state, scheme, "begun"))


def do_without(state: State) -> Outcome:
    """Drops the story's scheme, or declines one. It is not offered again."""
    refuse_if(why_no_scheme(state))
    assert state.story_clock
    after = state.replace(scheme=None, schemeless_story=state.story_clock.id)
    if scheme := state.running_scheme:
        return record(after, _("dropping the scheme"), _card(state, scheme, "dropped"))
    return Outcome(after, _("doing without a scheme"))


def is_on_offer(state: State) -> bool:
    """For a running story that began before it could have one."""
    story = state.story_clock
    if story is None or why_no_scheme(state):
        return False
    return state.running_scheme is None and state.schemeless_story != story.id


def fill_scheme(state: State, segments: int = 1) -> Outcome:
    """By hand. Negative empties segments."""
    if (scheme := state.running_scheme) is None:
        raise Refusal(_("This story has no scheme."))
    filled = within_scheme(scheme.filled + segments)
    if filled == scheme.filled:
        raise Refusal(_("The scheme is already full.") if segments > 0 else _("The scheme is already empty."))
    card = _card(state, scheme, "moved", after=filled)
    return record(state.replace(scheme=scheme.replace(filled=filled)), _("moving the scheme"), card)


def _is_a_later_scene_at_the_end(journal: Journal, at: int) -> bool:
    if above_any_opening(journal, at) < at and not is_blank(journal[above_any_opening(journal, at)]):
        return False  # its heading goes above what has been written
    latest = journal.last_of(SceneEntry, PlotEntry)
    is_later = latest is not None and journal.is_a(latest, SceneEntry)
    return is_later and all(is_blank(journal[index]) for index in range(at, len(journal)))


def _scene_rolled(state: State, roller: Roller, scheme: Scheme) -> Outcome:
    if scheme.is_full or scheme.is_showdown_due:
        after = state.replace(scheme=scheme.replace(is_showdown_due=True), target=None)
        card = _card(state, scheme, "showdown", id=state.next_id)
        return record(after, "", card)._replace(dice=showdown_display(card))
    label = (
        _("The scheme: {filled} or less interrupts", filled=scheme.filled)
        if scheme.filled
        else _("The scheme")
    )
    (throw,) = roller.throw(DiceRequest(label, (SCHEME_SIZE,)))
    if throw.faces[0] > scheme.filled:
        return Outcome(state.replace(scheme=scheme.replace(filled=scheme.filled + 1)), "")
    table = table_to_roll(state, "moves")
    move = roll_tables(state.game, roller, table, language=state.language)[0].text if table else ""
    after = state.replace(scheme=scheme.replace(interrupts_in=state.session), target=None)
    return record(after, "", _card(state, scheme, "interrupts", throw=throw, move=move))


def begin_scene(
    state: State, roller: Roller, journal: Journal, title: str = "", at: int | None = None
) -> Outcome:
    """A new scene, whose heading will go at that index or at the end. At the end, the scheme acts."""
    scene = new_scene(state, title)
    if not state.scheme or not _is_a_later_scene_at_the_end(journal, len(journal) if at is None else at):
        return scene
    scheme = state.scheme.replace(interrupts_in=None)
    state = scene.state.replace(scheme=scheme)
    if state.active_owner is None:
        return scene._replace(state=state)
    refuse_if(why_waiting(state))  # the choice may move the scheme
    rolled = _scene_rolled(state, roller, scheme)
    return rolled._replace(label=scene.label, entries=(*scene.entries, *rolled.entries))
