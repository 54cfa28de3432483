"""A researcher's own quiz and stories on a bundled domain, played from consent to verdict."""

import shutil
from pathlib import Path

import pytest

from crs.catalog.load import BUNDLED
from tests.catalog.test_check import edit_items
from tests.study.people import Venue

QUIZ = """\
statements:
  - {text: Memory keeps files when the power is off., answer: false}
  - {text: A brighter screen drains the battery sooner., answer: true}
  - {text: A solid-state drive has no moving parts., answer: true}
  - {text: A heavier laptop can hold a larger battery., answer: true}
"""
LONG = "You sketch for clients all day, and you carry everything yourself. " * 150
STORIES = f"""\
targets:
  - item: la-03
    short: You sketch for clients.
    long: {LONG}
"""


def own(name, text, domain="laptop"):
    Path("mine", domain).mkdir(parents=True, exist_ok=True)
    Path("mine", domain, name).write_text(text, encoding="utf-8")


@pytest.fixture
def materials():
    own("quiz.yaml", QUIZ)
    own("stories.yaml", STORIES)
    Path("study.toml").write_text('catalogs = "mine"\ndomains = ["laptop"]\n')


def test_check_and_doctor_warn_and_let_the_study_run(recquest, materials):
    check, doctor = recquest("catalog", "check", "mine"), recquest("doctor")
    assert check.code == 0
    assert "laptop: no problem(s), 5 warning(s); a simulated player won 8 of 8 stories" in check.out
    assert "mine/laptop/stories.yaml:3: warning: the short story has 4 words" in check.out
    assert "ok   catalogues and texts" in doctor.out and "note warnings: 5" in doctor.out
    assert "mine/laptop/quiz.yaml:1: 3 of 4 statements are true" in doctor.out


@pytest.mark.parametrize(
    ("length", "story", "statements"),
    [("short", "You sketch for clients.", 1), ("long", LONG.strip(), 5)],
    ids=["one statement", "a repeated statement"],
)
async def test_a_whole_game_is_played_and_reported(recquest, materials, tmp_path, length, story, statements):
    head, *lines = QUIZ.splitlines()
    own("quiz.yaml", "\n".join([head, *(lines * 2)[:statements]]))
    venue = Venue(tmp_path, catalogs="mine", story_length=length, attention_checks=2)
    person = await venue.person().begin()
    assert story in person.text
    await person.see_two()
    assert Path(person.screen.card.picture).is_file()
    await person.finish()
    await venue.service.close()
    assert "Thank you for taking part" in person.text
    assert venue.column("SELECT count(*) FROM quiz_answers WHERE NOT attention_check") == [statements]
    assert recquest("report", "report.html", "--json", "--db", venue.db).lines[-1]["games"] == 1


async def test_a_game_is_played_without_pictures_and_with_more_probes_than_statements(tmp_path):
    folder = Path(shutil.copytree(BUNDLED / "laptop", "mine/laptop", ignore=shutil.ignore_patterns("pictures")))
    edit_items(folder, lambda rows: [row.update(picture="") for row in rows])
    own("quiz.yaml", "\n".join(QUIZ.splitlines()[:3]))
    venue = Venue(tmp_path, catalogs="mine", probes=3, attention_checks=1)
    person = await (await venue.person().begin()).see_two()
    assert {screen.card.picture for screen in person.screens if screen.card} == {None}
    await person.finish()
    await venue.service.close()
    assert "Thank you for taking part" in person.text


def test_free_play_keeps_the_bundled_practice_targets(recquest, materials):
    run = recquest("play", "--practice", typed="1\n/give\n")
    assert "The best fit is" in run.out and "You sketch for clients" not in run.out


async def test_a_game_goes_on_after_the_folder_has_moved_and_the_stories_have_changed(materials, tmp_path):
    venue = Venue(tmp_path, catalogs="mine", story_length="short")
    person = await venue.person().begin()
    own("stories.yaml", STORIES.replace("You sketch for clients.", "Something else."))
    await venue.restart(catalogs=shutil.move("mine", "elsewhere"))
    await person.see_two()
    assert Path(person.screen.card.picture).is_file()
    await person.tap("Story")
    await venue.service.close()
    assert "You sketch for clients." in person.text


@pytest.mark.parametrize(
    ("domain", "stories", "cause"),
    [
        ("laptops", STORIES, "give the folder its name: bicycle"),
        ("laptop", STORIES.replace("la-03", "la-04"), "stories.yaml:2: targets.0.needs: Field required"),
        ("laptop", STORIES.replace("short:", "brief:"), "stories.yaml:2: targets.0.short"),
    ],
    ids=["misnamed folder", "new target without needs", "no short story"],
)
def test_a_mistake_gets_one_line_that_names_it(recquest, monkeypatch, domain, stories, cause):
    own("stories.yaml", stories, domain)
    monkeypatch.setenv("RECQUEST_CATALOGS", "mine")
    run = recquest("play")
    assert run.code == 1 and cause in run.err and "\n" not in run.err.strip()


@pytest.mark.parametrize("name", ["quiz.yml", "Quiz.yaml.txt"])
def test_a_misnamed_quiz_is_not_passed_over(recquest, materials, name):
    own(name, QUIZ, "bicycle")
    run = recquest("catalog", "check", "mine", "--no-simulate")
    assert run.code == 1 and f"{name}:1: rename it to quiz.yaml" in run.out


def test_a_catalogue_too_small_for_the_rules_is_refused(recquest, materials, monkeypatch):
    monkeypatch.setenv("RECQUEST_MIN_SHOWN", "51")
    assert "laptop has only 50 items" in recquest("play").err
