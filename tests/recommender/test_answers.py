"""What every reply owes, through `recquest chat`. Expected facts are worked out here from the catalogue."""

import pytest

from crs.catalog.describe import value_words
from crs.recommender.hint import OPENERS

OPENING = "under $2500, at least 8 GB of RAM, a backlit keyboard"


@pytest.fixture
def said(library):
    def words(answer, key, domain="laptop"):
        catalog = library[domain]
        return value_words(catalog.spec.attributes[key], catalog.item(answer["item"]["id"]).attributes[key])

    return words


def test_each_question_is_answered_first_and_in_the_order_asked(chat, said):
    card, answer = chat(OPENING, "How big is the screen? What does it weigh? It also needs HDMI")
    places = [
        answer["reply"].index(part) for part in (said(card, "screen_in").split()[0], said(card, "weight_g"), "HDMI")
    ]
    assert places == sorted(places)


def test_an_answer_says_what_the_fact_means_for_the_player(chat):
    _, answer = chat("I edit videos, under $2500, a backlit keyboard", "how much RAM has it got?")
    assert "editing" in answer["reply"] and answer["item"] is None


def test_an_either_or_question_gets_one_answer(chat):
    _, answer = chat("heart rate, sleep tracking, under $700", "Is the screen MIP or AMOLED?", domain="smartwatch")
    assert answer["reply"].count(" has ") == 1 and not answer["reply"].startswith(("Yes", "No"))


def test_enough_is_judged_by_the_use(chat):
    _, short, ample = chat(
        OPENING, "is 8 GB of RAM enough for video editing?", "is 32 GB of RAM enough for video editing?"
    )
    assert short["reply"].startswith("No") and "16 GB" in short["reply"]
    assert ample["reply"].startswith("Yes")


def test_advice_and_a_range_come_without_an_item(chat, library):
    (answer,) = chat("What should I look for for video editing? What price range do you have?")
    prices = [item.attributes["price"] for item in library["laptop"].items]
    assert library["laptop"].spec.needs["video_editing"].why in answer["reply"]
    assert f"from ${min(prices):,.0f} to ${max(prices):,.0f}" in answer["reply"]
    assert (answer["intent"], answer["preferences"]) == ("answer", [])


def test_what_is_offered_after_advice_is_taken_on_a_yes(chat):
    _, taken = chat("what do I need for video editing?", "yes please")
    assert {preference["attribute"] for preference in taken["preferences"]} == {"cpu", "graphics", "ram_gb"}


def test_the_full_specifications_hold_every_attribute(chat, library):
    _, answer = chat(OPENING, "show me the full specs")
    assert all(f"{attribute.label}: " in answer["reply"] for attribute in library["laptop"].spec.attributes.values())


def test_a_comparison_says_which_wins(chat):
    first, second, answer = chat(OPENING, "another", "which of the two is lighter?")
    lighter = min(first["item"], second["item"], key=lambda item: item["attributes"]["weight_g"])
    assert answer["reply"].startswith(f"The {lighter['title']} is lighter")


def test_a_superlative_brings_that_very_item(chat, library):
    opening = "under $4000, at least 3 gears, a kickstand"
    _, answer = chat(opening, "what's the lightest folding bike you have?", domain="bicycle")
    cells = [item.attributes for item in library["bicycle"].items]
    fitting = [c["weight_g"] for c in cells if c["folding"] and c["price"] <= 4000 and c["gears"] >= 3]
    assert answer["item"]["attributes"]["weight_g"] == min(fitting)


def test_when_nothing_goes_further_the_reply_names_what_would_have_to_give(chat):
    *_, lightest, answer = chat(
        "at least a 17 inch screen, under $4000, 8 GB of RAM", "the lightest one please", "anything lighter?"
    )
    assert (answer["intent"], answer["preferences"]) == ("answer", lightest["preferences"])
    assert answer["reply"].startswith("No") and "17 inches" in answer["reply"]


def test_a_what_if_changes_nothing_until_it_is_accepted(chat, library):
    card, asked, accepted = chat("under $600, a backlit keyboard, HDMI", "would I get much more for $1800?", "yes")
    assert asked["preferences"] == card["preferences"] and "For up to $1,800, you could get" in asked["reply"]
    assert not [
        item.title for item in library["laptop"].items if item.title in asked["reply"] and item.id != card["item"]["id"]
    ]
    assert [p["value"] for p in accepted["preferences"] if p["attribute"] == "price"] == [1800]


def test_a_protest_undoes_the_need_and_brings_no_item(chat):
    _, answer = chat(OPENING, "I never said anything about a backlit keyboard")
    assert answer["reply"].startswith("Sorry, my mistake.") and answer["item"] is None
    assert {preference["attribute"] for preference in answer["preferences"]} == {"price", "ram_gb"}


def test_a_repair_answers_the_last_question_again(chat, said):
    card, _, answer = chat(OPENING, "how much memory does it have?", "i meant storage")
    assert answer["item"] is None and said(card, "storage_gb") in answer["reply"]


def test_a_bare_figure_is_asked_about_and_then_used(chat):
    asked, told = chat("512", "storage")
    assert asked["preferences"] == [] and "512" in asked["reply"]
    assert [(p["attribute"], p["value"]) for p in told["preferences"]] == [("storage_gb", 512)]


def test_praise_is_met_with_an_offer_to_choose(chat):
    _, second, praised, chosen = chat(OPENING, "another", "oh that looks lovely", "yes")
    assert second["item"]["title"] in praised["reply"] and praised["intent"] == "answer"
    assert chosen["choice"] == second["item"]["id"]


def test_a_card_ends_on_one_hint_and_an_answer_has_none(chat):
    card, answer = chat(OPENING, "does it have a touchscreen?")
    assert sum(card["reply"].count(opener) for opener in OPENERS) == 1
    assert card["reply"].rpartition(". ")[2].startswith(OPENERS)
    assert not any(opener in answer["reply"] for opener in OPENERS)
