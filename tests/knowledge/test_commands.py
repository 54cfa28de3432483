"""`recquest estimate`, `estimator fit` and `estimator evaluate`."""

import json
from pathlib import Path

import pytest

from tests.knowledge.conftest import PLAYERS, invent

FIRST_TEN = "SELECT participant_id FROM games WHERE source < '010'"


def test_estimate_prints_every_game_and_stores_every_turn(recquest, sql):
    sql("DELETE FROM turns WHERE game_id = (SELECT id FROM games WHERE source = '000.json')")
    run = recquest("estimate", "--json")
    assert [line["source"] for line in run.lines] == [f"{number:03}.json" for number in range(PLAYERS)]
    assert {line["level"] for line in run.lines} == {"novice", "intermediate", "expert"}
    assert f"{PLAYERS}/{PLAYERS}" in run.err
    assert sql("SELECT count(*) FROM estimates") == sql("SELECT count(*) FROM turns")
    assert recquest("estimate", "--json").lines == run.lines


def test_stored_estimates_stay_until_redo(recquest, sql):
    fresh = recquest("estimate", "--json").lines
    sql("UPDATE estimates SET score = 0")
    assert {line["score"] for line in recquest("estimate", "--json").lines} == {0}
    assert recquest("estimate", "--json", "--redo").lines == fresh


def test_the_quiz_and_later_turns_are_no_input(recquest, sql):
    recquest("estimate")
    before = sql("SELECT * FROM estimates WHERE turn < 4")
    sql("UPDATE participants SET quiz_score = -quiz_score")
    sql("UPDATE messages SET text = 'Thunderbolt' WHERE turn = 4")
    recquest("estimate", "--redo")
    assert sql("SELECT * FROM estimates WHERE turn < 4") == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["estimate", "--method", "magic"], "transcript+rating"),
        (["estimate", "--method", "model:nowhere"], "estimator train"),
        (["estimate", "--method", "holistic-zero-shot"], "OPENAI_API_KEY"),
        (["estimate", "--db", "absent.db"], "no database"),
        (["estimator", "fit", "--out", "recquest.db"], "holds no weights"),
    ],
)
def test_mistakes_are_explained_and_lose_nothing(recquest, sql, arguments, cause):
    run = recquest(*arguments)
    assert run.code == 1 and cause in run.err
    assert sql("SELECT count(*) FROM games") == [(PLAYERS,)]


def test_fitted_weights_hold_no_words_and_can_be_put_to_use(recquest, sql):
    sql("UPDATE participants SET quiz_score = -quiz_score")
    bundled = [line["score"] for line in recquest("estimate", "--json").lines]
    advice = recquest("estimator", "fit").out
    assert "thunderbolt" not in Path("estimator.json").read_text().lower()
    Path("study.toml").write_text(advice[advice.index("estimator_weights") : advice.index(" in study.toml")])
    fitted = [line["score"] for line in recquest("estimate", "--json", "--redo").lines]
    assert fitted[bundled.index(max(bundled))] < 0.5 < fitted[bundled.index(min(bundled))]
    assert "weren't fitted on" in recquest("estimator", "evaluate", "--split", "none").err
    Path("estimator.json").write_text('{"features": []}')
    assert "estimator.json is not a weights file" in recquest("estimate").err


@pytest.mark.parametrize(
    ("change", "with_permission"),
    [
        ("participants SET origin = 'discord' WHERE id", PLAYERS),
        ("participants SET origin = 'simulated' WHERE id", PLAYERS - 10),
        ("participants SET quiz_score = NULL WHERE id", PLAYERS - 10),
        ("games SET mode = 'practice' WHERE participant_id", PLAYERS - 10),
        ("games SET voided = 1 WHERE participant_id", PLAYERS - 10),
    ],
)
def test_games_that_are_not_to_be_learned_from_are_left_out(recquest, sql, change, with_permission):
    sql(f"UPDATE {change} IN ({FIRST_TEN})")
    assert recquest("estimator", "fit", "--json").lines[0]["games"] == PLAYERS - 10
    assert recquest("estimator", "fit", "--json", "--discord-permission").lines[0]["games"] == with_permission


def test_excluded_people_are_left_out(recquest, sql):
    sql(f"INSERT INTO exclusions SELECT participant_id, 'a script', 0 FROM ({FIRST_TEN})")
    assert recquest("estimator", "fit", "--json").lines[0]["games"] == PLAYERS - 10


def test_an_export_serves_as_the_database_and_is_never_changed(recquest, sql):
    recquest("export", "data.db")
    exported = Path("data.db").read_bytes()
    for command in (["estimate", "--redo"], ["estimator", "fit"], ["estimator", "evaluate", "--probes", 2]):
        run = recquest(*command, "--json", "--db", "data.db")
        assert run.code == 0 and run.lines == recquest(*command, "--json").lines
    assert Path("data.db").read_bytes() == exported and not list(Path().glob("data.db?*"))


def test_discord_games_are_scored_without_being_trained_on(recquest, sql):
    sql("UPDATE participants SET origin = 'discord'")
    for command in (["fit"], ["evaluate"], ["train", "any", "--out", "model"]):
        run = recquest("estimator", *command)
        assert run.code == 1 and "Too few games" in run.err and f"{PLAYERS} played on Discord" in run.err
    [results] = recquest("estimator", "evaluate", "--split", "none", "--json").lines
    assert results["transcript"]["games"] == PLAYERS


@pytest.mark.parametrize("split", ["folds", "domains"])
def test_evaluation_finds_a_real_signal(recquest, sql, split):
    [results] = recquest("estimator", "evaluate", "--split", split, "--json").lines
    assert list(results) == ["transcript", "transcript+rating", "chance", "majority"]
    ours = results["transcript"]
    assert results["chance"]["macro_f1_interval"][1] < ours["macro_f1_interval"][0] < ours["macro_f1"]
    assert sum(row[at] for at, row in enumerate(ours["confusion"])) == pytest.approx(
        PLAYERS * ours["accuracy"], abs=0.2
    )
    assert [at["turn"] for at in ours["by_turn"]] == [1, 2, 3, 4]
    assert ours["calibration_error"] < 0.1
    commonest = max(map(sum, ours["confusion"])) / PLAYERS
    assert results["majority"]["macro_f1"] == pytest.approx(2 * commonest / (1 + commonest) / 3, abs=0.002)


def test_evaluation_finds_nothing_in_noise(recquest, tmp_path):
    db = invent(tmp_path, informative=False)
    [results] = recquest("estimator", "evaluate", "--db", db, "--json").lines
    for method in ("transcript", "transcript+rating"):
        assert results[method]["macro_f1"] < results["chance"]["macro_f1_interval"][1]


def test_evaluation_in_words(recquest, sql):
    out = recquest("estimator", "evaluate", "--repeats", 1).out
    assert "Macro-F1 (95%)" in out and "majority: quiz \\ estimate" in out and "transcript: after message" in out
    sql("DELETE FROM games WHERE domain = 'laptop'")
    assert "two domains" in recquest("estimator", "evaluate", "--split", "domains").err


def test_the_bundled_weights_come_from_the_release(recquest, shared_data):
    recquest("import-recquest", shared_data / "recquest-release")
    bundled = json.loads((Path(__file__).parents[2] / "crs/knowledge/weights.json").read_text())
    assert set(bundled["fitted_on"]) <= {line["game"] for line in recquest("estimate", "--json").lines}
    [results] = recquest("estimator", "evaluate", "--json").lines
    assert results["transcript"]["rank_correlation"] > 0.15
    assert results["transcript+rating"]["macro_f1"] > 0.43
    assert results["transcript"]["calibration_error"] < 0.05
