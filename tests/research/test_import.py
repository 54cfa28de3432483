"""`recquest import-recquest`."""

import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crs.research.release import import_release
from crs.settings import Settings
from tests.research.invented_release import (
    CONFIRMATION,
    STORY,
    ai,
    answers_scoring,
    dialogue,
    human,
    recommended,
    system,
    ticked,
    write_release,
)

GAME = [
    human("light, cheap, fast and quiet"),
    ai("Which matter most?"),
    human("light"),
    system("Updated preferences: Wants it light  \n\nTravels"),
    system("Updated preferences to 2 points."),
    *recommended("Brick (15 in)", "B1"),
    ticked("Brick (15 in)"),
    human("Let me think about it."),
    system("Answer\nThey hesitate."),
    ai("Take your time."),
    human("hello?"),
    human("is it heavy?"),
    system("Question_About_Recommendation\nThey ask."),
    ai("It is."),
    human("lighter, please"),
    system("Updated to 1 preferences: Wants it very light"),
    *recommended("Slate 14", "T1"),
    ticked("Slate 14"),
    human("Yes, I want this one."),
    ai(CONFIRMATION),
    human("It weighs least."),
]


def rows(sql, db="recquest.db"):
    with closing(sqlite3.connect(db)) as connection:
        return connection.execute(sql).fetchall()


@pytest.fixture
def load(recquest, tmp_path):
    return lambda **dialogues: recquest("import-recquest", write_release(tmp_path / "release", dialogues), "--json")


def test_a_dialogue_becomes_turns_a_choice_and_a_quiz(load):
    assert load(one=dialogue(GAME)).lines == [{"imported": 1, "already_there": 0, "unverified_targets": 0}]
    assert rows("SELECT intent, item_id, item_title, preferences_held FROM turns ORDER BY turn") == [
        ("prioritise", None, None, 0),
        ("recommend", "B1", "Brick (15 in)", 2),
        (None, None, None, 2),
        ("answer", None, None, 2),
        ("recommend", "T1", "Slate 14", 1),
    ]
    assert rows("SELECT kind, text FROM messages WHERE role = 'participant' AND turn IS NULL") == [
        ("tap", "Let me think about it."),
        ("tap", "Yes, I want this one."),
        ("reason", "It weighs least."),
    ]
    assert rows("SELECT text FROM messages WHERE turn = 2") == [("light",), ("Try the Brick (15 in).",)]
    assert rows("SELECT text FROM preferences WHERE turn = 2") == [("Wants it light",), ("Travels",)]
    assert rows("SELECT source, story, choice_id, choice_confirmed, outcome, reason, rating, comment FROM games") == [
        ("one.json", STORY, "T1", 1, "found", "It weighs least.", 4, "Fine.")
    ]
    assert rows("SELECT origin, stage, self_rating, quiz_score FROM participants") == [
        ("imported", "done", "novice", 3)
    ]
    assert rows("SELECT truth, answer, points FROM quiz_answers LIMIT 3") == [(1, 2, 2), (0, -1, 1), (1, 0, 0)]
    assert rows("SELECT domain FROM ratings ORDER BY 1") == [("digital_camera",), ("laptop",)]


def test_the_last_tick_is_the_choice_even_when_another_was_confirmed(load):
    load(one=dialogue([*GAME, ticked("Brick (15 in)")]))
    assert rows("SELECT choice_id, choice_confirmed, outcome FROM games") == [("B1", 0, "missed")]


def test_a_target_with_no_title_is_unverified_and_only_pasting_reveals_its_story(load):
    target = {"id": "T1", "title": None}
    load(a=dialogue(GAME, target=target), b=dialogue([human(STORY)], target=target))
    assert rows("SELECT target_verified, outcome, story FROM games ORDER BY source") == [
        (0, "found", None),
        (0, None, STORY),
    ]
    assert rows("SELECT sum(pasted) FROM turns") == [(1,)]


def test_an_abandoned_dialogue_is_kept_with_what_it_has(load):
    left = dialogue([], completed=False, post_task_answers={}, pre_task_answers={"q_Warm_up_0": "Probably True"})
    del left["target"], left["task_version"], left["recommendations"]
    assert load(one=left).code == 0
    assert rows("SELECT stage, quiz_score FROM participants") == [("playing", None)]
    assert rows("SELECT target_id, target_verified, story_length, outcome, rating FROM games") == [
        (None, 0, None, None, None)
    ]


def test_importing_again_adds_only_new_files(load):
    load(one=dialogue(GAME))
    before = rows("SELECT count(*) FROM messages")
    assert load(two=dialogue([])).lines == [{"imported": 1, "already_there": 1, "unverified_targets": 0}]
    assert rows("SELECT count(*) FROM messages") == before


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("dialogues/two.json", json.dumps(dialogue(GAME))[:200].encode(), "Invalid JSON"),
        ("dialogues/two.json", json.dumps(dialogue(GAME)).encode("utf-16"), "UTF-8"),
        ("dialogues/two.json", b"[]", "object"),
        ("dialogues/two.json", json.dumps(dialogue([{"role": "human"}])).encode(), "messages.0.content"),
        ("dialogues/two.json", json.dumps(dialogue([], domain="kettle")).encode(), "kettle"),
        ("dialogues/two.json", json.dumps(dialogue([], pre_task_answers={"q_X_0": "Probably True"})).encode(), "q_X_0"),
        ("dialogues/two.json", json.dumps(dialogue([], pre_task_answers={"q_Warm_up_0": "Hm"})).encode(), "one of"),
        ("tasks/laptop.json", b"[{}]", "domain"),
        ("questionnaires/answers/laptop_answers.txt", b"Warm up\nYes", "2 lines"),
        ("questionnaires/answers/laptop_answers.txt", b"Warm up\n" + b"Perhaps\n" * 7, "Perhaps"),
    ],
)
def test_a_malformed_file_is_named_and_nothing_is_imported(recquest, tmp_path, file, content, cause):
    release = write_release(tmp_path / "release", {"one": dialogue(GAME)})
    (release / file).write_bytes(content)
    run = recquest("import-recquest", release)
    assert run.code == 1
    assert Path(file).name in run.err and cause in run.err and len(run.err.splitlines()) == 1
    assert not Path("recquest.db").exists()


def test_the_wrong_folder_is_explained(recquest, tmp_path):
    assert "no folder dialogues" in recquest("import-recquest", tmp_path).err


def test_files_saved_on_windows_or_copied_by_a_mac_read_the_same(recquest, tmp_path):
    release = write_release(tmp_path / "release", {"one": dialogue(GAME, pre_task_answers=answers_scoring(-7))})
    recquest("import-recquest", release, "--db", "clean.db")
    for file in list(release.rglob("*.*")):
        file.write_text(file.read_text("utf-8").replace("\n", " \r\n"), encoding="utf-8-sig", newline="")
    one = release / "dialogues/one.json"
    one.write_bytes(one.read_bytes().replace(b"don't know", "don’t\xa0know".encode()))
    (release / "dialogues/._one.json").write_bytes(b"\0\5\26\7")
    assert recquest("import-recquest", release).code == 0
    assert rows("SELECT quiz_score FROM participants") == [(-7,)]
    for table in ("games", "messages", "quiz_answers"):
        assert rows(f"SELECT * FROM {table}") == rows(f"SELECT * FROM {table}", "clean.db")


@settings(max_examples=25)
@given(st.lists(st.sampled_from(GAME) | st.builds(human, st.text()) | st.builds(system, st.text()), max_size=30))
def test_any_order_of_messages_keeps_every_word_and_one_turn_for_each_typed_message(messages):
    with tempfile.TemporaryDirectory() as name:
        db = Path(name, "any.db")
        import_release(write_release(Path(name), {"one": dialogue(messages)}), Settings(db=db))
        said = [(message["content"],) for message in messages if message["role"] != "system"]
        assert rows("SELECT text FROM messages ORDER BY id", db) == said
        assert rows("SELECT turn FROM messages WHERE kind = 'typed'", db) == rows("SELECT turn FROM turns", db)


def test_the_real_release_gives_the_papers_success_rate(recquest, shared_data):
    release = shared_data / "recquest-release"
    run = recquest("import-recquest", release, "--json")
    assert run.lines[0]["imported"] == len(list((release / "dialogues").glob("*.json")))
    assert rows("SELECT total(outcome = 'found') / count(*) FROM games")[0][0] == pytest.approx(0.393, abs=0.01)
    assert rows("SELECT count(*) FROM games WHERE choice_title NOT NULL AND choice_id IS NULL") == [(0,)]
