"""Neither pasting the story nor the wording of a hint gives the target away."""

from crs.recommender.turn import Recommender
from crs.settings import Settings
from tests.benchmarks.fairness import hints, shown_by_pasting, study_stories, wording_rates


async def test_pasting_a_sentence_at_a_time_seldom_shows_the_target(library):
    stories = study_stories(library)
    assert await shown_by_pasting(Recommender(Settings()), stories) <= len(stories) / 10


async def test_a_hint_is_worded_alike_on_the_target_and_on_other_cards(library):
    rates = wording_rates(await hints(Recommender(Settings()), study_stories(library), games=6))
    assert rates["any hint"] == [1, 1]
    assert all(abs(on_target - on_others) < 0.12 for on_target, on_others in rates.values()), rates
