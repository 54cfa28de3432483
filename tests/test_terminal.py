import sqlite3

import pytest

from bot.locks import one_terminal
from tests.study.people import NEEDS

TO_STORY = ["1", "1", "expert", "1", *["2"] * 30, "1"]


@pytest.fixture(autouse=True)
def one_domain(isolated, monkeypatch):
    monkeypatch.setenv("RECQUEST_DOMAINS", "laptop")


def test_the_whole_study_across_two_sittings(recquest):
    first = recquest("play", typed="\n".join(["nonsense", *TO_STORY, f"[bold]{NEEDS}", "/another"]))
    assert first.code == 0
    for seen in (
        "Type one of the numbers",
        "Statement 30 of 30",
        "Your story",
        "[bold]a touchscreen",
        "2. ",
        "Stopped",
    ):
        assert seen in first.out
    second = recquest("play", typed="\n".join(["/1", "yes", "the price", "", "9", "4", "\n"]))
    assert "Not quite" in second.out
    games = sqlite3.connect("recquest.db").execute("SELECT outcome, reason, rating FROM games")
    assert games.fetchall() == [("missed", "the price", 4)]
    assert "plays it once" in recquest("play").out
    assert "Before you take part" in recquest("play", "--player", "sam").out


def test_practice_needs_no_quiz_and_reveals_the_target(recquest):
    run = recquest("play", "--practice", typed="1\n/give\n")
    assert "Your story" in run.out and "The best fit is" in run.out and "Statement" not in run.out


def test_a_second_terminal_for_the_same_player_is_turned_away(recquest, tmp_path):
    db = tmp_path / "study.db"
    with one_terminal(db, "sam"):
        same, other = (recquest("play", "--db", db, "--player", name, typed="") for name in ("sam", "alex"))
    assert same.code == 1 and "another terminal" in same.err and other.code == 0
