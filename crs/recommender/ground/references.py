"""Which shown items a message means."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from rapidfuzz import fuzz

from crs.recommender.conversation import Conversation
from crs.recommender.domain import Domain
from crs.recommender.exact.figures import ordinals
from crs.recommender.exact.scan import Scan
from crs.recommender.exact.tokens import plain_words
from crs.recommender.ground.phrase import Phrase
from crs.recommender.ground.wishes import condition
from crs.recommender.reading import ALL, LATEST, NAME, NUMBER, PREVIOUS, Aim, Do

T = TypeVar("T")

ALIKE = 80  # out of 100: a title's word may be mistyped this much
ORDINALS = ("first", "third", "fourth", "fifth")  # not "second", as in "on second thoughts"
CONTRASTS = frozenset(("than", "versus", "vs", "against", "compared", "over"))
PAIR_WORDS = frozenset(("both", "either", "neither", "two", "2"))


@dataclass(frozen=True)
class Reference:
    phrase: Phrase
    items: tuple[str, ...]  # empty when nothing shown fits
    ambiguous: bool = False  # one of `items` was meant


def other(conversation: Conversation) -> str | None:
    """The item that was talked about before the current one."""
    earlier = [item for item in (*conversation.shown, conversation.previous) if item and item != conversation.current]
    return earlier[-1] if earlier else None


def by_name(domain: Domain, shown: Sequence[str], words: Sequence[str]) -> tuple[str, ...]:
    """The items whose titles share the most words with a name. A model name that none of them has rules out all."""
    titles = {item: plain_words(domain.catalog.item(item).title) for item in shown}
    titled = {word for title in titles.values() for word in title}
    if any(word in domain.scanner.model_names and word not in titled for word in words):
        return ()
    shared = {
        item: sum(any(fuzz.ratio(word, own) >= ALIKE for own in title) for word in words if word != "the")
        for item, title in titles.items()
    }
    most = max(shared.values(), default=0)
    return tuple(item for item in shown if most and shared[item] == most)


def by_number(phrase: Phrase, shown: Sequence[T]) -> tuple[T, ...]:
    words = phrase.words
    places = ordinals(words) or [int(a) for f in phrase.scan.figures_in(phrase.places) for a in f.amounts]
    if not ordinals(words) and len(places) > 1 and words[-1] == "1":
        places.pop()  # "the 2nd 1"
    places = places or [1]  # "number one", "the original"
    if "last" in words:  # "the second to last", "the last two"
        return tuple(shown[-places[0] :][: 1 if ordinals(words) else None])
    if len(places) == 1 and words[-1] in PAIR_WORDS and "first" in words:
        return tuple(shown[:2])
    return tuple(shown[place - 1] for place in places if 1 <= place <= len(shown))


def _by_description(domain: Domain, phrase: Phrase, shown: Sequence[str]) -> tuple[str, ...]:
    aim = phrase.aim
    graded = aim.way.higher is not None and not aim.value and not phrase.figures
    if aim.key and domain.spec.attributes[aim.key].ranked and graded:
        figures = np.array([domain.figure(item, aim.key) for item in shown]) * (1 if aim.way.higher else -1)
        best = np.nan_to_num(figures, nan=-np.inf).max(initial=-np.inf)
        return tuple(item for item, figure in zip(shown, figures, strict=True) if figure == best)
    described = condition(domain, phrase, None)
    return tuple(item for item in shown if described and domain.columns.holds(item, described.constraints))


def _resolved(domain: Domain, conversation: Conversation, phrase: Phrase) -> Reference:
    shown, concept = conversation.shown, phrase.aim.concept
    if concept == ALL:
        pair = [item for item in (other(conversation), conversation.current) if item]
        return Reference(phrase, tuple(shown if PAIR_WORDS.isdisjoint(phrase.words) else pair))
    if concept in (NAME, "brand") or not domain.scanner.model_names.isdisjoint(phrase.words):
        items = by_name(domain, shown, phrase.words)
        if len(domain.scanner.model_names.intersection(phrase.words)) == len(items):  # each is named
            return Reference(phrase, items)
    elif concept == NUMBER or ordinals(phrase.words):
        return Reference(phrase, by_number(phrase, shown))
    elif concept == PREVIOUS:
        items = tuple(filter(None, [other(conversation) or conversation.current]))
    elif concept == LATEST:
        items = tuple(shown[-1:])
    else:
        items = _by_description(domain, phrase, shown)
        named = phrase.names("value", "attribute")  # a description that names no feature is no more than "it"
        items = items or (() if named else tuple(filter(None, [conversation.current])))
    return Reference(phrase, items, ambiguous=len(items) > 1)


def unmarked_titles(domain: Domain, conversation: Conversation, scan: Scan, marked: Sequence[Phrase]) -> list[Phrase]:
    """A shown item's model name is a reference, whether or not the reader saw it as one."""
    taken = {at for phrase in marked if phrase.do == Do.ITEM for at in phrase.places}
    names = {word for item in conversation.shown for word in plain_words(domain.catalog.item(item).title)}
    names &= domain.scanner.model_names
    found = [at for at, token in enumerate(scan.tokens) if token.word.removesuffix("'s") in names and at not in taken]
    return [Phrase(Do.ITEM, (Aim(NAME),), True, scan, range(at, at + 1), ()) for at in found]


def _unmarked_ordinals(scan: Scan, marked: Sequence[Phrase]) -> list[Phrase]:
    """For a message that picks an item: "the one that you showed me first"."""
    taken = {at for phrase in marked for at in phrase.places}
    found = [at for at, token in enumerate(scan.tokens) if at not in taken and token.word in ORDINALS]
    return [Phrase(Do.ITEM, (Aim(NUMBER),), True, scan, range(at, at + 1), ()) for at in found[-1:]]


def _words_before(phrase: Phrase, count: int) -> list[str]:
    start = phrase.places.start
    return phrase.scan.words(range(max(start - count, phrase.clause.start), start))


def is_yardstick(reference: Reference) -> bool:
    """In "heavier than the second", the second is only what the item meant is measured against."""
    return not CONTRASTS.isdisjoint(_words_before(reference.phrase, 3))


def references_in(
    domain: Domain, conversation: Conversation, scan: Scan, marked: Sequence[Phrase], titles: list[Phrase], picks: bool
) -> list[Reference]:
    """In the order said. In "the first, not the second", the second is left out."""
    unmarked = titles or (_unmarked_ordinals(scan, marked) if picks else [])
    pointing = sorted([*unmarked, *(one for one in marked if one.do == Do.ITEM)], key=lambda one: one.places.start)
    pointing = [one for one in pointing if "not" not in _words_before(one, 2)] or pointing
    references = [_resolved(domain, conversation, phrase) for phrase in pointing]
    exact = any(len(one.items) == 1 for one in references)
    return [one for one in references if not (exact and one.ambiguous)]
