"""The game's rules, through `recquest chat`."""

import json

import pytest

from tests.study.people import NEEDS

FIVE = "a touchscreen, 16 GB of RAM, under $1500, a 14 inch screen, under 2 kg"


@pytest.fixture
def chat(recquest):
    def talk(*texts, **first):
        lines = [{"game": "g", "domain": "laptop", "seed": 1, "text": text} | first for text in texts]
        return recquest("chat", typed="\n".join(map(json.dumps, lines))).lines

    return talk


def intents(answers):
    return [answer["intent"] for answer in answers]


def test_the_documented_line(chat):
    (answer,) = chat("light, under $900", target="B08B643THT")
    assert {"attribute": "price", "op": "<=", "value": 900, "strength": "must", "text": "under $900"} in answer[
        "preferences"
    ]
    assert (answer["intent"], answer["item"], answer["parked"]) == ("elicit", None, [])
    assert answer["estimate"]["level"] in ("novice", "intermediate", "expert") and answer["target"]["title"]


def test_bad_lines_get_errors_and_games_stay_apart(recquest, tmp_path):
    lines = [
        b"not json",
        b"\xff\xfe{",
        b"[1]",
        b'{"game": "a", "text": "hi"}',
        b'{"game": "a", "domain": "boats", "text": "hi"}',
        b'{"game": "a", "domain": "laptop", "text": "hi", "target": "nope"}',
        b'{"game": "a", "domain": "laptop", "text": 5}',
        b'{"game": "a", "domain": "laptop", "text": "under $900"}',
        b'{"game": "b", "domain": "laptop", "text": "a touchscreen"}',
        b'{"game": "a", "text": "thanks"}',
    ]
    answers = recquest("chat", typed=b"\n".join(lines)).lines
    assert ["error" in answer for answer in answers] == [True] * 7 + [False] * 3
    assert [answer["game"] for answer in answers] == [None] * 3 + list("aaaaaba")
    assert [p["attribute"] for p in answers[-1]["preferences"]] == ["price"]
    assert not list(tmp_path.glob("*.db"))


def test_three_preferences_come_before_the_first_item(chat):
    answers = chat("under $1500", "show me one", "a touchscreen", "16 GB of RAM")
    assert intents(answers) == ["elicit", "elicit", "elicit", "recommend"]
    assert len({answer["reply"].split(". ")[-1] for answer in answers[:3]}) == 3


def attributes(answer, key="preferences"):
    return [preference["attribute"] for preference in answer[key]]


def test_over_the_cap_an_item_is_shown_on_the_musts_and_the_rest_is_asked_about(chat):
    capped, accepted = chat(FIVE, "all of them")
    assert intents([capped, accepted]) == ["recommend", "recommend"]
    assert len(capped["preferences"]) == 3 and {"price", "weight_g"} < set(attributes(capped))
    assert len(capped["parked"]) == 2 and capped["reply"].endswith("?")
    assert (len(accepted["preferences"]), accepted["parked"]) == (5, [])


def test_all_of_them_takes_more_than_the_cap_and_can_make_them_musts(chat):
    capped, firm = chat(f"{FIVE}, an hdmi port, backlit keys", "every one of those is a hard requirement")
    assert len(capped["parked"]) == 4
    assert [preference["strength"] for preference in firm["preferences"]] == ["must"] * 7


def test_the_papers_rule_asks_first_and_never_twice(chat, monkeypatch):
    monkeypatch.setenv("RECQUEST_OVER_CAP", "ask")
    asked, capped = chat(FIVE, FIVE)
    assert intents([asked, capped]) == ["prioritise", "recommend"]
    assert [len(answer["parked"]) for answer in (asked, capped)] == [5, 2]
    assert attributes(chat(FIVE, "1 and 3")[1]) == ["touchscreen", "price"]


def test_parked_needs_fill_the_next_turn_unless_declined(chat):
    _, declined = chat(FIVE, "no")
    assert (len(declined["preferences"]), declined["parked"]) == (3, [])
    _, filled = chat(FIVE, "an hdmi port")
    assert (len(filled["preferences"]), filled["parked"]) == (6, [])


def test_pasted_words_are_not_read_and_the_players_own_are(chat, library):
    target = library["laptop"].targets("study")[0]
    whole, mixed = chat(target.long, f"{target.long.split('. ')[1]}. Also it must be under $900", target=target.item)
    assert (whole["preferences"], whole["parked"], whole["item"]) == ([], [], None)
    assert attributes(mixed) == ["price"]
    assert all("own words" in answer["reply"] for answer in (whole, mixed))


def test_another_works_twice_and_rejected_items_stay_away_until_asked_for(chat):
    answers = chat(NEEDS, "another", "no, next", "another one", "another", "under 3 kg", "show me the first one again")
    assert intents(answers) == ["recommend"] * 3 + ["elicit"] * 2 + ["recommend"] * 2
    assert "missing" in answers[3]["reply"]
    shown = [answer["item"]["id"] for answer in answers if answer["item"]]
    assert len(set(shown[:4])) == 4 and shown[4] == shown[0]


def test_the_target_is_never_first_and_otherwise_ranks_like_any_item(chat):
    best = [answer["item"]["id"] for answer in chat(NEEDS, "another", "another", target="la-01")]
    best = [item for item in best if item != "la-01"]
    held_back = [answer["item"]["id"] for answer in chat(NEEDS, "another", target=best[0])]
    assert held_back[1] == best[0] != held_back[0]


def test_an_impossible_must_is_relaxed_and_named(chat):
    (answer,) = chat("a touchscreen, 16 GB of RAM and under $50")
    assert answer["item"]["misses"] == ["price"] and "nothing that costs no more than $50" in answer["reply"]


def test_a_critique_takes_its_bound_from_the_shown_item(chat):
    first, wish, must = chat(
        "a touchscreen, 16 GB of RAM and a 14 inch screen or bigger", "cheaper", "it has to be lighter"
    )
    assert wish["item"]["attributes"]["price"] < first["item"]["attributes"]["price"]
    assert [(p["attribute"], p["strength"]) for p in must["preferences"][-2:]] == [
        ("price", "wish"),
        ("weight_g", "must"),
    ]


def test_a_new_figure_replaces_the_old_one(chat):
    *_, answer = chat("under $900", "over $1200")
    assert [(p["op"], p["value"]) for p in answer["preferences"]] == [(">=", 1200)]


def test_styles(chat, monkeypatch, library):
    attributes = library["laptop"].spec.attributes.values()
    for style, questions in (
        ("guided", [a.ask_use for a in attributes]),
        ("technical", [a.ask_technical for a in attributes]),
    ):
        monkeypatch.setenv("RECQUEST_STYLE", style)
        question, item = chat("under $1500", "a touchscreen and 16 GB of RAM")
        assert question["reply"].endswith(tuple(questions)) and item["style"] == style
        assert any(a.explanation[1:] in item["reply"] for a in attributes) == (style == "guided")


def test_only_the_adaptive_style_gives_way_to_a_request(chat, monkeypatch):
    texts = (NEEDS, "please use simpler words, I don't know the jargon", "be more technical please")
    assert [answer["style"] for answer in chat(*texts)] == ["neutral"] * 3
    monkeypatch.setenv("RECQUEST_STYLE", "adaptive")
    assert [answer["style"] for answer in chat(*texts)] == ["neutral", "guided", "technical"]
