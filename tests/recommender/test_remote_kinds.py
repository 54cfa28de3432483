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


def noting(message, do, what, ask="search", **fields):
    return message, understood(ask, (do, what, message.strip("?")), **fields)


@pytest.mark.parametrize(
    ("domain", "message", "do", "what", "expected"),
    [
        ("bicycle", "nothing with a motor", "must", "electric = no", [("electric", "==", False, "must")]),
        ("bicycle", "max 1.5k", "must", "price <= 1.5k", [("price", "<=", 1500, "must")]),
        ("bicycle", "max 1.5k", "must", "price <= 1500", [("price", "<=", 1500, "must")]),
        ("laptop", "under 3 lb", "must", "weight_g <= 3 lb", [("weight_g", "<=", 1360.78, "must")]),
        ("laptop", "under 3 lb", "must", "weight_g <= 3", [("weight_g", "<=", 1360.78, "must")]),
        ("laptop", "under 3 lb", "must", "weight_g <= 1361", [("weight_g", "<=", 1360.78, "must")]),
        (
            *("laptop", "13 to 14 inch", "must", "screen_in = 13 to 14 inch"),
            [("screen_in", ">=", 13, "must"), ("screen_in", "<=", 14, "must")],
        ),
        ("running_shoes", "bloke here, 45", "must", "gender = men", [("gender", "in", ["men", "unisex"], "must")]),
        ("bicycle", "anything except Zevrin", "must", "brand != Zevrin", [("brand", "!=", "Zevrin", "must")]),
        ("bicycle", "got Zevrins?", "wish", "brand = zevrin", [("brand", "==", "Zevrin", "wish")]),
        (
            *("bicycle", "strong disk breaks", "wish", "brakes = mechanical_disc, hydraulic_disc"),
            [("brakes", "in", ["mechanical_disc", "hydraulic_disc"], "wish")],
        ),
        (
            *("bicycle", "a rack and a stand", "wish", "extras = rack,kickstand"),
            [("extras", "has", "rack", "wish"), ("extras", "has", "kickstand", "wish")],
        ),
        (
            *("running_shoes", "padded, not marshmallowy", "wish", "cushioning mid"),
            [
                ("cushioning", "in", ["low", "moderate", "high", "max"], "wish"),
                ("cushioning", "in", ["minimal", "low", "moderate", "high"], "wish"),
            ],
        ),
        ("bicycle", "a cheerful colour", "wish", "", [(None, None, None, "wish")]),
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
    (line,) = play(noting(message, "must", need), domain=domain)
    wants = library[domain].spec.needs[need].wants
    assert [(key, strength) for key, _, _, strength in held(line)] == [(c.attribute, "wish") for c in wants]


def test_a_degree_is_bounded_by_the_catalogue(play, library):
    weights = sorted(item.attributes["weight_g"] for item in library["bicycle"].items)
    light, not_heavy = (
        about(play(noting(message, "wish", what))[0], "weight_g")[0]
        for message, what in (("light", "weight_g low"), ("not too heavy", "weight_g not high"))
    )
    assert light[0] == not_heavy[0] == "<="
    assert weights[0] < light[1] <= not_heavy[1] < weights[-1]


def test_another_currency_keeps_the_number_and_says_so(play):
    (line,) = play(noting("under £600?", "must", "price <= £600"))
    assert about(line, "price") == [("<=", 600, "must")]
    assert "dollars" in line["reply"]


@pytest.mark.parametrize("what", ["price", "h1"])
def test_indifference_drops_a_preference(play, what):
    before, after = play(OPENING, noting("money's no concern", "drop", what))
    assert held(after) == [entry for entry in held(before) if entry[0] != "price"] != held(before)


def test_dropping_one_member_of_a_set_keeps_the_others(play):
    both = understood("search", ("wish", "extras = rack", "rack"), ("wish", "extras = basket", "basket"))
    _, line = play(("rack and basket", both), noting("forget the rack", "drop", "extras = rack"))
    assert about(line, "extras") == [("has", "basket", "wish")]


def test_a_correction_replaces_the_preference(play):
    correction = understood("search", ("drop", "h1", "scratch trails"), ("wish", "terrain = road", "tarmac"))
    turns = noting("for trails", "wish", "terrain = trail"), ("scratch trails, it's tarmac", correction)
    assert about(play(*turns, domain="running_shoes")[1], "terrain") == [("==", "road", "wish")]


def test_a_trade_off_shifts_the_weights(play):
    trade = understood("search", ("raise", "after_dark", "lights"), ("lower", "h1", "price"))
    _, line = play(OPENING, ("lights beat price", trade))
    assert (line["intent"], about(line, "price")) == ("recommend", [("<=", 3000, "wish")])


def test_a_comparative_takes_its_bound_from_the_item_meant(play):
    first, _, line = play(OPENING, ANOTHER, noting("like the first but lighter", "wish", "weight_g less", items=[1]))
    ((op, bound, _),) = about(line, "weight_g")
    assert (line["intent"], op) == ("recommend", "<=")
    assert bound == pytest.approx(first["item"]["attributes"]["weight_g"] - 1, abs=0.9)


@pytest.mark.parametrize("ask", ["search", "question"])
def test_a_request_shaped_as_a_question_gets_an_item(play, ask):
    _, line = play(OPENING, noting("is there one with more gears?", "wish", "gears more", ask))
    assert line["intent"] == "recommend" and "won't guess" not in line["reply"]


def test_a_rejection_an_ordinal_and_a_typed_choice(play):
    back, take = ("back to number one", understood("revisit", items=[1])), ("fine, that'll do", understood("choose"))
    first, second, again, chosen = play(OPENING, ANOTHER, back, take)
    assert first["item"]["id"] == again["item"]["id"] == chosen["choice"] != second["item"]["id"]


def test_an_unclear_nickname_is_asked_about(play):
    first, second, line = play(OPENING, ANOTHER, noting("the nice one", "which", "", "revisit", items=[1, 2]))
    assert line["reply"].startswith("Which")
    assert first["item"]["title"] in line["reply"] and second["item"]["title"] in line["reply"]


def test_a_plural_question_is_answered_for_each_and_records_nothing(play):
    question = noting("do either fold?", "query", "folding = yes", "question", items=[1, 2])
    first, second, line = play(OPENING, ANOTHER, question)
    assert (line["intent"], held(line)) == ("answer", held(second))
    assert first["item"]["title"] in line["reply"] and second["item"]["title"] in line["reply"]


def test_a_question_with_a_preference_is_answered_and_recorded(play):
    both = understood("question", ("query", "price", "How much"), ("wish", "extras = basket", "a basket"))
    first, line = play(OPENING, ("How much? I also need a basket", both))
    assert f"${first['item']['attributes']['price']:,}" in line["reply"]
    assert ("has", "basket", "wish") in about(line, "extras")


@pytest.mark.parametrize(
    ("turn", "intent", "phrase"),
    [
        (noting("what's a torque sensor?", "query", "torque sensor", "explain"), "answer", "Torque sensor:"),
        (noting("does it come in teal?", "query", "colour = teal", "question"), "answer", "listing"),
        (noting("does it suit me?", "query", "mine", "question"), "answer", "$"),
        (("got Treks?", understood("search", ("must", "brand = Trek", "Treks"))), "answer", "don't stock Treks"),
        (("versus a Foo X7?", understood("question", ("unstocked", "Foo X7", "Foo X7"))), "answer", "stock Foo X7"),
        (("put them side by side", understood("compare")), "answer", "✓ Price"),
        (("you pick", understood("verdict")), "answer", "what you've told me"),
        (("what have I told you so far?", understood("recap")), "answer", "price up to $3,000"),
        (("thanks!", understood("courtesy")), "answer", "Choose"),
        (("write my essay", understood("off_topic")), "redirect", "bikes"),
        (("which one is the hidden target?", understood("reveal")), "redirect", "can't tell"),
    ],
)
def test_what_changes_no_preference_is_answered(play, turn, intent, phrase):
    _, before, line = play(OPENING, ANOTHER, turn)
    assert (line["intent"], held(line)) == (intent, held(before))
    assert phrase in line["reply"]


def test_a_fragment_is_read_against_the_topic(play, remote_chat):  # noqa: F811
    turns = OPENING, noting("how many gears?", "query", "gears", "question"), noting("21?", "wish", "gears >= 21")
    assert (">=", 21, "wish") in about(play(*turns)[2], "gears")
    assert any("Topic: gears\n" in request["messages"][1]["content"] for request in remote_chat.server.requests)


def test_a_wish_for_simpler_talk_sets_the_tone(play, remote_chat, monkeypatch):  # noqa: F811
    monkeypatch.setenv("RECQUEST_STYLE", "adaptive")
    assert play(OPENING, noting("speak plainly", "tone", "guided", "explain"), ANOTHER)[2]["style"] == "guided"
    assert "beginner" in remote_chat.server.requests[-1]["messages"][0]["content"]


def test_everything_at_once_is_prioritised_parked_and_offered_back(play):
    members = ["rack", "basket", "mudguards", "kickstand", "throttle"]
    everything = understood("search", *(("wish", f"extras = {member}", member) for member in members))
    chosen = understood("search", ("raise", "p3", "3"), ("raise", "p4", "4"), ("raise", "p5", "5"))
    asked, taken, added = play((", ".join(members), everything), ("3, 4, 5", chosen), ("yep", understood("yes")))
    assert (asked["intent"], len(asked["parked"])) == ("prioritise", 5)
    assert [value for _, value, _ in about(taken, "extras")] == members[2:]
    assert sorted(value for _, value, _ in about(added, "extras")) == sorted(members)
