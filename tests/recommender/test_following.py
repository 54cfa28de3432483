"""What a reply has to carry over from the turns before it, through `recquest chat`."""

import re

import pytest

from crs.catalog.constraint import Constraint
from crs.catalog.describe import comparative, fact, plural

OPENING = "under $2500, at least 8 GB of RAM, a backlit keyboard"


def constraints(answer):
    return [Constraint(attribute=p["attribute"], op=p["op"], value=p["value"]) for p in answer["preferences"]]


@pytest.mark.parametrize("seed", range(4))
def test_i_need_that_asks_for_what_the_hint_named(chat, library, seed):
    card, answer = chat(OPENING, "I need that", seed=seed)
    (added,) = [constraint for constraint in constraints(answer) if constraint not in constraints(card)]
    spec, item = library["laptop"].spec, library["laptop"].item(card["item"]["id"])
    attribute = spec.attributes[added.attribute]
    if attribute.ranked:
        (named,) = [way for way in (True, False) if card["reply"].endswith(f"{plural(comparative(attribute, way))}.")]
        assert comparative(attribute, named).removeprefix("is ") in answer["reply"]
    else:
        assert card["reply"].endswith(f"{fact(spec, item, added.attribute, added.member)}.")


def test_a_new_item_never_misses_a_named_need_that_a_shown_one_meets(chat, library):
    opening = "a disc drive, a 17 inch screen or bigger, at least 32 GB of RAM"
    fitting = [
        item.id
        for item in library["laptop"].items
        if item.attributes["disc_drive"] and item.attributes["screen_in"] >= 17 and item.attributes["ram_gb"] >= 32
    ]
    cards = chat(opening, "an HDMI port too", "and a backlit keyboard", "and a headphone jack", target="la-03")
    assert {card["item"]["id"] for card in cards} <= set(fitting) and len(fitting) < len(cards)


def test_needs_that_no_item_meets_together_are_named_before_the_closest(chat):
    *_, answer = chat("a disc drive, under $4000, at least 8 GB of RAM", "it must weigh under 1.2 kg")
    said = re.search(r"I have nothing that (.*?)\. The closest is", answer["reply"])
    assert said and "1.2 kg" in said[1] and "discs" in said[1]


def test_a_trade_that_is_accepted_brings_the_item(chat):
    *_, lightest, refusal, traded = chat(
        "at least a 17 inch screen, under $4000, 8 GB of RAM", "the lightest one please", "lighter", "yes please"
    )
    assert refusal["item"] is None and refusal["reply"].endswith("see it?")
    assert traded["item"]["attributes"]["weight_g"] < lightest["item"]["attributes"]["weight_g"]
    assert "screen_in" not in {preference["attribute"] for preference in traded["preferences"]}


@pytest.mark.parametrize("seed", range(3))
def test_after_a_verdict_it_means_the_winner(chat, seed):
    first, second, verdict, answer = chat(
        OPENING, "something cheaper", "which would you pick?", "how heavy is it?", seed=seed
    )
    picked = re.search(r"I'd (?:pick|go for) the (.*?)\.", verdict["reply"])[1]
    (title,) = [card["item"]["title"] for card in (first, second) if card["item"]["title"].endswith(picked)]
    assert title in answer["reply"]


def test_a_critique_that_asks_to_keep_the_rest_is_refused_sooner_than_lose_a_wish(chat):
    opening = "a disc drive, a backlit keyboard and an HDMI port"
    *_, keeping = chat(opening, "the lightest one please", "anything lighter with all the same features?")
    *_, plain = chat(opening, "the lightest one please", "something lighter please")
    assert keeping["reply"].startswith("No") and keeping["item"] is None and plain["item"]


def test_a_question_on_an_item_that_cannot_be_found_gives_way_to_saying_so(chat):
    opening = "at least a 17 inch screen, under $4000, 8 GB of RAM"
    *_, answer = chat(opening, "the lightest one please", "I'd like something lighter. What would it cost?")
    assert answer["reply"].startswith("I'm afraid nothing") and "costs" not in answer["reply"]


def test_no_feature_makes_up_for_a_sort_that_the_use_forbids(chat):
    cards = chat("a bike for road racing with electronic shifting and carbon rims", "another", "next", domain="bicycle")
    assert not any(card["item"]["attributes"]["electric"] for card in cards)


def test_of_two_steps_that_would_both_do_the_lower_is_the_floor(chat):
    (answer,) = chat("I want QHD or 4K if you have it with the optical drive")
    (wanted,) = [one["value"] for one in answer["preferences"] if one["attribute"] == "resolution"]
    assert "qhd" in wanted


def test_a_critique_takes_the_place_of_its_opposite(chat):
    *_, answer = chat(OPENING, "something with a bigger screen", "no, a smaller screen please")
    assert [one["op"] for one in answer["preferences"] if one["attribute"] == "screen_in"] == ["<="]


def test_a_fact_comes_with_what_it_means_in_practice(chat, library):
    card, answer = chat(OPENING, "what processor does it have?")
    assert library["laptop"].spec.attributes["cpu"].means[card["item"]["attributes"]["cpu"]] in answer["reply"]


def test_what_the_listings_lack_is_named_and_gets_general_advice(chat, library):
    _, answer = chat(OPENING, "how long is the guarantee?")
    ((label, topic),) = [pair for pair in library["laptop"].spec.unlisted.items() if "warranty" in pair[0]]
    assert f"doesn't give {label}" in answer["reply"] and topic.tip in answer["reply"]


def test_a_refusal_of_one_step_on_a_scale_never_asks_for_that_step(chat):
    (answer,) = chat("nothing stiff, breathable and under $200", domain="running_shoes")
    assert answer["item"]["attributes"]["flexibility"] != "stiff"


def test_a_figure_that_was_asked_about_joins_its_answer_and_no_new_wish(chat):
    *_, answered = chat("32", "memory")
    assert [one["attribute"] for one in answered["preferences"]] == ["ram_gb"]
    for wish in ("something light that folds", "low weight, under $900"):
        *_, moved_on = chat("1", wish, domain="bicycle")
        assert all(one["value"] > 5000 for one in moved_on["preferences"] if one["attribute"] == "weight_g")
