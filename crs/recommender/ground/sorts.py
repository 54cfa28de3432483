"""A wish for another sort of product, in a shop that sells several."""

import re
from collections.abc import Sequence

from crs.catalog.model import Item
from crs.english import stem
from crs.recommender.conversation import Conversation, Preference
from crs.recommender.domain import Domain
from crs.text import words


def _what_it_is(item: Item) -> list[str]:
    """The noun of its title: "beanie" in "Wool Beanie with Logo"."""
    return [stem(word) for word in words(re.split(r" (?:with|for|in) |[,(]| - ", item.title)[0])[-1:]]


def _names_a_sort(domain: Domain, wish: Preference) -> bool:
    said = [c.keys[0] for c in wish.constraints if c.op == "has" and domain.spec.attributes[c.attribute].hidden]
    return len(said) == 1 and any([stem(said[0])] == _what_it_is(item) for item in domain.catalog.items[:1000])


def outgrown(domain: Domain, conversation: Conversation, wanted: Sequence[Preference]) -> list[str]:
    """The attributes to drop, when a title's noun is asked for that no item of the type wanted so far has."""
    sorts = [domain.meeting(wish) for wish in wanted if _names_a_sort(domain, wish)]
    return [
        key
        for held in conversation.preferences
        for key in held.attributes
        if domain.spec.attributes[key].defining and any(not (sort & domain.meeting(held)).any() for sort in sorts)
    ]
