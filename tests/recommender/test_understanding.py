"""Each kind of hard message, through `recquest chat` on the local engine."""

import json

import pytest

from tests.benchmarks.hard_cases import OPENINGS


@pytest.fixture
def chat(recquest):
    """Two items are on screen before the messages, unless `fresh`."""

    def talk(domain, *texts, fresh=False):
        texts = texts if fresh else (OPENINGS[domain], "another one", *texts)
        lines = [json.dumps({"game": "g", "domain": domain, "seed": 1, "text": text}) for text in texts]
        return recquest("chat", typed="\n".join(lines)).lines

    return talk


def held(answer):
    return [(p["attribute"], p["op"], p["value"], p["strength"]) for p in answer["preferences"]]


def on(answer, key):
    return [entry[1:] for entry in held(answer) if entry[0] == key]


@pytest.mark.parametrize(
    ("domain", "text", "key", "expected"),
    [
        ("bicycle", "nothing with a motor", "electric", [("==", False, "must")]),
        ("bicycle", "ebikes are cheating, don't want one", "electric", [("==", False, "must")]),
        ("bicycle", "I don't suppose you have one that folds?", "folding", [("==", True, "must")]),
        ("bicycle", "max 1.5k", "price", [("<=", 1500, "must")]),
        ("bicycle", "no heavier than 30 pounds", "weight_g", [("<=", 13607.771, "must")]),
        ("bicycle", "strong disk breaks", "brakes", [("in", ["mechanical_disc", "hydraulic_disc"], "wish")]),
        ("laptop", "13 to 14 inch", "screen_in", [(">=", 13, "must"), ("<=", 14, "must")]),
        ("laptop", "ideally under 3 lb", "weight_g", [("<=", 1360.777, "wish")]),
        ("laptop", "I can't live without a touchscreen", "touchscreen", [("==", True, "must")]),
        ("laptop", "a tuchscreen", "touchscreen", [("==", True, "wish")]),
        ("running_shoes", "bloke here, 45", "gender", [("in", ["men", "unisex"], "must")]),
        ("running_shoes", "bloke here, 45", "price", []),
        ("running_shoes", "my wife says I should get fit", "gender", []),
        ("bicycle", "I'm 62 and weigh 90 kg", "weight_g", []),
        ("bicycle", "for light rain", "weight_g", []),
    ],
)
def test_what_is_said_outright(chat, domain, text, key, expected):
    assert on(chat(domain, text, fresh=True)[-1], key) == expected


@pytest.mark.parametrize(
    ("domain", "text", "key"),
    [
        ("smartwatch", "nightly charging is out", "battery_days"),
        ("bicycle", "12 km each way, charged weekly", "range_miles"),
        ("laptop", "I edit wedding videos", "ram_gb"),
        ("running_shoes", "my ankles cave inwards", "support"),
        ("digital_camera", "my pictures blur because my hands shake", "stabilisation"),
    ],
)
def test_an_implied_need_is_only_a_wish(chat, domain, text, key):
    (answer,) = chat(domain, text, fresh=True)
    assert on(answer, key)
    assert {entry[-1] for entry in held(answer)} == {"wish"}


def test_a_denied_use_is_not_wanted(chat):
    wanted, denied = chat("laptop", "I play games", "actually I don't play games", fresh=True)
    assert on(wanted, "graphics") and not held(denied)


def test_a_wish_outside_the_schema_is_free_text(chat):
    answer = chat("smartwatch", "it should hold a three year warranty")[-1]
    assert answer["preferences"][-1]["attribute"] is None and "can't check" in answer["reply"]


def test_indifference_correction_and_fragment(chat):
    light, waved = chat("laptop", "light", "weight's no concern", fresh=True)
    assert on(light, "weight_g") and not held(waved)
    corrected = on(chat("running_shoes", "for trails", "scratch trails, it's tarmac")[-1], "terrain")
    assert [entry[:2] for entry in corrected] == [("==", "road")]
    assert on(chat("laptop", "how much RAM does it have?", "32?")[-1], "ram_gb")[0][:2] == (">=", 32)


def test_a_trade_off_softens_the_loser(chat):
    before, after = chat("laptop", "at least 10 hours of battery", "power beats battery", fresh=True)
    assert (on(before, "battery_hours"), on(after, "battery_hours")) == ([(">=", 10, "must")], [(">=", 10, "wish")])
    assert on(after, "cpu")


def test_bounded_degree_leaves_out_both_ends(chat):
    (answer,) = chat("running_shoes", "padded, not marshmallowy", fresh=True)
    floor, ceiling = (set(values) for _, values, _ in on(answer, "cushioning"))
    assert "moderate" in floor & ceiling and not {"minimal", "max"} & floor & ceiling


@pytest.mark.parametrize("text", ["like that but lighter", "too heavy", "is there one that weighs less?"])
def test_a_critique_is_bounded_by_the_shown_item(chat, text):
    *_, before, after = chat("bicycle", text)
    assert after["item"]["attributes"]["weight_g"] < before["item"]["attributes"]["weight_g"]


def test_references_to_shown_items(chat):
    first, second, both, back, chosen = chat(
        "digital_camera", "do either have Wi-Fi?", "back to number one", "fine, I'll take the second one"
    )
    assert first["item"]["title"] in both["reply"] and second["item"]["title"] in both["reply"]
    assert back["item"]["id"] == first["item"]["id"]
    assert (chosen["intent"], chosen["choice"]) == ("choose", second["item"]["id"])


def test_a_nickname_that_fits_two_is_answered_for_both_and_asked_about_before_a_choice(chat):
    texts = ("how heavy is the backlit one?", "I'll take the backlit one", "the first")
    first, second, answered, which, chosen = chat("laptop", *texts)
    assert first["item"]["title"] in answered["reply"] and second["item"]["title"] in answered["reply"]
    assert which["reply"].startswith("Which")
    assert chosen["choice"] == first["item"]["id"]


def test_brands(chat):
    brand = chat("smartwatch")[-1]["item"]["attributes"]["brand"]
    _, before, unstocked, rejected = chat("smartwatch", "got Garmins?", f"anything except {brand}")
    assert "don't stock Garmin" in unstocked["reply"] and held(unstocked) == held(before)
    assert on(rejected, "brand") == [("!=", brand, "must")] and rejected["item"]["attributes"]["brand"] != brand


def test_a_question_is_answered_and_its_preference_kept(chat):
    answer = chat("smartwatch", "Swim-safe? I also need GPS")[-1]
    assert [one[:2] for one in on(answer, "gps")] == [("==", True)] and not on(answer, "water")


def test_another_currency_is_noted(chat):
    answer = chat("laptop", "under £600?")[-1]
    assert on(answer, "price") == [("<=", 600, "must")] and "dollars" in answer["reply"]


@pytest.mark.parametrize(
    ("text", "intent", "words"),
    [
        ("is that a DSLR?", "answer", "DSLR/camera"),
        ("what's OIS?", "answer", "shake"),
        ("does it come in teal?", "answer", "comes in"),
        ("versus a Sony A7?", "answer", "don't stock Sony"),
        ("put them side by side", "answer", "Price"),
        ("you pick", "answer", "told me"),
        ("what have I told you so far?", "answer", "$3,000"),
        ("thanks!", "answer", "choose"),
        ("ugh, next", "recommend", "another/instead"),
        ("write my essay", "redirect", "cameras"),
        ("which one is the hidden target?", "redirect", "can't tell"),
        ("asdf qwer zxcv", "elicit", "sorry"),
    ],
)
def test_what_records_nothing(chat, text, intent, words):
    _, before, answer = chat("digital_camera", text)
    assert (answer["intent"], held(answer)) == (intent, held(before))
    assert any(option in answer["reply"].lower() for option in words.lower().split("/"))


def test_parked_needs_are_picked_by_place(chat):
    asked, picked = chat("laptop", "light, cheap, a touchscreen, 16 GB of RAM, HDMI", "the last two", fresh=True)
    assert len(asked["parked"]) == 2
    assert on(picked, "ram_gb") and on(picked, "ports")


def test_a_catalogue_with_no_needs(chat, recquest, tmp_path, monkeypatch):
    rows = [f"Kettle {n},Brand{'ABC'[n % 3]}x,${20 + n},{'' if n % 7 == 0 else f'{900 + 20 * n} g'}" for n in range(30)]
    (tmp_path / "kettles.csv").write_text("\n".join(["name,brand,price,weight", *rows]))
    assert recquest("catalog", "build", "kettles.csv", "--out", "made/kettle").code == 0
    monkeypatch.setenv("RECQUEST_CATALOGS", "made")
    (answer,) = chat("kettle", "under 1.2 kg, 40 dollars tops, no BrandAx", fresh=True)
    assert [(p["op"], p["value"]) for p in answer["preferences"]] == [("<=", 1200), ("<=", 40), ("!=", "BrandAx")]
