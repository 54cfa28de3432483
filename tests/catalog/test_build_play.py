"""A built catalogue plays at once."""

from tests.catalog.conftest import phone_rows, write_csv


def test_everyday_words_and_figures_are_understood(build, chat):
    build(write_csv(phone_rows(50)))
    turn = chat("cheap and light", "16GB RAM")
    assert [(p["attribute"], p["op"]) for p in turn["preferences"]] == [
        ("price", "<="),
        ("weight_g", "<="),
        ("ram", ">="),
    ]
    shown = chat("under 900, at least 0.5 TB of storage, must have NFC")["item"]["attributes"]
    assert (shown["price"] <= 900, shown["storage"] >= 500, shown["nfc"]) == (True, True, True)


def test_an_unknown_value_meets_no_must(build, chat):
    rows = phone_rows(20)
    for row in rows[3:]:
        row[2] = "$0"
    build(write_csv(rows))
    item = chat("under $5000, at least 4GB RAM, under 300 g")["item"]
    assert item["id"] in ("line-2", "line-3")


def test_every_story_is_won_by_the_simulated_player(build, recquest):
    build(write_csv(phone_rows(50)))
    result = recquest("catalog", "check", "phones")
    assert "a simulated player won 12 of 12 stories" in result.out
    assert result.code == 1


def test_titles_alone_give_something_to_ask_for(build, chat):
    things = ["steel kettle", "glass kettle", "steel toaster", "bamboo tray", "glass teapot"]
    rows = [[f"The {thing} that you will use at home for years", 10 + n] for n, thing in enumerate(things)]
    build(write_csv([["Title", "Price"], *rows]))
    assert chat("a glass kettle under 20")["item"]["id"] == "line-3"


def test_it_serves_practice_but_no_study(build, recquest, monkeypatch):
    build(write_csv(phone_rows(50)))
    monkeypatch.setenv("RECQUEST_CATALOGS", "phones")
    monkeypatch.setenv("RECQUEST_DOMAINS", "phones")
    assert "You are shopping for a new phone" in recquest("play", "--practice", typed="1\n").out
    refused = recquest("play")
    assert (refused.code, "recquest catalog check" in refused.err) == (1, True)
