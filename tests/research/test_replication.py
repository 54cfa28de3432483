"""`recquest init --paper`: from a copy of the authors' release to a study that can be played."""

import errno
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from crs.catalog.columns import Columns
from crs.catalog.load import Library
from crs.research.replication.readings import digest, load_readings
from crs.settings import load_settings
from tests.research.invented_release import KEYS, OTHER_STORY, STORY, write_quiz, write_tasks
from tests.standins.model_answers import answer, kind_of
from tests.standins.model_server import ModelServer
from tests.study.people import NEEDS

ALIAS, COUNTERPART = "B08B643THT", "la-03"
STORIES = {(ALIAS, "short"): OTHER_STORY, (ALIAS, "long"): STORY}
TO_STORY = ["1", "1", "expert", "1", *["2"] * len(KEYS), "1"]
GAME = [*TO_STORY, NEEDS, "/another", "/1", "yes", "the price", "", "9", "4", "\n"]


@pytest.fixture
def release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("repository") / "data"
    write_tasks(folder, "laptop", STORIES | {("T9", "short"): STORY})
    write_quiz(folder, "laptop")
    return folder


def files_here():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*") if path.name != "typed.txt"}


def stored(sql):
    with closing(sqlite3.connect("recquest.db")) as db:
        return db.execute(sql).fetchall()


def notes():
    return " ".join(Path("REPLICATION.md").read_text(encoding="utf-8").split())


def test_the_folder_can_be_moved_checked_and_played(recquest, release, monkeypatch, tmp_path):
    (first := tmp_path / "first").mkdir()
    monkeypatch.chdir(first)
    assert recquest("init", "--paper", release.parent).code == 0
    shutil.rmtree(release)
    monkeypatch.chdir(first.rename(tmp_path / "moved"))
    assert recquest("catalog", "check", "materials").code == 0
    assert "Thank you for taking part" in recquest("play", typed="\n".join(GAME)).out
    ((story, target, rules),) = stored("SELECT story, target_id, settings FROM games")
    assert story in STORIES.values() and target == COUNTERPART
    assert json.loads(rules).items() >= {"over_cap": "ask", "model_picks": True, "engine": "local"}.items()
    quiz = dict(stored("SELECT statement, truth FROM quiz_answers"))
    assert (len(quiz), quiz["Warm up claim 0."], quiz["Warm up claim 1."]) == (len(KEYS), 1, 0)


def test_the_model_picks_only_once_the_researcher_has_chosen_the_engine(recquest, release, monkeypatch):
    with ModelServer(answer) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setenv("OPENAI_API_KEY", "stand-in")
        assert 'model_picks needs engine = "openai"' in recquest("init", "--paper", release).out
        assert "model_picks does nothing" in recquest("doctor").out
        assert "Thank you for taking part" in recquest("play", typed="\n".join(GAME)).out
        assert server.requests == []
        config = Path("study.toml")
        config.write_text(config.read_text().replace('# engine = "openai"', 'engine = "openai"'))
        assert "model_picks does nothing" not in recquest("doctor").out
        recquest("play", "--player", "sam", typed="\n".join([*TO_STORY, NEEDS, "under $1400", "another"]))
    assert "pick" in map(kind_of, server.requests)
    assert {request["model"] for request in server.requests} == {"gpt-4.1-mini-2025-04-14"}


def test_what_differs_is_printed_and_kept(recquest, release):
    printed = " ".join(recquest("init", "--paper", release).out.split())
    for difference in (
        "The items are invented",
        f"Not checked: the stories for {COUNTERPART}",
        "no counterpart in our catalogues: T9 (laptop)",
        "B094BXZKXZ (laptop)",
        "4 of the 6 quiz statements are true",
    ):
        assert difference in printed and difference in notes()
    assert load_settings().domains == ["laptop"]


def test_a_story_that_fits_other_items_is_named(recquest, release, monkeypatch, tmp_path, library):
    (ours,) = [target for target in library["laptop"].targets("study") if target.item == COUNTERPART]
    reading = {
        "digests": {length: digest(story) for (_, length), story in STORIES.items()},
        "both": [["kind == convertible"]],
        "long": [list(map(str, need.wants)) for need in ours.needs],
    }
    (file := tmp_path / "readings.yaml").write_text(json.dumps({ALIAS: reading}))
    monkeypatch.setattr("crs.research.replication.readings.READINGS", file)
    recquest("init", "--paper", release)
    rival = next(i.id for i in library["laptop"].items if i.attributes["kind"] == "convertible" and i.id != COUNTERPART)
    assert "1 of 2 stories single out" in notes() and "the long story for" not in notes()
    assert f"the short story for Kelmoro Pivano ({COUNTERPART}) fits {rival}" in notes()
    check = recquest("catalog", "check", "materials")
    assert check.code == 0 and f"warning: the short story is also met in full by {rival}" in check.out


def test_every_counterpart_meets_the_needs_read_in_its_stories(library):
    readings = load_readings()
    for catalog in (library[name] for name in library.folders):
        for target in catalog.targets("study"):
            wants = [want for need in readings[target.aliases[0]].needs(catalog.spec, target) for want in need.wants]
            assert Columns(catalog).holds(target.item, wants), target.item


def rewrite(name, old, new):
    def spoil(release):
        file = release / name
        file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")

    return spoil


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (shutil.rmtree, "is not a folder"),
        (lambda release: shutil.rmtree(release / "tasks"), "no data/tasks"),
        (lambda release: shutil.rmtree(release / "questionnaires"), "laptop_questions.txt"),
        (rewrite("tasks/laptop.json", "]", ""), "laptop.json: Invalid JSON"),
        (rewrite("tasks/laptop.json", ALIAS, "T8"), "none of its targets has a counterpart"),
        (rewrite("tasks/laptop.json", OTHER_STORY, " "), f"{ALIAS} has no short stories"),
        (rewrite("tasks/laptop.json", "T9", ALIAS), f"{ALIAS} has 2 short stories"),
        (rewrite("questionnaires/laptop_questions.txt", "claim 1", "word " * 70), "laptop_questions.txt: statements.1"),
        (rewrite("questionnaires/answers/laptop_answers.txt", "No —", "Maybe —"), "neither a Yes or No line"),
        (lambda _: Path("study.toml").write_text("seed = 1"), "study.toml already exists"),
        (lambda _: Path("materials").mkdir(), "materials already exists"),
        (lambda _: Path("REPLICATION.md").write_text("Mine."), "REPLICATION.md already exists"),
    ],
)
def test_a_fault_gets_one_line_and_nothing_is_written(recquest, release, spoil, cause):
    spoil(release)
    before = files_here()
    run = recquest("init", "--paper", release)
    assert run.code == 1 and cause in run.err and "\n" not in run.err.strip()
    assert files_here() == before


def test_a_full_disk_leaves_nothing_behind_and_own_files_as_they_were(recquest, release, monkeypatch):
    Path(".env").write_text("RECQUEST_SEED=1")
    before, write_text = files_here(), Path.write_text

    def full_at_last(path, text, **options):
        if path.name == "REPLICATION.md":
            raise OSError(errno.ENOSPC, "No space left on device")
        return write_text(path, text, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_text", full_at_last)
        assert "REPLICATION.md: No space left" in recquest("init", "--paper", release).err
    assert files_here() == before
    assert recquest("init", "--paper", release).code == 0
    assert Path(".env").read_text().startswith("RECQUEST_SEED=1\n")


def test_the_real_release(recquest, shared_data):
    release = shared_data / "recquest-release"
    assert recquest("init", "--paper", release).code == 0
    assert "22 of 30 stories single out" in notes() and "Not checked" not in notes() and "Left out" not in notes()
    assert recquest("catalog", "check", "--no-simulate").code == 0
    library = Library(Path("materials"))
    for name in load_settings().domains:
        for task in json.loads((release / f"tasks/{name}.json").read_bytes()):
            assert library[name].target(task["target"]["asin"]).story(task["task_version"]) == task["story"].strip()
    answers = [statement.answer for name in library.folders for statement in library[name].quiz.statements]
    assert (len(answers), answers.count(True)) == (150, 105)
