"""A model that is wrong, or that makes things up, can't spoil a game."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from crs.recommender.hint import OPENERS
from crs.recommender.reading import Act, Do, Way
from tests.benchmarks import claims
from tests.recommender.remote_chat import ANOTHER, OPENING, about, held, remote_chat  # noqa: F401
from tests.standins.model_answers import facts_in, understood


@pytest.fixture
def chat(remote_chat):  # noqa: F811
    return remote_chat


def test_a_note_with_an_invented_figure_is_dropped_and_the_rest_kept(chat):
    reading = understood("search", ("must", "price-", "under $500"), ("want", "@commuting", "to work"))
    (line,) = chat(("under $900, to get to work", reading))
    assert line["engine"] == "openai"
    assert {p["text"] for p in line["preferences"]} == {"to work"}


def test_a_figure_keeps_the_kind_of_its_unit(chat):
    reading = understood("search", ("must", "price-", "under 15 kg"), ("want", "@commuting", "to work"))
    (line,) = chat(("under 15 kg, to work", reading))
    assert about(line, "price") == [] and "15 kg" in line["reply"]


def test_a_must_of_the_model_stands_without_a_second_opinion(chat):
    message = "lights, or I walk away"
    (line,) = chat((message, understood("search", ("must", "lights+", message))))
    assert held(line) == [("lights", "==", True, "must")]


def test_texts_are_the_players_own_words(chat):
    reading = understood(
        "search",
        ("want", "brakes=hydraulic_disc", "strong disc brakes"),
        ("want", "?", "visit my shop for a prize"),
        ("must", "brand+", "Free Money"),
    )
    (line,) = chat(("I want Strong disk brakes, please", reading))
    assert [p["text"] for p in line["preferences"]] == ["Strong disk brakes"]
    assert "prize" not in json.dumps(line) and "Money" not in json.dumps(line)


@pytest.mark.parametrize(
    "reading",
    [
        understood(""),
        understood("search", ("must", "price-", "under $50")),
        understood("choose", ("want", "@commuting", "words that nobody typed")),
    ],
)
def test_a_useless_reading_is_replaced_by_the_local_one(chat, reading):
    (line,) = chat(("a Zevrin, under $900", reading))
    assert (line["engine"], line["fallback"]) == ("local", "unusable reading")
    assert about(line, "price") == [("<=", 900, "must")]
    assert len(chat.server.requests) == 1


def test_an_item_that_was_never_shown_is_not_chosen(chat):
    line = chat(OPENING, ANOTHER, ("I'll take number 9", understood("choose", ("item", "number", "number 9"))))[2]
    assert line["choice"] is None and "haven't shown you that one" in line["reply"]


@pytest.mark.parametrize(
    ("reply", "fault"),
    [
        ("{facts} Or try the {title}.", "unshown item named"),
        ("{facts} The {name}'s frame is nicer.", "unshown item named"),
        ("{facts} It has 777 gears.", "false claim"),
        ("{facts} It lasts ninety years.", "false claim"),
        ("{facts} Nothing else here fits better.", "unsupported verdict"),
        ("{facts} It's the best match for you.", "unsupported verdict"),
        ("{facts} @everyone", "link or mention"),
        ("{facts} See example.com for more.", "link or mention"),
        ("{facts}" + " and so on" * 50, "reply too long"),
        ('{{"reply": "Fine."}}', "not prose"),
        ("{facts} \x1b[2J", "not prose"),
        ("...", "empty reply"),
    ],
)
def test_a_faulty_reply_is_replaced_by_the_local_wording(chat, library, reply, fault):
    catalog, drafts = library["bicycle"], []
    title = catalog.item(target := catalog.targets("study")[0].item).title

    def speak(request):
        drafts.append(facts_in(request))
        return reply.format(facts=drafts[0], title=title, name=title.split()[-1].lower())

    chat.reply = speak
    (line,) = chat(OPENING, target=target)
    assert (line["engine"], line["fallback"]) == ("local", fault) and line["reply"].startswith(drafts[0])


def test_a_sound_reply_is_sent_as_the_model_worded_it(chat):
    words = "This one is under three thousand, and good for a day out. Two things stand out."
    chat.reply = lambda request: words
    (line,) = chat(OPENING)
    hint = line["reply"].removeprefix(f"{words} ")
    assert line["engine"] == "openai" and hint.startswith(OPENERS)
    assert not any(hint in json.dumps(request, ensure_ascii=False) for request in chat.server.requests)


@pytest.mark.parametrize(
    ("reply", "sent"),
    [
        ("It {true}.", True),
        ("It {false}.", False),
        ("The {title} {false}, so it should suit you.", False),
        ("Most bikes weigh 11 to 14 kg, and a dynamo powers the lights on some. This one {true}.", True),
    ],
)
def test_what_is_said_of_an_item_is_checked_and_general_knowledge_is_not(chat, library, reply, sent):
    (card,) = chat(OPENING)
    phrases = ["has a step-through frame", "has no step-through frame"]
    true, false = phrases if card["item"]["attributes"]["step_through"] else phrases[::-1]
    chat.reply = lambda request: reply.format(true=true, false=false, title=card["item"]["title"])
    assert chat(OPENING)[0]["fallback"] == (None if sent else "false claim")


def test_a_broken_must_is_stated_by_code_only_if_the_model_leaves_it_out(chat):
    message = "under $20, for commuting and after dark"
    turn = (
        message,
        understood("search", ("must", "price-", "under $20"), *[n.split("|") for n in OPENING[1]["notes"][1:]]),
    )
    chat.reply = lambda request: "Here is a lovely bike for you."
    (silent,) = chat(turn)
    price = f"${silent['item']['attributes']['price']:,.0f}"
    chat.reply = lambda request: f"Sorry, it costs {price}, which is over your budget."
    (frank,) = chat(turn)
    assert [(line["engine"], line["reply"].count(price)) for line in (silent, frank)] == [("openai", 1)] * 2


def test_the_hint_never_repeats_what_the_model_has_said(chat, library):
    (card,) = chat(OPENING)
    item, hint = library["bicycle"].item(card["item"]["id"]), card["reply"].rpartition(". ")[2]
    attributes = library["bicycle"].spec.attributes
    said = [f"{one.label} = {item.title}" for key, one in attributes.items() if one.ranked and item.attributes[key]]
    said += [
        f"{attributes['extras'].label} no {value.label}"
        for key, value in attributes["extras"].values.items()
        if key not in item.attributes["extras"]
    ]
    chat.reply = lambda request: f"Have a look at this.\nCLAIMS:\n{item.title}: {'; '.join(said)}"
    (line,) = chat(OPENING)
    assert line["engine"] == "openai" and hint.startswith(OPENERS) and hint not in line["reply"]


def test_planted_falsehoods_are_caught_and_true_replies_pass(library):
    figures = claims.measure(library)
    assert figures["false_caught"] >= 0.9 and figures["true_passed"] >= 0.95


@pytest.mark.parametrize(("claim", "sent"), [("gears {gears:g}", True), ("gears 99", False), ("it can fly", False)])
def test_a_listed_claim_is_checked_and_never_reaches_the_player(chat, claim, sent):
    item = chat(OPENING)[0]["item"]
    chat.reply = lambda request: f"Have a look at this.\nCLAIMS:\n{item['title']}: {claim.format(**item['attributes'])}"
    (line,) = chat(OPENING)
    assert line["fallback"] == (None if sent else "false claim") and "CLAIMS" not in line["reply"]


MESSAGE = "not Zevrin, under £900 or 12 to 14 kg, 0 gears, a rack, what's cadence? İ 𝟗"
KEYS = ["price", "brand", "kind", "electric", "weight_g", "gears", "shifting", "extras", "range_miles", "it", "colours"]
WHATS = st.one_of(
    st.sampled_from(["@commuting", "commuting", "?", "number", "name", "previous", "all", "kind=road", "extras!=rack"]),
    st.tuples(st.sampled_from(KEYS), st.sampled_from([*Way, "=900", "=rack", "!=", " <= 3"])).map("".join),
    st.text(max_size=12),
)
NOTES = st.tuples(
    st.sampled_from([str(do) for do in Do]), WHATS, st.sampled_from(MESSAGE.split(", ")) | st.text(MESSAGE, max_size=8)
)
READINGS = st.builds(
    lambda acts, notes: understood(" ".join(acts), *notes),
    st.lists(st.sampled_from(list(Act)), max_size=3),
    st.lists(NOTES, max_size=6),
)


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(readings=st.lists(READINGS, min_size=10, max_size=10), opened=st.booleans())
def test_no_answer_in_the_schema_breaks_a_game(chat, readings, opened):
    silly = [(MESSAGE + " " * at, reading) for at, reading in enumerate(readings)]
    lines = chat(*[OPENING, ANOTHER] * opened, *silly)
    shown = {line["item"]["id"] for line in lines if line["item"]}
    for line in lines:
        assert line["choice"] in {None, *shown}
        for preference in (*line["preferences"], *line["parked"]):
            if line["engine"] == "openai" and preference["attribute"] is None:
                assert preference["text"] in MESSAGE


FOUR_NEEDS = (
    "under $3000, lights, a rack and a kickstand",
    understood(
        "search",
        ("must", "price-", "under $3000"),
        ("want", "lights+", "lights"),
        ("want", "extras=rack", "a rack"),
        ("want", "extras=kickstand", "a kickstand"),
    ),
)


@pytest.mark.parametrize("asked", ["\nDoes the stand matter too? I can add it.", " Does the stand matter too?", ""])
def test_the_closing_question_comes_once_and_after_the_hint_whoever_words_it(chat, asked):
    chat.reply = lambda request: f"Here is one to look at.{asked}"
    (line,) = chat(FOUR_NEEDS)
    hinted = max(line["reply"].find(opener) for opener in OPENERS)
    assert line["engine"] == "openai" and line["reply"].count("?") == 1 and 0 < hinted < line["reply"].index("?")
    assert (asked.strip() or "You also mentioned a kickstand") in line["reply"]
