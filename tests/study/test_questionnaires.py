import json
import sqlite3

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crs.errors import UserError
from crs.questionnaire import Question
from crs.study.events import Action, Event
from crs.study.responses import typed

ABOUT = {
    "when": "before",
    "title": "About you",
    "intro": "Four short ones.",
    "items": [
        {"key": "age", "text": "How old are you?", "type": "number", "min": 18, "max": 120},
        {"key": "shops", "text": "Where do you shop?", "type": "multiple", "options": ["Online", "In town", "Abroad"]},
        {"key": "often", "text": "How often?", "type": "single", "options": ["Weekly", "Yearly"], "required": False},
        {"key": "job", "text": "What is your work?", "type": "text", "required": False},
    ],
}
TRUST = {"when": "after", "items": ["I trusted it.", {"text": "It misled me.", "reverse": True}]}
ANSWERS = "SELECT question, answer, number, score FROM responses ORDER BY id"


async def test_every_type_is_asked_in_its_place_and_stored(study):
    venue = study(questionnaires={"about": ABOUT, "trust": TRUST})
    person = await venue.person().enrol()
    assert "About you (1 of 4)" in person.text and "Four short ones" in person.text and person.labels == []
    await person.say("thirty-four")
    await person.pick("Abroad", "Online")
    await person.tap("Skip this question")
    await person.say("=baker")
    await (await person.take_quiz()).tap("Show my story")
    await (await person.see_two()).finish()
    assert "I trusted it." in person.text
    await person.tap("Strongly agree")
    await person.say("disagree")
    assert person.screen.title in ("Not quite", "You found it!")
    assert venue.rows(ANSWERS) == [
        ("age", None, 34, None),
        ("shops", '["Online", "Abroad"]', None, None),
        ("often", None, None, None),
        ("job", "=baker", None, None),
        ("q1", "Strongly agree", 5, 5),
        ("q2", "Disagree", 2, 4),
    ]
    assert venue.column("SELECT game_id NOT NULL FROM responses") == [0, 0, 0, 0, 1, 1]
    await person.command("mydata")
    assert len(json.loads(person.screen.file[1])["responses"]) == 6
    await person.command("withdraw")
    await person.tap("Erase my data")
    assert venue.rows(ANSWERS) == [] and b"=baker" not in venue.db.read_bytes()


async def test_a_wrong_answer_a_stale_tap_or_a_skipped_must_stores_nothing(study):
    venue = study(questionnaires={"about": ABOUT})
    person = await venue.person().enrol()
    for wrong in ("17", "20 or 30", "5k", "nan", "old"):
        await person.say(wrong)
        assert "a number from 18 to 120" in person.text and "(1 of 4)" in person.text
    await person.send(Event(Action.RESPOND, "before_quiz.0.0.skip"))
    await person.command("quiz")
    assert venue.rows(ANSWERS) == [] and "(1 of 4)" in person.text
    await person.say("40")
    await person.say("online, mostly")
    assert "pick your answer" in person.text
    await person.pick("Online")
    weekly = person.button("Weekly")
    await person.send(weekly)
    await person.send(weekly)
    assert venue.column(ANSWERS) == ["age", "shops", "often"] and "(4 of 4)" in person.text


async def test_an_answer_can_be_taken_back(study):
    venue = study(questionnaires={"trust": TRUST | {"when": "before"}})
    person = await venue.person().enrol()
    await person.tap("Strongly disagree")
    back = person.button("Previous question")
    await person.send(back)
    await person.send(back)
    await person.tap("Strongly agree")
    assert venue.rows(ANSWERS) == [("q1", "Strongly agree", 5, 5)]


async def test_a_restart_and_an_edited_study_change_nothing_for_someone_on_the_way(study):
    venue = study(arms={"a": {}}, questionnaires={"about": ABOUT, "trust": TRUST | {"arms": ["a"]}})
    person = await venue.person().enrol()
    await person.say("40")
    await venue.restart(arms={"b": {}}, questionnaires={})
    await person.command("status")
    assert "Where do you shop?" in person.text
    await person.pick("Online")
    for _ in range(2):
        await person.tap("Skip")
    await (await person.take_quiz()).tap("Show my story")
    await venue.wait(901)
    await person.look()
    await person.fill("Rate the conversation", rating="2")
    assert "I trusted it." in person.text


async def test_a_questionnaire_for_one_arm_is_not_put_to_the_other(study):
    venue = study(arms={"a": {}, "b": {}}, questionnaires={"about": ABOUT | {"arms": ["b"]}})
    for account in "1234":
        await venue.person(account).enrol()
    assert sorted(venue.rows("SELECT arm, stage FROM participants")) == [("a", "quiz")] * 2 + [("b", "before_quiz")] * 2


async def test_a_new_attempt_asks_the_closing_questions_afresh(study):
    venue = study(questionnaires={"trust": TRUST})
    person = await (await (await venue.person().begin()).see_two()).finish()
    await person.tap("Strongly agree")
    await venue.moderator.new_attempt(person.account)
    await person.look()
    await person.tap("Show my story")
    await (await person.see_two()).finish()
    assert "(1 of 2)" in person.text


async def test_the_consent_says_how_long_the_longest_arm_takes(study, tmp_path):
    venue = study()
    person = venue.person()
    await person.command("join")
    assert "about 25 minutes" in person.text
    await venue.restart(arms={"a": {}, "b": {"game_minutes": 30}})
    await person.command("join")
    assert "about 40 minutes" in person.text
    (own := tmp_path / "consent.txt").write_text("It takes an hour.")
    await venue.restart(consent_file=own)
    await person.command("join")
    assert "an hour" in person.text and "minutes" not in person.text


def test_a_study_file_gives_a_questionnaire_in_the_terminal(recquest, tmp_path):
    (tmp_path / "study.toml").write_text("""
        domains = ["laptop"]
        [questionnaires.first]
        when = "before"
        items = [
            { text = "How likely?", options = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10], required = false },
            { text = "Which?", type = "multiple", options = ["Red", "Green", "[bold]Blue"] },
            { text = "How many?", type = "number" },
            "I like shopping.",
        ]""")
    recquest("play", typed="1\n1\nexpert\n0\n1 3\n")
    run = recquest("play", typed="1,500\nagree\n")
    assert "the quiz" in run.out
    stored = sqlite3.connect("recquest.db").execute("SELECT answer, number FROM responses").fetchall()
    assert stored == [("0", 1), ('["Red", "[bold]Blue"]', None), (None, 1500), ("Agree", 4)]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ('items = ["a"]', "mine.when"),
        ('when = "after"\nitems = []', "mine.items"),
        ('when = "after"\narms = ["x"]\nitems = ["a"]', "no arm 'x'"),
        ('when = "after"\nitems = [{ text = "a", type = "single" }]', "from 2 to 25 options"),
        ('when = "after"\nitems = [{ text = "a", options = ["Yes", "yes"] }]', "twice"),
        ('when = "after"\nitems = [{ text = "a", type = "text", reverse = true }]', "only a scale"),
        ('when = "after"\nitems = [{ text = "a", min = 1, max = 7 }]', "under options"),
        ('when = "after"\nitems = ["a", { text = "b", key = "q1" }]', "key 'q1'"),
        ('when = "after"\nitems = [{ text = "a", optional = true }]', "optional"),
    ],
)
def test_a_mistake_in_a_questionnaire_is_named(recquest, tmp_path, lines, cause):
    (tmp_path / "study.toml").write_text(f"[questionnaires.mine]\n{lines}")
    run = recquest("play", typed="")
    assert run.code == 1 and cause in run.err and len(run.err.splitlines()) == 1


COUNT = Question(text="How many?", type="number", questionnaire="q", title="")


@given(st.integers(-(10**9), 10**9), st.sampled_from(["{}", "{:,}", " {} ", "{}.0"]))
def test_a_number_is_read_as_it_was_written(number, form):
    assert typed(COUNT, form.format(number)).number == number


@given(st.text(max_size=12) | st.text("0123456789.,- e", max_size=8))
def test_anything_else_is_a_finite_number_or_is_asked_again(text):
    try:
        assert abs(typed(COUNT, text).number) < 1e30
    except UserError as error:
        assert "type" in str(error)
