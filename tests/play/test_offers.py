import pytest

from pine_desktop.moves import nemeses, party, recovery, seat
from pine_desktop.moves.story import cast, clocks, oracles, plots
from pine_desktop.moves.text import writing
from pine_desktop.play.first_steps import first_steps
from pine_desktop.play.offers import EPILOGUE, offers
from pine_desktop.play.story_lookup import latest_made
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.story.clock import ClockKind
from tests.campaigns import HARBOURMASTER, MABEL, Playing, add_prose, club


def offer(playing):
    return next(offers(playing.state, latest_made(playing.journal)), None)


def acts(playing):
    return [option.act for option in offer(playing).options if not option.is_taken] if offer(playing) else []


@pytest.fixture
def story():
    playing = club()
    playing.do(plots.begin_own_story, "The bay", 6)
    playing.do(clocks.fill, playing.state.clocks[0].id, 3)
    playing.do(writing.new_scene, "The boathouse")
    return playing


def test_a_game_with_nothing_to_roll_a_hero_on_offers_only_to_make_one():
    state = Playing().state
    game = state.game.replace(roles=state.game.roles.replace(names="", concepts="", equipment=""))
    assert next(first_steps(state.replace(game=game), [])).button == "Make a hero"


def test_a_party_is_offered_a_plot_and_a_scene():
    playing = Playing()
    assert acts(playing) == []
    playing.roll(party.surprise)
    playing.roll(nemeses.start_session)
    assert acts(playing) == ["plot", "own story"]
    playing.roll(plots.roll_plot)
    assert acts(playing) == []
    playing.do(plots.accept_plot, 8)
    assert acts(playing) == ["scene"]
    playing.do(writing.new_scene)
    playing.do(add_prose, "")
    playing.do(add_prose, "/ro")
    assert acts(playing) == ["hook", "twist"]
    playing.do(add_prose, "It is raining.")
    assert acts(playing) == []


def test_a_disaster_cues_the_nemesis_until_it_comes_on(story):
    story.throw(1, 8, ability=2)
    story.do(add_prose, "The shelf gives way.")
    assert (offer(story).options[0].text, offer(story).options[0].subject) == (
        "Bring on Harbourmaster",
        HARBOURMASTER,
    )
    story.do(nemeses.enter_scene, HARBOURMASTER)
    assert (acts(story), story.state.standing_of(HARBOURMASTER).animosity) == ([], 3)


def test_a_beaten_nemesis_leaves_the_cue_to_a_newcomer(story):
    story.do(nemeses.correct_animosity, HARBOURMASTER, 0)
    story.throw(1, 8, ability=2)
    newcomer = offer(story).options[0].subject
    story.do(nemeses.enter_scene, newcomer)
    assert [(foe.nemesis.id, foe.animosity) for foe in story.state.targets] == [(newcomer, 1)]
    with pytest.raises(Refusal, match="is beaten"):
        story.do(nemeses.enter_scene, HARBOURMASTER)


def test_a_nemesis_who_is_already_there_is_not_brought_on(story):
    story.throw(1, 8, ability=2, target=HARBOURMASTER)
    assert acts(story) == ["spark", "twist", "cost"]


@pytest.mark.parametrize(("faces", "has_spark"), [((1, 1), True), ((4, 4), True), ((5, 5), False)])
def test_an_ending_offers_an_epilogue_a_rest_and_a_plot(story, faces, has_spark):
    story.roll(clocks.resolve, story.state.clocks[0].id, faces=faces)
    assert acts(story) == (["spark"] if has_spark else []) + ["epilogue", "rest", "plot"]
    buttons = [option.text for option in offer(story).options]
    story.roll(oracles.spark)
    assert acts(story) == ["epilogue", "rest", "plot"]
    story.do(writing.new_scene, EPILOGUE, True)
    story.do(recovery.full_rest)
    assert (acts(story), offer(story).tone) == (["plot"], "plain")
    assert [option.text for option in offer(story).options] == buttons


def test_a_full_clock_offers_its_roll(story):
    story.do(clocks.fill, story.state.clocks[0].id, 3)
    assert acts(story) == ["resolve"]


def test_a_rolled_clue_is_offered_to_the_mystery_until_it_is_kept(story):
    story.do(clocks.add_clock, ClockKind.MYSTERY, "Who?", 4)
    story.roll(oracles.roll_on_table, "Clues")
    assert [option.text for option in offer(story).options] == ["Tie it to “Who?”", "Add to the clues"]
    story.do(cast.add_result, "clue", story.journal[-1].text)
    assert acts(story) == []


def test_being_out_offers_a_way_back(story):
    story.do(party.correct, MABEL, "damage", 3)
    assert acts(story) == ["help"]


def test_a_full_clock_is_not_mistaken_for_its_namesake(story):
    for _ in range(2):
        story.do(clocks.add_clock, ClockKind.STORY, "", 6)
    full, other = (clock.id for clock in story.state.clocks[1:])
    story.do(clocks.fill, full, 6)
    assert offer(story).options[0].subject == full
    story.do(clocks.fill, other, 1)
    assert "resolve" not in acts(story)


def test_a_no_is_not_carried_to_the_roll_after_an_undo(story):
    story.roll(oracles.roll_on_table, "NPCs", faces=(1, 2))
    declined = offer(story).key
    story.undo()
    story.roll(oracles.roll_on_table, "NPCs", faces=(1, 2))
    assert offer(story).key != declined


def test_the_result_last_rolled_is_offered_wherever_it_stands(story):
    story.roll(oracles.roll_on_table, "NPCs", faces=(1, 1))
    story.roller.queued.extend((1, 2))
    story.play(lambda state: oracles.roll_on_table(state, story.roller, "NPCs"), lambda outcome: 1)
    assert offer(story).options[0].entry == story.journal[1]


def test_a_goal_along_the_way_does_not_end_the_story(story):
    story.do(clocks.add_clock, ClockKind.PROGRESS, "A raft", 4)
    story.do(clocks.fill, story.state.clocks[-1].id, 4)
    assert acts(story) == []


@pytest.mark.parametrize("where", [Seat.GUIDE, Seat.PLAYER])
def test_nobody_stands_in_for_a_guide_who_is_there(story, where):
    story.throw(1, 8, ability=2)
    story.do(seat.change_seat, where)
    assert acts(story) == []
