"""Quiz labels."""

from collections import Counter
from contextlib import closing
from pathlib import Path

from crs.knowledge.labels import standings
from crs.settings import Settings
from crs.store.database import open_database


def labels(*groups, **settings):
    """Each group is an origin, a domain and scores. Gives each group's levels."""
    with closing(open_database(Path("labels.db"))) as db:
        for g, (origin, domain, scores) in enumerate(groups):
            people = [{"id": f"{g}/{n}", "quiz_score": score} for n, score in enumerate(scores)]
            db["participants"].insert_all(p | {"origin": origin, "domain": domain, "stage": "done"} for p in people)
        found = standings(db, Settings(**settings))
    return [[found[key].level for key in found if key.startswith(f"{g}/")] for g in range(len(groups))]


def test_scores_on_a_cut_belong_to_the_outer_level():
    [levels] = labels(("discord", "a", [0, 1, 1, 1, 4, 5, 6, 7, 9, 9, 10, None]))
    assert Counter(levels) == {"novice": 4, "intermediate": 4, "expert": 3}


def test_the_percentiles_are_settings():
    [levels] = labels(("discord", "a", range(11)), novice_percentile=0, expert_percentile=50)
    assert Counter(levels) == {"novice": 1, "intermediate": 4, "expert": 6}


def test_people_who_all_tie_are_intermediate():
    assert labels(("discord", "a", [3, 3]), ("discord", "b", [9])) == [["intermediate"] * 2, ["intermediate"]]


def test_domains_and_cohorts_are_ranked_apart_but_our_front_ends_together():
    apart = [("imported", "a", [10, 11]), ("simulated", "a", [20, 21]), ("discord", "b", [30, 31])]
    found = labels(*apart, ("discord", "a", [0]), ("terminal", "a", [1]))
    assert found == [["novice", "expert"]] * 3 + [["novice"], ["expert"]]
