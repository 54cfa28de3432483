"""What exports hide in typed text, and what they leave alone."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crs.settings import Settings
from crs.store.export.masking.details import Masker
from crs.store.export.masking.products import Products
from tests.benchmarks.fill import fill

HIDDEN = {
    "mention": ["<@123456789012345678>", "<@!42>", "<@&99>", "<#77>", "@some.one_1", "@2cool4school", "Zed#0420"],
    "email": [
        *("a.b+c@mail.example.co.uk", "o'neil@example.org", "JOSÉ@exämple.de", "zed@163.com", "zed@gmail"),
        *("zed @ example.com", "zed(at)example.com", "zed [at] example [dot] com", "zed at example dot com"),
    ],
    "id": ["123456789012345678", "5f8a9b0c1d2e3f4a5b6c7d8e", "5F8A9B0C1D2E3F4A5B6C7D8E", "a" * 24],
    "phone": [
        *("+44 20 7946 0958", "+44 (0)20 7946 0958", "+4791234567", "+1 (415) 555-0132", "0047 912 34 567"),
        *("(415) 555-0132", "415-555-0132", "415.555.2671", "415 555 2671", "4155552671", "1-800-555-1000"),
        *("07700 900123", "020 7946 0958", "06.12.34.56.78", "030/12345678", "91 23 45 67", "912 34 567"),
        *("98765 43210", "138 2613 8471", "612 345 678", "555-0132", "555-1234", "415\u00a0555\u00a02671"),
        *("４１５-５５５-２６７１", "555-123-4567", "415 - 555 - 2671", "+91-98765-43210"),
    ],
}
KEPT = [
    *("1920x1080", "1,200 - 1,500", "13 14 15", "13 14 15 16", "38 39 40 41", "256 512 1024", "500 800 1000"),
    *("1000-1500", "$899-1299", "899-1299", "1200 - 1500", "2560 1440", "3840 x 2160", "2019-2021", "2024-01-15"),
    *("01.02.2024", "24-70 70-200", "18-55mm f/3.5-5.6", "4K@60fps", "1080p @ 120Hz", "1080p@29.97fps", "@60Hz"),
    *("4K@60fps.Also", "i7-13700H", "RTX 4060 4070", "13.3 14 15.6", "1/8000", "ISO 100-25600", "ISO 100-102400"),
    *("16GB+512GB", "1 200 000", "24000000", "12.345678901", "700x28", "B08B643THT", "item #2", "765-1234 g"),
    *("1500.00-2000.00", "100-400 200-600", "60 120 144 165", "good at night", "0.5 0.75 1.0 1.25", "999 1299 1499"),
    *("10000-15000", "+1000-1500", "5 @ 300.00", "1920-1080", "1366 768", "16 512 1000"),
]


PRODUCTS = Products()


def masked(text):
    return Masker(Settings.model_fields["external_id_pattern"].default, [], PRODUCTS).text(text, "game")


@pytest.mark.parametrize(("kind", "secret"), [(kind, secret) for kind in HIDDEN for secret in HIDDEN[kind]])
def test_contact_details_are_hidden(kind, secret):
    assert masked(f"Try: {secret}, or {secret}. Under $900!") == f"Try: [{kind}], or [{kind}]. Under $900!"


@pytest.mark.parametrize("figures", KEPT)
def test_prices_and_specifications_stay(figures):
    assert masked(f"I want {figures}, please") == f"I want {figures}, please"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("I'm Maria Kowalczyk, 14 Elm Road Leeds LS6 2AB", "I'm [name], [address]"),
        ("hi im tunde adeyemi and i need a bike", "hi im [name] and i need a bike"),
        ("My name is Hope Park. Any tips?", "My name is [name]. Any tips?"),
        ("I'm Sam Brooks and I like Brooks", "I'm [name] and I like Brooks"),
        ("J. R. Whitfield told me to ask", "[name] told me to ask"),
        ("send it to Lindenweg 4, 79098 Freiburg please", "send it to [address] please"),
        ("my zip is 30307, under $900", "my zip is [postcode], under $900"),
        ("my discord is maria_k1987", "my discord is [handle]"),
        ("see linkedin.com/in/maria-kowalczyk-1987.", "see [link]."),
        ("maria.k at gmail.com", "[email]"),
        ("use 4111 1111 1111 1111 or DE89 3704 0044 0532 0130 00", "use [account] or [account]"),
        ("5f8a9b0c1d2e3f4a5b6c7d8 or 5f8a9b0c1d2e 3f4a5b6c7d8e", "[id] or [id]"),
    ],
)
def test_personal_details_are_hidden_and_the_words_around_them_stay(typed, shown):
    assert masked(typed) == shown


@pytest.mark.parametrize(
    "talk",
    [
        *("I'm a Garmin user", "Hoka Clifton or brooks ariel", "my wife's Dell", "like a Michael Kors watch"),
        *("Sony ZV-1 Mark II", "thanks, Ysolte Aluvia it is", "I'm Canadian and I'm lookng for one", "M2 8GB"),
        *("a 21 speed road bike", "a 512 GB hard drive", "via Bluetooth 5", "I saw it at amazon.com"),
        *("1080 1440 2160 4320", "can it handle cyberpunk2077", "https://example.org/shop/bikes", "I moved in 2019"),
    ],
)
def test_talk_about_products_stays(talk):
    assert masked(talk) == talk


def test_a_number_that_looks_like_figures_is_hidden_when_it_is_announced():
    assert masked("call me on 200 300 4000") == "call me on [phone]"


@given(st.text(), st.sampled_from([secret for secrets in HIDDEN.values() for secret in secrets]), st.text())
def test_no_surrounding_text_saves_a_secret(before, secret, after):
    assert secret not in masked(f"{before} and {secret} then {after}")


@given(st.lists(st.integers(1, 99_999), min_size=1, max_size=6), st.sampled_from([" - ", " ", "-", ", ", " to "]))
def test_lists_of_prices_stay(prices, between):
    text = between.join(f"${price:,}" for price in prices)
    assert masked(text) == text


@pytest.mark.parametrize(
    "unit", ["a", "a.", "1 ", "a@", "@1.", "a at b dot ", "1-", "a#", "+1", "a(at)b.", "Zed ", "a_"]
)
def test_very_long_runs_are_got_through(unit):
    assert masked(f"{unit * 30_000} zed@example.org 415-555-0132").endswith(" [phone]")


@pytest.fixture
def exported(recquest):
    """Export two games after some SQL, in which :mine and :other are their ids. Returns a query's first column."""
    with closing(sqlite3.connect(fill(Path("recquest.db"), 2))) as db:
        games = dict(zip(("mine", "other"), (row[0] for row in db.execute("SELECT id FROM games")), strict=True))

        def run(*statements):
            with db:
                for statement in statements:
                    db.execute(statement, games)
            assert recquest("export", "out.db").code == 0

            def column(query):
                with closing(sqlite3.connect("out.db")) as out:
                    return [row[0] for row in out.execute(query, games)]

            return column

        yield run


def test_parts_of_a_secret_are_hidden_where_they_are_quoted(exported):
    column = exported(
        "UPDATE messages SET text = 'a light one; light.quorvex@example.org or 415-555-2671' WHERE game_id = :mine",
        "UPDATE messages SET text = 'Light, Quorvex, under $4,155,552,671 or $900?' WHERE kind = 'reply'",
        "UPDATE preferences SET text = 'quorvex', number = 2671",
        """UPDATE estimates SET evidence = '["quorvex example", "light"]'""",
    )
    replies = "SELECT DISTINCT text FROM messages WHERE kind = 'reply' AND game_id = "
    assert column(f"{replies} :mine") == ["Light, [hidden], under $[hidden] or $900?"]
    assert column(f"{replies} :other") == ["Light, Quorvex, under $4,155,552,671 or $900?"]
    assert set(column("SELECT text || coalesce(number, '') FROM preferences WHERE game_id = :mine")) == {"[hidden]"}
    assert json.loads(column("SELECT evidence FROM estimates WHERE game_id = :mine")[0]) == [
        "[hidden] [hidden]",
        "light",
    ]


def test_a_name_and_an_address_are_hidden_in_every_column_that_quotes_them(exported):
    column = exported(
        "UPDATE games SET comment = 'I''m Zelda Vantongeren, 14 Quillon Road', reason = 'vantongeren' WHERE id = :mine",
        "UPDATE messages SET text = 'A road bike for Quillon Road, Vantongeren?' WHERE kind != 'typed'",
        "UPDATE messages SET text = 'vantongeren likes it' WHERE kind = 'typed'",
        "UPDATE preferences SET text = 'near quillon', value = 'vantongeren'",
        """UPDATE estimates SET evidence = '["quillon road"]'""",
    )
    for table, game in {"games": "id", "messages": "game_id", "preferences": "game_id", "estimates": "game_id"}.items():
        everything = " || ".join(f"quote({name})" for name in column(f"SELECT name FROM pragma_table_info('{table}')"))
        text = " ".join(column(f"SELECT {everything} FROM {table} WHERE {game} = :mine")).lower()
        assert "[hidden]" in text and "vantongeren" not in text and "quillon" not in text
    replies = column("SELECT DISTINCT text FROM messages WHERE kind = 'reply' AND game_id = :mine")
    assert replies == ["A road bike for [hidden] [hidden], [hidden]?"]


def test_a_product_of_the_studys_own_catalogue_stays_though_a_player_shares_its_name(exported):
    catalog = json.dumps({"items": [{"title": "Zelda Moreno Reserva", "attributes": {"maker": "Hugo Ferreira"}}]})
    column = exported(
        f"INSERT INTO catalogs VALUES ('wines', '{catalog}')",
        "UPDATE games SET comment = 'My name is Zelda. Zelda Moreno beats Hugo Ferreira, says Hugo Novak'",
    )
    assert set(column("SELECT comment FROM games")) == {
        "My name is [name]. Zelda Moreno beats Hugo Ferreira, says [name]"
    }


@pytest.mark.parametrize(
    ("pattern", "stored", "typed", "by_owner", "by_another"),
    [
        (r"s-\d{5}", "s-12345", "S-12345 or s-99999", "[id] or [id]", "[id] or [id]"),
        (r"\d{4}", "1200", "1200 or 1500", "[id] or 1500", "1200 or 1500"),
        (r".+", "ab12cd", "AB12CD at 1920x1080", "[id] at 1920x1080", "[id] at 1920x1080"),
    ],
)
def test_a_studys_own_kind_of_id_is_hidden(exported, monkeypatch, pattern, stored, typed, by_owner, by_another):
    monkeypatch.setenv("RECQUEST_EXTERNAL_ID_PATTERN", pattern)
    column = exported(
        f"UPDATE identities SET external_id = '{stored}' WHERE participant_id || '-1' = :mine",
        f"UPDATE games SET comment = '{typed}'",
    )
    assert column("SELECT comment FROM games ORDER BY id = :other") == [by_owner, by_another]
