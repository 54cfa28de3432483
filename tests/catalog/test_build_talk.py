"""What a catalogue that nobody has edited understands and says."""

import asyncio
import ssl
import subprocess
from itertools import product
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.catalog.conftest import phone_rows, write_csv

NAMES = [f"{brand} {model}" for brand, model in product(["Orvex", "Talmo", "Velda"], ["Arc", "Halo", "Vista", "Dune"])]


def table(**columns):
    rows = [
        [name, f"${100 + 10 * n}", *(cells[n % len(cells)] for cells in columns.values())]
        for n, name in enumerate(NAMES)
    ]
    return write_csv([["Name", "Price", *columns], *rows])


def wants(turn):
    return [(one["attribute"], one["op"], one["value"]) for one in turn["preferences"]]


def test_a_range_is_said_whole_and_all_of_it_must_meet_a_limit(build, chat):
    build(table(Weight=["30 - 55 g", "10 - 30 g", "55 - 80 g"], Colour=["Teal", "Sand"]))
    turn = chat("under 40 grams, teal, under $400")
    assert turn["item"]["attributes"]["weight"] == {"low": 10, "high": 30}
    assert "weighs 10 to 30 g" in turn["reply"]
    assert chat("under 25 grams, teal, under $400")["item"]["misses"] == ["weight"]


def test_a_game_serves_every_number_of_players_in_its_range(build, chat):
    build(table(min_players=[1, 2, 5], max_players=[3, 5, 8], min_age=[6, 12], year_published=[1999, 2020]))
    turn = chat("it must be for 4 players, under $400", "my kid is 8 years old")
    assert {("players", "==", 4), ("minimum_age", "<=", 8)} <= set(wants(turn))
    assert (turn["item"]["attributes"]["players"], turn["item"]["attributes"]["minimum_age"]) == (
        {"low": 2, "high": 5},
        6,
    )


def test_two_wishes_in_one_breath_are_both_read(build, chat):
    build(table(Size=[32, 43, 55], Resolution=["Full HD LED", "Ultra HD LED"]))
    assert wants(chat("a 55 inch 4K one")) == [("size", "==", 55), ("resolution", "==", "Ultra HD LED")]


def test_a_wish_that_the_file_cannot_check_is_owned_up_to(build, chat):
    build(table(Type=["Over the Ear", "In the Ear"]))
    turn = chat("wireless over-ear")
    assert ("type", "==", "Over the Ear") in wants(turn)
    assert "don't cover “wireless”" in turn["reply"]


def test_brands_come_from_the_titles_and_either_colour_will_do(build, chat):
    build(table(Colours=["Navy|Red", "Sand", "Green|Sand"]))
    turn = chat("a Talmo or a Velda, in navy or green, under $400")
    assert wants(turn)[:2] == [("brand", "in", ["Talmo", "Velda"]), ("colours", "in", ["Navy", "Green"])]
    assert (turn["item"]["misses"], turn["item"]["attributes"]["colours"] != ["Sand"]) == ([], True)


def test_words_that_open_some_titles_are_no_brands(build):
    titles = [f"{a} {b} Ring" for a, b in product(["Dainty", "Boho", "Plain"], repeat=2)]
    assert (
        "brand"
        not in build(write_csv([["Name", "Price"], *zip(titles, range(9, 18), strict=True)])).catalog.spec.attributes
    )


def test_no_reply_repeats_a_word_as_its_own_meaning_or_reads_out_a_path(build, chat):
    build(
        table(
            **{
                "Support": ["Support", "Neutral"],
                "Specs / Rocker": [3, 5],
                "Category": ["Shoes > Road", "Shoes > Trail"],
            }
        )
    )
    shown = "for road, under $400, rocker at least 2"
    assert "is listed as" in chat(shown, "what support does it have?")["reply"]
    assert "don't say what rocker means" in chat(shown, "what does rocker mean?")["reply"]
    specs = chat(shown, "show me the full specs")["reply"]
    assert ("• Rocker: " in specs, "• Category: Road" in specs) == (True, True)


def test_with_no_prices_a_budget_is_not_taken_for_something_else(build, chat):
    build(
        write_csv(
            [
                ["Name", "Category", "Year"],
                *([name, "Economic" if n % 2 else "War", 2000 + n] for n, name in enumerate(NAMES)),
            ]
        )
    )
    assert [one[0] for one in wants(chat("something cheaper, under $40"))] in ([None], [None, None])


def test_a_catalogue_without_pictures_plays(build, recquest, monkeypatch):
    rows = [
        [*row[:3], "https://shop.example/none.png" if at else "Image", *row[4:]]
        for at, row in enumerate(phone_rows(30))
    ]
    built = build(write_csv(rows))
    assert {item.picture for item in built.catalog.items} == {""}
    monkeypatch.setenv("RECQUEST_CATALOGS", "phones")
    monkeypatch.setenv("RECQUEST_DOMAINS", "phones")
    played = recquest("play", "--practice", typed="1\nunder $2000, 4GB RAM, under 300 g\n")
    assert any(title in played.out for title in built.titles)


def edit(name, old, new):
    file = Path("phones", name)
    file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def test_the_check_fails_template_stories_and_one_picture_for_all(build, recquest):
    build(write_csv(phone_rows(50)))
    edit("stories.yaml", "draft: true", "")
    edit("items.csv", ".jpg", "")
    assert "50 picture address(es) may be dead" in recquest("catalog", "check", "phones", "--no-simulate").out
    for number in reversed(range(50)):
        edit("items.csv", f"shop.example/{number}", "shop.example/x")
    out = recquest("catalog", "check", "phones", "--no-simulate").out
    assert (out.count("story lists its needs word for word"), out.count("most items have one picture")) == (6, 1)


@pytest.fixture
async def picture_server(monkeypatch):
    made = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=x"
    made += " -addext subjectAltName=IP:127.0.0.1"
    await asyncio.to_thread(subprocess.run, made.split(), check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("cert", "key")
    monkeypatch.setattr("aiohttp.connector._SSL_CONTEXT_VERIFIED", ssl.create_default_context(cafile="cert"))

    async def serve(request):
        return web.Response(body=b"", content_type={"a.png": "image/png", "b.png": "text/html"}[request.path[1:]])

    app = web.Application()
    app.add_routes([web.get("/a.png", serve), web.get("/b.png", serve)])
    await (server := TestServer(app)).start_server(ssl=context)
    yield server
    await server.close()


async def test_the_check_can_try_the_addresses(build, recquest, picture_server):
    rows = [[name, 5 + n, str(picture_server.make_url(f"/{name}.png"))] for n, name in enumerate("abc")]
    await asyncio.to_thread(build, write_csv([["Name", "Price", "Image"], *rows]))
    result = await asyncio.to_thread(recquest, "catalog", "check", "phones", "--no-simulate", "--fetch-pictures")
    assert [fault in result.out for fault in ("a.png", "b.png gives text/html", "c.png answers 404")] == [
        False,
        True,
        True,
    ]


def test_asking_for_another_sort_of_product_drops_the_old_one(build, chat):
    titles = {
        "Hoodies": ["Soft Zip Hoodie", "Plain Wool Hoodie"],
        "Extras": ["Ribbed Wool Beanie", "Wide Leather Belt"],
    }
    rows = [[title, 10 + len(title), category] for category, some in titles.items() for title in some]
    build(write_csv([["Name", "Price", "Category"], *rows]))
    turn = chat("a hoodie under 60", "I also need a beanie")
    assert ("category", "==", "Hoodies") not in wants(turn)
    assert ("keywords", "has", "beanie") in wants(turn)


def test_two_ranges_with_one_top_can_be_compared(build, chat):
    rows = [[name, f"${40 + n} - $70", 4 + n, "Teal"] for n, name in enumerate(NAMES)]
    build(write_csv([["Name", "Price", "RAM", "Colour"], *rows]))
    turn = chat("teal, under $400, at least 4 GB of RAM", "show me another", "which of the two is cheaper?")
    assert "to $70, so no single one wins on that" in turn["reply"]


def test_an_edition_counts_as_its_system_and_less_energy_is_more_efficient(build, chat):
    build(table(OS=["Windows", "Windows 11", "Linux"], Efficiency=["150 Wh/km", "190 Wh/km"]))
    assert wants(chat("Windows, and efficient")) == [("os", "in", ["Windows", "Windows 11"]), ("efficiency", "<=", 150)]
