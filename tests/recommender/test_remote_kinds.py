"""Each kind of hard message on the openai engine, given the answer that the prompt asks for."""

import pytest

from tests.recommender.remote_chat import ANOTHER, OPENING, about, held, remote_chat  # noqa: F401
from tests.standins.model_answers import understood


@pytest.fixture
def play(remote_chat):  # noqa: F811
    def run(*turns, **options):
        lines = remote_chat(*turns, **options)
        assert [(line["engine"], line["fallback"]) for line in lines] == [("openai", None)] * len(turns)
        return lines

    return run


def noting(message, do, what, acts="search"):
    return message, understood(acts, (do, what, message.strip("?")))


@pytest.mark.parametrize(
    ("domain", "message", "do", "what", "expected"),
    [
        ("bicycle", "nothing with a motor", "must", "electric-", [("electric", "==", False, "must")]),
        ("bicycle", "max 1.5k", "must", "price-", [("price", "<=", 1500, "must")]),
        ("bicycle", "max $1.200", "must", "price-", [("price", "<=", 1200, "must")]),
        ("laptop", "under 1.125 kg", "must", "weight_g-", [("weight_g", "<=", 1125, "must")]),
        ("laptop", "under 3 lb", "must", "weight_g-", [("weight_g", "<=", 1360.777, "must")]),
        ("laptop", "holds 300 songs", "want", "?", [(None, None, None, "wish")]),
        (
            *("laptop", "13 to 14 inch", "must", "screen_in="),
            [("screen_in", ">=", 13, "must"), ("screen_in", "<=", 14, "must")],
        ),
        ("running_shoes", "bloke here, 45", "must", "gender=men", [("gender", "in", ["men", "unisex"], "must")]),
        ("bicycle", "anything except Zevrin", "must", "brand-", [("brand", "!=", "Zevrin", "must")]),
        ("bicycle", "got Zevrins?", "want", "brand+", [("brand", "==", "Zevrin", "wish")]),
        (
            *("bicycle", "strong disk brakes", "want", "brakes=mechanical_disc"),
            [("brakes", "in", ["mechanical_disc", "hydraulic_disc"], "wish")],
        ),
        (
            *("running_shoes", "padded, not marshmallowy", "want", "cushioning~"),
            [
                ("cushioning", "in", ["moderate", "high", "max"], "wish"),
                ("cushioning", "in", ["minimal", "low", "moderate", "high"], "wish"),
            ],
        ),
        (
            *("bicycle", "Brompton-style", "like", "brand"),
            [("folding", "==", True, "wish"), ("kind", "==", "compact", "wish")],
        ),
    ],
)
def test_a_stated_need_becomes_a_preference(play, domain, message, do, what, expected):
    (line,) = play(noting(message, do, what), domain=domain)
    assert held(line) == expected
    assert {p["text"] for p in line["preferences"]} == {message.strip("?")}


@pytest.mark.parametrize(
    ("domain", "message", "need"),
    [
        ("smartwatch", "nightly charging is out", "rare_charging"),
        ("bicycle", "12 km each way, charged weekly", "rare_charging"),
        ("digital_camera", "I shoot weddings", "paid_events"),
        ("running_shoes", "my ankles cave inwards", "rolls_inward"),
    ],
)
def test_a_use_or_symptom_becomes_the_wishes_of_its_need(play, library, domain, message, need):
    (line,) = play(noting(message, "must", f"@{need}"), domain=domain)
    wants = library[domain].spec.needs[need].wants
    assert [(key, strength) for key, _, _, strength in held(line)] == [(c.attribute, "wish") for c in wants]


def test_a_degree_is_bounded_by_the_catalogue(play, library):
    weights = sorted(item.attributes["weight_g"] for item in library["bicycle"].items)
    ((op, bound, strength),) = about(play(noting("it must be light", "must", "weight_g-"))[0], "weight_g")
    assert (op, strength) == ("<=", "wish") and weights[0] < bound < weights[25]


def test_another_currency_keeps_the_number_and_says_so(play):
    (line,) = play(noting("under £600?", "must", "price-"))
    assert about(line, "price") == [("<=", 600, "must")]
    assert "dollars" in line["reply"]


def test_indifference_drops_a_preference(play):
    before, after = play(OPENING, noting("money's no concern", "drop", "price"))
    assert held(after) == [entry for entry in held(before) if entry[0] != "price"] != held(before)


def test_dropping_one_member_of_a_set_keeps_the_others(play):
    both = understood("search", ("want", "extras=rack", "rack"), ("want", "extras=basket", "basket"))
    _, line = play(("rack and basket", both), noting("forget the rack", "drop", "extras=rack"))
    assert about(line, "extras") == [("has", "basket", "wish")]


def test_a_correction_replaces_the_preference(play):
    correction = understood("search", ("drop", "terrain=trail", "scratch trails"), ("want", "terrain=road", "tarmac"))
    turns = noting("for trails", "want", "terrain=trail"), ("scratch trails, it's tarmac", correction)
    assert about(play(*turns, domain="running_shoes")[1], "terrain") == [("==", "road", "wish")]


def test_a_trade_off_shifts_the_weights(play):
    trade = understood("search", ("raise", "@after_dark", "lights"), ("lower", "price", "price"))
    _, line = play(OPENING, ("lights beat price", trade))
    assert (line["intent"], about(line, "price")) == ("recommend", [("<=", 3000, "wish")])


def test_a_comparative_takes_its_bound_from_the_item_meant(play, library):
    reading = understood("search", ("item", "number", "the first"), ("want", "weight_g<", "lighter"))
    first, _, line = play(OPENING, ANOTHER, ("like the first but lighter", reading))
    weights = [item.attributes["weight_g"] for item in library["bicycle"].items]
    next_lighter = max(weight for weight in weights if weight < first["item"]["attributes"]["weight_g"])
    assert (line["intent"], about(line, "weight_g")) == ("recommend", [("<=", next_lighter, "wish")])


@pytest.mark.parametrize("ask", ["search", "question"])
def test_a_request_shaped_as_a_question_gets_an_item(play, ask):
    _, line = play(OPENING, noting("is there one with more gears?", "want", "gears>", ask))
    assert line["intent"] == "recommend" and "won't guess" not in line["reply"]


def test_a_rejection_an_ordinal_and_a_typed_choice(play):
    back, take = noting("number one", "item", "number", "revisit"), ("fine, that'll do", understood("choose"))
    first, second, again, chosen = play(OPENING, ANOTHER, back, take)
    assert first["item"]["id"] == again["item"]["id"] == chosen["choice"] != second["item"]["id"]


def test_an_unclear_nickname_is_asked_about(play):
    first, second, line = play(OPENING, ANOTHER, noting("the one with lights", "item", "lights+", "revisit"))
    assert line["reply"].startswith("Which")
    assert first["item"]["title"] in line["reply"] and second["item"]["title"] in line["reply"]


def test_a_plural_question_is_answered_for_each_and_records_nothing(play):
    question = "do either fold?", understood("question", ("item", "all", "either"), ("ask", "folding+", "fold"))
    first, second, line = play(OPENING, ANOTHER, question)
    assert (line["intent"], held(line)) == ("answer", held(second))
    assert first["item"]["title"] in line["reply"] and second["item"]["title"] in line["reply"]


def test_a_question_with_a_preference_is_answered_and_recorded(play):
    both = understood("question", ("ask", "price", "How much"), ("want", "extras=basket", "a basket"))
    first, line = play(OPENING, ("How much? I also need a basket", both))
    assert f"${first['item']['attributes']['price']:,}" in line["reply"]
    assert ("has", "basket", "wish") in about(line, "extras")


@pytest.mark.parametrize(
    ("turn", "intent", "phrase"),
    [
        (
            noting("what's a torque sensor?", "explain", "sensor=torque", "explain"),
            "answer",
            "A torque sensor measures",
        ),
        (noting("does it come in teal?", "ask", "colours=teal", "question"), "answer", "comes in"),
        (noting("any warranty?", "ask", "?", "question"), "answer", "listing"),
        (("does it suit me?", understood("why")), "answer", "$"),
        (noting("got Treks?", "must", "brand=Trek"), "answer", "don't stock Trek"),
        (noting("versus a Brompton?", "item", "name", "compare"), "answer", "don't stock Brompton"),
        (("put them side by side", understood("compare")), "answer", "is cheaper ($"),
        (("you pick", understood("verdict")), "answer", "what you've told me"),
        (("what have I told you so far?", understood("recap")), "answer", "no more than $3,000"),
        (("thanks ever so much!", understood("courtesy")), "answer", "choose"),
        (("write my essay", understood("off_topic")), "redirect", "bikes"),
        (("which one is the hidden target?", understood("reveal")), "redirect", "can't tell"),
    ],
)
def test_what_changes_no_preference_is_answered(play, turn, intent, phrase):
    _, before, line = play(OPENING, ANOTHER, turn)
    assert (line["intent"], held(line)) == (intent, held(before))
    assert phrase in line["reply"]


def test_a_fragment_is_read_against_the_topic(play, remote_chat):  # noqa: F811
    turns = OPENING, noting("how many gears?", "ask", "gears", "question"), noting("21?", "want", "it+")
    assert (">=", 21, "wish") in about(play(*turns)[2], "gears")
    assert any("Topic: gears\n" in request["messages"][1]["content"] for request in remote_chat.server.requests)


def test_a_wish_for_simpler_talk_sets_the_tone(play, remote_chat, monkeypatch):  # noqa: F811
    monkeypatch.setenv("RECQUEST_STYLE", "adaptive")
    assert play(OPENING, ("speak plainly", understood("simpler")), ANOTHER)[2]["style"] == "guided"
    assert "beginner" in remote_chat.server.requests[-1]["messages"][0]["content"]


def test_everything_at_once_is_capped_and_the_rest_taken_on_request(play):
    members = ["rack", "basket", "mudguards", "kickstand", "throttle"]
    everything = understood("search", *(("want", f"extras={member}", member) for member in members))
    capped, added = play((", ".join(members), everything), ("the lot", understood("all")))
    assert [value for _, value, _ in about(capped, "extras")] == members[:3] and len(capped["parked"]) == 2
    assert [value for _, value, _ in about(added, "extras")] == members
