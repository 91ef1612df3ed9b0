from tests.random_play.__main__ import play


def test_random_keys_and_clicks_meet_no_fault():
    failure, _ = play(seed=0, steps=300)
    assert not failure, failure
