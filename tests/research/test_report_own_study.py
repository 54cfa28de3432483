"""The report on a researcher's own study, against figures worked out from the tables and the views."""

import sqlite3
import statistics
from contextlib import closing
from pathlib import Path

import pandas as pd
import pytest
from scipy import stats

from tests.benchmarks.fill import fill
from tests.benchmarks.own_study import add_own_study
from tests.research.test_report import MARKUP, Page, report, sql  # noqa: F401

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning", "error::UserWarning")

PLUGINS = """
class Sure:
    def estimate(self, transcript):
        print("thinking")
        return "expert"

class Broken:
    def estimate(self, transcript):
        raise ValueError
"""
ARMS = """
[arms]
plain = { estimator = "reported:Sure" }
probed = { estimator = "reported:Broken" }
gone = { estimator = "no_such_module:Guess" }
"""
COUNTED = "participant_id NOT IN (SELECT participant_id FROM exclusions)"


def exported(query):
    with closing(sqlite3.connect("export.db")) as db:
        return pd.read_sql(query, db)


def check_questionnaires(own):
    scored = f"""SELECT participant_id, arm, question, responses.score FROM responses JOIN games USING (participant_id)
                 WHERE questionnaire = 'trust' AND NOT voided AND {COUNTED}"""
    scores = pd.DataFrame(sql(scored)).pivot(index=[1, 0], columns=2, values=3)
    means, scale = scores.mean(axis=1), own["questionnaire_trust"]["scale"]
    assert (scale["mean"]["n"], scale["mean"]["value"]) == (57, pytest.approx(means.mean()))
    assert scale["alpha"] == pytest.approx(1.5 * (1 - scores.var().sum() / statistics.variance(scores.sum(axis=1))))
    assert scale["items"]["trust_q3"]["value"] == pytest.approx(scores.q3.mean())
    interval = stats.ttest_ind(means["probed"], means["plain"], equal_var=False).confidence_interval()
    assert [scale["differences"]["probed"][end] for end in ("low", "high")] == pytest.approx(list(interval))

    about, answers = own["questionnaire_about"]["questions"], f"FROM responses WHERE {COUNTED} AND question = ?"
    assert about["about_chatbots"]["counts"] == dict(sql(f"SELECT answer, count(*) {answers} GROUP BY 1", "chatbots"))
    online = sql(f"SELECT sum(answer LIKE '%Online%') {answers}", "shops")
    assert [(about["about_shops"]["counts"]["Online"],)] == online
    assert about["about_age"]["mean"]["value"] == pytest.approx(sql(f"SELECT avg(number) {answers}", "age")[0][0])


def check_adaptation(own):
    games = exported("""SELECT label, max(style = 'guided') AS guided, max(style = 'technical') AS technical
                        FROM turn_summary WHERE counts_in_study AND arm = 'probed' GROUP BY game_id""")
    for level, some in games.groupby("label"):
        found = own["adaptation"][level]
        assert [found[way]["value"] for way in ("guided", "technical", "adapted")] == pytest.approx(
            [some.guided.mean(), some.technical.mean(), (some.guided | some.technical).mean()]
        )
    assert own["probes"]["everyone"]["answered"] == 3 * len(games)


def test_questionnaires_probes_exclusions_and_plugins(report, recquest):  # noqa: F811
    add_own_study(fill(Path("recquest.db"), 60, arms=("plain", "probed")), "probed")
    sql("INSERT INTO exclusions SELECT id, ?, 0 FROM participants WHERE rowid = 1", f"{MARKUP} zelda@example.org")
    sql("UPDATE games SET voided = 1 WHERE rowid = 2")
    sql("UPDATE responses SET answer = ?1, text = ?1 WHERE question = 'job'", MARKUP)
    sql("UPDATE games SET settings = json_set(settings, '$.policy', 'mine:Policy') WHERE arm = 'probed'")
    sql("UPDATE turns SET pasted = game_id IN (SELECT id FROM games WHERE rowid <= 5)")
    Path("reported.py").write_text(PLUGINS)
    Path("study.toml").write_text(ARMS)
    recquest("export", "export.db")

    figures = report()
    own, page = figures["cohorts"]["own"], Page()
    assert figures["games"] == 57 and own["funnel"]["people"]["Joined"] == 58
    assert own["exclusions"]["reasons"] == {"Left the quiz unread": 1, f"{MARKUP} [email]": 1}
    assert own["quality"]["pasted_story"] == 3
    assert not any(tag == "script" or "onerror" in attrs for tag, attrs in page.tags)
    assert page.text.count(MARKUP) > 58 and "zelda" not in page.text
    check_questionnaires(own)
    check_adaptation(own)
    assert [own["arms"][arm]["rules"][0]["policy"] for arm in ("plain", "probed")] == ["default", "mine:Policy"]
    assert [sum(column) for column in zip(*own["estimators"]["reported:Sure"]["confusion"], strict=True)] == [0, 0, 57]
    assert own["estimators"]["transcript+probes"]["games"] == own["probes"]["everyone"]["games"]
    assert "reported:Broken is missing or failed" in page.text and "no_such_module:Guess is missing" in page.text
    assert figures["provenance"]["runs"][0]["settings"]["seed"] == 7


def test_a_questionnaire_is_reported_before_anyone_has_finished_the_quiz(report):  # noqa: F811
    add_own_study(fill(Path("recquest.db"), 6, arms=("a", "b")), "b")
    sql("UPDATE participants SET quiz_score = NULL")
    sql("DELETE FROM games")
    sql("UPDATE responses SET answer = NULL, number = NULL, score = NULL WHERE question NOT IN ('age', 'q1')")
    own = report()["cohorts"]["own"]
    answered = {name: found["answered"] for name, found in own["questionnaire_about"]["questions"].items()}
    assert answered == {"about_age": 6, "about_shops": 0, "about_chatbots": 0, "about_job": 0}
    assert own["questionnaire_trust"]["scale"]["alpha"] is None


@pytest.mark.parametrize("origin", ["discord", "imported"])
def test_the_views_give_the_reports_figures(report, recquest, origin):  # noqa: F811
    fill(Path("recquest.db"), 24, origin=origin)
    changes = ["outcome = NULL", "outcome = 'technical'", "outcome = 'timeout'", "voided = 1", "target_verified = 0"]
    for row, change in enumerate(changes, 1):
        sql(f"UPDATE games SET {change} WHERE rowid = ?", row)
    sql("INSERT INTO exclusions SELECT participant_id, 'asked to be', 0 FROM games WHERE rowid = 6")
    Path("study.toml").write_text("novice_percentile = 40\nexpert_percentile = 60")
    recquest("export", "export.db")
    Path("study.toml").unlink()

    figures = report("--db", "export.db")
    found = figures["cohorts"][figures["cohort"]]
    games = exported("SELECT * FROM game_summary WHERE counts_in_study")
    turns = exported("SELECT * FROM turn_summary WHERE counts_in_study")
    assert (len(games), games.success.count()) == (figures["games"], 21 if origin == "imported" else 20)
    assert figures["success_as_recorded"] == pytest.approx(games.success.mean())
    assert figures["success_verified"] == pytest.approx(games.success[games.target_verified == 1].mean())
    for column in ("turn_count", "preference_count", "recommendation_count"):
        assert found["table_1"]["all"][column]["value"] == pytest.approx(games[column].mean())
    assert found["table_1"]["all"]["utterances"] == games.utterance_count.sum()
    assert found["exit"]["rating"]["value"] == pytest.approx(games.rating.mean())
    for labelling in ("label", "self_rating"):
        for level, success in games.groupby(labelling).success.mean().items():
            assert found["success_by_level"][labelling][level]["value"] == pytest.approx(success)
    assert found["intents"]["overall"] == pytest.approx(turns.intent.value_counts(normalize=True).to_dict())
    assert found["quality"]["pasted_story"] == games.pasted.sum()
    assert "at or below percentile 40" in Page().text


@pytest.mark.parametrize(("winners", "reversed_by"), [("novice", []), ("expert", ["self_rating"])])
def test_it_says_when_success_by_level_runs_against_the_papers(report, winners, reversed_by):  # noqa: F811
    fill(Path("recquest.db"), 12, origin="imported")
    sql("UPDATE participants SET quiz_score = 0")
    rating = "SELECT level FROM ratings WHERE participant_id = games.participant_id"
    sql(f"UPDATE games SET outcome = iif(({rating}) = ?, 'found', 'missed')", winners)
    assert report()["cohorts"]["imported"]["success_by_level"]["reverses_the_paper"] == reversed_by
    said = "By self-rating, these figures reverse the paper's. Here novices win 0.0% of their games and experts 100.0%"
    assert (said in Page().text) == bool(reversed_by)
