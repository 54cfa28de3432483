"""Unshown items are noticed under real-world titles too, and plain words raise no alarm."""

import pytest

from crs.embeddings import shared_embedder
from crs.recommender.conversation import Conversation
from crs.recommender.domain import Domain
from crs.recommender.guard import names_unshown, without_unshown
from crs.settings import Settings

TITLES = ["Ghost 15", "Ghost 16", "Launch", "Trail Runner", "Glycerix Max Cushioned Road Shoe for Men", "GT2000 Lite"]


@pytest.fixture
def game(library):
    catalog = library["running_shoes"]
    items = tuple(
        item.model_copy(update={"title": f"Tolvek {title}", "attributes": item.attributes | {"brand": "Tolvek"}})
        for item, title in zip(catalog.items, TITLES, strict=False)
    )
    renamed = type(catalog)(**{name: getattr(catalog, name) for name in type(catalog).model_fields} | {"items": items})
    return Domain(renamed, shared_embedder(Settings().embedding_model)), Conversation(shown=[items[0].id])


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("try the tolvek ghost 16", "try the …"),
        ("Ghost 16 is newer", "… is newer"),
        ("or the Launch, perhaps", "or the …, perhaps"),
        ("the **glycerix**'s sole", "the **…**'s sole"),
        ("a gt2000 or a Tolvek Trail Runner", "a … or a …"),
    ],
)
def test_an_unshown_item_is_found_and_masked(game, text, masked):
    assert names_unshown(*game, text)
    assert without_unshown(*game, text) == masked


@pytest.mark.parametrize(
    "text",
    [
        "The Tolvek Ghost 15 is a Tolvek shoe.",
        "Launch into a run, since it helps you launch.",
        "It suits a trail runner who wants a max cushioned road shoe for men.",
        "It has a 16 mm drop.",
    ],
)
def test_plain_words_and_shown_items_raise_no_alarm(game, text):
    assert not names_unshown(*game, text)
