"""`recquest replay`, on games played here and on the authors' release."""

import asyncio

import pytest

from crs.recommender.wording import limits
from crs.study.events import Event
from tests.study.people import NEEDS, Venue


def recorded(folder, *games, **settings):
    """A database in which each of `games` has been played by one person."""

    async def play():
        venue = Venue(folder, **settings)
        for number, game in enumerate(games):
            await game(await venue.person(str(number)).begin())
        await venue.service.close()
        return venue

    return asyncio.run(play())


def saying(*messages):
    async def game(person):
        for text in messages:
            await person.say(text)

    return game


def variants(recquest, venue, *options):
    run = recquest("replay", "--db", venue.db, "--json", *options)
    assert run.code == 0, run.err
    return run.lines[-1]["variants"]


def test_an_unchanged_system_repeats_its_games_and_stores_nothing(recquest, tmp_path):
    venue = recorded(tmp_path, lambda person: person.find_target())
    before = venue.db.read_bytes()
    results = variants(recquest, venue)
    assert list(results) == ["composite", "logical", "similarity"]
    figures = results["composite"]
    assert figures["target_shown"] == figures["by_domain"]["laptop"]["target_shown"] == 1
    found = venue.column("SELECT min(turn) FROM turns JOIN games ON id = game_id WHERE item_id = target_id")
    assert [figures["turns_to_target"]] == found
    assert figures["intents"] == dict(venue.rows("SELECT intent, count(*) FROM turns GROUP BY 1"))
    assert venue.db.read_bytes() == before


def test_an_export_replays_like_the_database_that_it_came_from(recquest, tmp_path):
    venue = recorded(tmp_path, lambda person: person.see_two())
    assert recquest("export", "export.db", "--db", venue.db).code == 0
    own, before = variants(recquest, venue)["composite"], (tmp_path / "export.db").read_bytes()
    venue.db = tmp_path / "export.db"
    assert variants(recquest, venue)["composite"]["intents"] == own["intents"] == {"recommend": 2}
    assert venue.db.read_bytes() == before


def test_taps_are_replayed(recquest, tmp_path):
    async def game(person):
        await person.say(f"{NEEDS}, a backlit keyboard and an HDMI port")
        await person.send(Event(person.screen.menu.action, person.screen.menu.arg, ("0", "1")))
        await person.tap("Another one")
        await person.tap("Compare")
        await person.tap("Preferences")
        await person.pick("price")

    venue = recorded(tmp_path, game)
    assert venue.column("SELECT count(*) FROM messages WHERE kind = 'tap' AND turn IS NOT NULL") == [5]
    figures = variants(recquest, venue, "--variant", "composite")["composite"]
    assert figures["intents"] == dict(venue.rows("SELECT intent, count(*) FROM turns GROUP BY 1"))
    assert figures["recommendations"] == 3


def test_a_variant_overrides_any_rule(recquest, tmp_path):
    venue = recorded(tmp_path, saying("16 GB of RAM", "a touchscreen"))
    (tmp_path / "study.toml").write_text("[arms.eager]\nmin_preferences = 2\n")
    names = ["composite", "min_preferences=1,style=technical", "eager"]
    results = variants(recquest, venue, *(part for name in names for part in ("--variant", name)))
    assert [results[name]["recommendations"] for name in names] == [0, 2, 1]
    results = variants(recquest, venue, "--set", "min_preferences=1")
    assert [figures["recommendations"] for figures in results.values()] == [2, 2, 2]


def test_broken_musts_are_counted_and_silence_about_them_is_caught(recquest, tmp_path, monkeypatch):
    venue = recorded(tmp_path, saying("It must have 64 GB of RAM, it must be under $300, and a touchscreen"))
    figures = variants(recquest, venue)["composite"]
    assert (figures["musts_broken"], figures["silently_broken"]) == (1, 0)
    monkeypatch.setattr(limits, "broken_musts", lambda *_: "")
    assert variants(recquest, venue)["composite"]["silently_broken"] == 1


def test_the_splits_share_out_the_games(recquest, tmp_path):
    venue = recorded(tmp_path, *[saying(NEEDS)] * 3)
    counts = [variants(recquest, venue, "--split", part)["logical"]["games"] for part in ("held-out", "tuning", "all")]
    assert counts == [1, 2, 3]
    table = recquest("replay", "--db", venue.db).out
    assert "Games replayed: 3." in table
    assert "Target shown" in table


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--variant", "fuzzy"], "'fuzzy' is not a query form"),
        (["--variant", "min_prefs=2"], "min_prefs: is not a known name"),
        (["--set", "min_preferences=0"], "min_preferences"),
        (["--domain", "toaster"], "no domain 'toaster'"),
        (["--domain", "bicycle"], "no game to replay"),
        (["--db", "absent.db"], "no database at absent.db"),
    ],
)
def test_a_mistake_gets_one_line(recquest, tmp_path, options, cause):
    run = recquest("replay", "--db", recorded(tmp_path).db, *options)
    assert run.code == 1
    assert cause in run.err
    assert len(run.err.splitlines()) == 1


def test_imported_targets_map_to_their_counterparts(recquest, shared_data):
    recquest("import-recquest", shared_data / "recquest-release")
    options = ["--domain", "bicycle", "--split", "held-out", "--variant", "composite", "--json"]
    result = recquest("replay", *options).lines[-1]
    assert result["skipped"]["target not verified"] > 0
    assert "target not in the catalogues" not in result["skipped"]
    assert result["variants"]["composite"]["target_shown"] > 0.3
    assert result["variants"]["composite"]["silently_broken"] == 0
