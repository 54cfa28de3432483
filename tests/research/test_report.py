"""`recquest report`: its figures against values worked out by other means, and its page."""

import re
import sqlite3
import statistics
from contextlib import closing
from html.parser import HTMLParser
from pathlib import Path

import pytest

from crs.store.database import open_database
from tests.benchmarks.fill import fill

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning", "error::UserWarning")

SECTIONS = [
    *("funnel", "table_1", "quiz", "self_rating", "success_by_level", "intents", "message_length", "words"),
    *("mentions", "estimators", "exit", "quality"),
]
MARKUP = '<script>alert(1)</script><img src="x" onerror=alert(1)> {{ 7*7 }} $\\frac$'


class Page(HTMLParser):
    def __init__(self, path="report.html"):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(Path(path).read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += f"{data} "

    @property
    def sections(self):
        return [attrs["id"] for tag, attrs in self.tags if tag == "section"]


def sql(statement, *values):
    with closing(sqlite3.connect("recquest.db")) as db, db:
        return db.execute(statement, values).fetchall()


@pytest.fixture
def report(recquest):
    def run(*options):
        done = recquest("report", "report.html", "--json", *options)
        assert done.code == 0, done.err
        assert "NaN" not in done.out
        assert not re.search(r"\b(nan|None|inf)\b", Page().text)
        return done.lines[0]

    return run


def test_a_study_gets_every_section_with_the_right_figures(report):
    fill(Path("recquest.db"), 120, arms=("guided", "neutral"))
    people = "(SELECT id FROM participants WHERE arm = 'guided' LIMIT {})"
    sql("UPDATE games SET outcome = 'missed'")
    sql(f"UPDATE games SET outcome = 'found' WHERE participant_id IN {people.format(30)}")
    sql(f"UPDATE quiz_answers SET answer = 2 WHERE participant_id IN {people.format(2)}")
    sql(f"UPDATE quiz_answers SET seconds = 0.5 WHERE participant_id IN {people.format(3)}")
    sql("UPDATE turns SET pasted = game_id = (SELECT min(id) FROM games)")
    best = """SELECT id || '-1' FROM participants AS one
        WHERE (SELECT count(*) FROM participants WHERE domain = one.domain AND quiz_score > one.quiz_score) < 4"""
    sql("UPDATE messages SET text = 'something nice for my holidays' WHERE kind = 'typed'")
    sql(f"UPDATE messages SET text = 'the weight, the price and zirconia' WHERE kind = 'typed' AND game_id IN ({best})")

    figures = report()
    own, page = figures["cohorts"]["own"], Page()
    assert (figures["games"], figures["success_as_recorded"]) == (120, 0.25)
    assert set(page.sections) == {f"own-{name}" for name in [*SECTIONS, "arms"]}
    assert all(attrs["src"].startswith("data:") for tag, attrs in page.tags if "src" in attrs)
    assert own["table_1"]["all"]["turn_count"]["value"] == pytest.approx(sql("SELECT count(*) FROM turns")[0][0] / 120)

    guided, neutral = own["arms"]["guided"]["success"], own["arms"]["neutral"]["success_difference"]
    assert [guided[name] for name in ("value", "low", "high")] == pytest.approx([0.5, 0.3774, 0.6226], abs=1e-4)
    assert [neutral[name] for name in ("value", "low", "high")] == pytest.approx([-0.5, -0.6226, -0.3634], abs=1e-4)

    answers = "FROM quiz_answers JOIN participants ON id = participant_id WHERE domain = 'laptop'"
    variances = [
        v for (v,) in sql(f"SELECT avg(points * points) - avg(points) * avg(points) {answers} GROUP BY statement")
    ]
    scores = [score for (score,) in sql(f"SELECT sum(points) {answers} GROUP BY id")]
    assert own["quiz"]["laptop"]["alpha"] == pytest.approx(
        30 / 29 * (1 - sum(variances) / statistics.pvariance(scores))
    )
    assert own["self_rating"]["rank_correlation"]["low"] > 0

    assert "zirconia" in own["words"]["laptop"]["expert"] and "holidays" in own["words"]["laptop"]["novice"]
    novices, typed = own["mentions"]["novice"], own["message_length"]["novice"]
    assert (novices["attributes"]["value"], novices["usage"]["value"]) == (0, typed["messages"]["value"])
    assert typed["words"]["value"] == 5
    assert own["mentions"]["expert"]["attributes"]["value"] > own["mentions"]["expert"]["usage"]["value"]
    assert list(own["estimators"]) == ["transcript", "transcript+rating", "chance", "majority"]
    assert sum(map(sum, own["estimators"]["transcript"]["confusion"])) == 120
    assert [own["quality"][flag] for flag in ("pasted_story", "straight_lined_quiz", "rushed_quiz")] == [1, 2, 3]


def test_three_games_say_that_they_are_too_few_and_players_text_stays_text(report):
    fill(Path("recquest.db"), 3, arms=(MARKUP, "other"))
    sql("UPDATE games SET comment = ?", f"{MARKUP} zelda@example.org")
    sql("UPDATE turns SET fallback = ?", MARKUP)
    assert report()["games"] == 3
    page = Page()
    assert set(page.sections) == {f"own-{name}" for name in [*SECTIONS, "arms"]}
    assert page.text.count("too small") >= 10
    assert f"{MARKUP} [email]" in page.text and "zelda" not in page.text
    assert not any(tag == "script" or "onerror" in attrs for tag, attrs in page.tags)
    assert Path("report.html").stat().st_mode & 0o777 == 0o600


def test_no_games(report):
    open_database(Path("recquest.db")).close()
    figures = report()
    assert (figures["games"], figures["success_as_recorded"]) == (0, None)
    assert "too small" in Page().text


@pytest.mark.parametrize("gone", ["turns", "games", "quiz_answers"])
def test_a_study_that_has_only_just_begun(report, gone):
    fill(Path("recquest.db"), 2, arms=("a",))
    sql("UPDATE games SET outcome = NULL, ended_at = NULL, rating = NULL, comment = NULL")
    sql("UPDATE participants SET stage = 'playing', quiz_score = iif(? = 'quiz_answers', NULL, quiz_score)", gone)
    sql("DELETE FROM estimates")
    sql(f"DELETE FROM {gone}")
    figures = report()
    assert figures["success_as_recorded"] is None
    funnel = figures["cohorts"]["own"]["funnel"]["people"]
    assert (funnel["Joined"], funnel["Began a game"], funnel["Finished"]) == (2, 0 if gone == "games" else 2, 0)


def test_only_settled_study_games_count_and_kinds_of_player_stay_apart(report, recquest):
    fill(Path("recquest.db"), 7)
    changes = ["outcome = 'found'", "outcome = 'timeout'", "outcome = NULL", "outcome = 'technical'", "voided = 1"]
    for row, change in enumerate([*changes, "mode = 'practice'", "outcome = 'missed', domain = 'retired'"], 1):
        sql(f"UPDATE games SET {change} WHERE rowid = ?", row)
    fill(Path("recquest.db"), 2, origin="simulated", seed=1)
    fill(Path("recquest.db"), 4, origin="imported", seed=2)
    sql("UPDATE games SET outcome = iif(rowid = 10, NULL, 'found'), target_verified = rowid < 12 WHERE rowid >= 10")
    recquest("export", "export.db")
    Path("recquest.db").unlink()

    figures = report("--db", "export.db")
    assert (figures["cohort"], figures["games"], figures["success_as_recorded"]) == ("own", 5, pytest.approx(1 / 3))
    imported = figures["cohorts"]["imported"]
    assert (imported["games"], imported["success_as_recorded"], imported["success_verified"]) == (4, 0.75, 0.5)
    assert figures["cohorts"]["simulated"]["games"] == 2
    page = Page()
    assert [name for name in page.sections if name.endswith("paper")] == ["imported-paper"]
    assert "1 free-play and 1 voided" in page.text and "no catalogue for them: retired" in page.text


def test_stored_estimates_of_other_methods_join_table_3(report):
    fill(Path("recquest.db"), 40, origin="imported")
    sql("UPDATE estimates SET method = 'holistic', level = iif(turn < 3, 'novice', 'expert')")
    confusion = report()["cohorts"]["imported"]["estimators"]["holistic"]["confusion"]
    assert [sum(column) for column in zip(*confusion, strict=True)] == [0, 0, 40]


def test_the_release_reproduces_the_papers_success_rate(report, recquest, shared_data):
    recquest("import-recquest", shared_data / "recquest-release")
    figures = report()
    assert figures["games"] == len(list((shared_data / "recquest-release/dialogues").glob("*.json")))
    assert figures["success_as_recorded"] == pytest.approx(0.393, abs=0.01)
    assert figures["success_verified"] < figures["success_as_recorded"]
    assert "Unverified targets" in Page().text
