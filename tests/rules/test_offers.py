import pytest

from pine_desktop.rules.clock import ClockKind
from pine_desktop.rules.moves import cast, clocks, nemeses, oracles, party, plots, recovery, writing
from pine_desktop.rules.offers import EPILOGUE, offers
from pine_desktop.rules.refusal import Refusal
from tests.campaigns import HARBOURMASTER, MABEL, Playing, club


def offer(playing):
    return next(offers(playing.state, list(playing.journal)[::-1]), None)


def acts(playing):
    return [option.act for option in offer(playing).options] if offer(playing) else []


@pytest.fixture
def story():
    playing = club()
    playing.do(clocks.add_clock, ClockKind.STORY, "The bay", 6)
    playing.do(clocks.fill, playing.state.clocks[0].id, 3)
    playing.do(writing.new_scene, "The boathouse")
    return playing


def test_a_newcomer_is_led_to_a_hero_a_nemesis_a_plot_and_a_scene():
    playing = Playing()
    assert acts(playing) == ["surprise", "character"]
    playing.roll(party.surprise)
    assert acts(playing) == ["session"]
    playing.roll(nemeses.start_session)
    assert acts(playing) == ["plot", "clock"]
    playing.roll(plots.roll_plot)
    assert acts(playing) == []
    playing.do(plots.accept_plot, 8)
    assert acts(playing) == ["scene"]
    playing.do(writing.new_scene)
    assert acts(playing) == []


def test_a_disaster_cues_the_nemesis_until_it_comes_on(story):
    story.throw(1, 8, ability=2)
    story.do(writing.add_prose, "The shelf gives way.")
    assert (offer(story).options[0].text, offer(story).options[0].subject) == (
        "Bring on Harbourmaster",
        HARBOURMASTER,
    )
    story.do(nemeses.enter_scene, HARBOURMASTER)
    assert (acts(story), story.state.foe(HARBOURMASTER).animosity) == ([], 3)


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
    assert acts(story) == ["spark"]


@pytest.mark.parametrize(("faces", "has_spark"), [((1, 1), True), ((4, 4), True), ((5, 5), False)])
def test_an_ending_offers_an_epilogue_a_rest_and_a_plot(story, faces, has_spark):
    story.roll(clocks.resolve, story.state.clocks[0].id, faces=faces)
    assert acts(story) == ["spark"] * has_spark + ["epilogue", "rest", "plot"]
    story.roll(oracles.spark)
    assert acts(story) == ["epilogue", "rest", "plot"]
    story.do(writing.new_scene, EPILOGUE, True)
    story.do(recovery.full_rest)
    assert (acts(story), offer(story).tone) == (["plot"], "plain")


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
