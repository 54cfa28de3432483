"""The claims that a model lists after its reply, each with whether the catalogue bears it out.

A line is `Fenwyra: waterproof no; tread depth 5 mm; weight < Norrith`. What can't be checked counts as false.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from crs.catalog.describe import fact, without_article
from crs.recommender.domain import Domain
from crs.recommender.exact.lexicon import longest
from crs.recommender.exact.tokens import DENIALS, plain_words
from crs.recommender.ground.references import by_name
from crs.recommender.reading import Aim

ROUNDING = 0.025
CLEARLY = 0.6  # the percentile past which an item can't be called the opposite
_HEADING = re.compile(r"[*#]*\bCLAIMS\b\W*?:\**|^\W*[Cc]laims\W*?:\**", re.MULTILINE)
_COMPARED = re.compile(r"(.*?)([<>=])(.*)")


@dataclass(frozen=True)
class Claim:
    item: str
    concept: str
    true: bool


def split(answer: str) -> tuple[str, str]:
    """The reply, and its list of claims if it has one."""
    reply, *listed = _HEADING.split(answer, maxsplit=1)
    return reply.strip(), "".join(listed)


def is_near(amount: float, figure: float) -> bool:
    return abs(amount - figure) <= ROUNDING * abs(figure)


def _is_exactly(domain: Domain, item: str, aim: Aim) -> bool:
    cell = domain.catalog.item(item).attributes.get(aim.key or "")
    return aim.value in cell if isinstance(cell, tuple) else aim.value == cell


def concept_of(domain: Domain, aim: Aim) -> str:
    return aim.concept if domain.spec.attributes[aim.key or ""].type == "set" else aim.key or ""


def concepts_named(domain: Domain, text: str) -> list[str]:
    """The attributes and members of sets that a text names, in its order."""
    names = [
        name for one in domain.scanner.scan(text).mentions for name in one.keys("attribute", "more", "less", "value")
    ]
    return [concept_of(domain, Aim(name)) for name in names]


def _attribute(domain: Domain, said: Sequence[str]) -> tuple[str | None, list[str]]:
    """The attribute whose label the words start with, or else the one that they name, and the words after the label."""
    labels = {key: plain_words(attribute.label) for key, attribute in domain.spec.attributes.items()}
    if starting := [key for key, label in labels.items() if list(said[: len(label)]) == label]:
        key = max(starting, key=lambda one: len(labels[one]))
        return key, list(said[len(labels[key]) :])
    mentions = longest(domain.scanner.lexicon.find(said))
    return next((key for mention in mentions for key in mention.keys("attribute")), None), list(said)


def _compared(domain: Domain, item: str, key: str, sign: str, other: str) -> bool:
    gap = domain.figure(item, key) - domain.figure(other, key)
    return {"<": gap < 0, ">": gap > 0, "=": gap == 0}[sign]


def _values(domain: Domain, key: str | None, said: Sequence[str]) -> list[Aim]:
    """Those that the words give, by the attribute's own labels or else by any name."""
    values = domain.spec.attributes[key].values if key else {}
    labels = {name: plain_words(without_article(value.label)) for name, value in values.items()}
    bare = [word for word in said if word not in ("a", "an", "the")]
    if exact := [
        name for name, label in labels.items() if [word for word in label if word not in ("a", "an", "the")] == bare
    ]:
        return [Aim(f"{key}={exact[0]}")]
    named = [Aim(one) for mention in longest(domain.scanner.lexicon.find(said)) for one in mention.keys("value")]
    return [aim for aim in named if aim.key == key] or named


def _on_a_scale(domain: Domain, item: str, key: str, text: str, rest: Sequence[str]) -> bool | None:
    """An amount, or "high" or "low". None if the claim is neither."""
    if list(rest) in (["high"], ["low"]):
        share = float(domain.columns.percentile(key, domain.figure(item, key)))
        return (1 - share if rest[0] == "high" else share) < CLEARLY
    figures = [domain.scanner.measures.of(figure, key) for figure in domain.scanner.scan(text).figures]
    amounts = [measure.amounts[-1] for measure in figures if measure]
    return any(is_near(amount, end) for amount in amounts for end in domain.ends(item, key)) if amounts else None


def _is_listed(domain: Domain, item: str, said: Sequence[str]) -> bool:
    """Whether one fact of the listing, or its description, holds all the words."""
    listing = domain.catalog.item(item)
    texts = [
        listing.description,
        *(f"{one.label} {fact(domain.spec, listing, key)}" for key, one in domain.spec.attributes.items()),
    ]
    return any(set(said) <= set(plain_words(text)) for text in texts)


def _judged(domain: Domain, shown: Sequence[str], item: str, text: str) -> Iterator[Claim]:
    compared = _COMPARED.fullmatch(text)
    others = by_name(domain, shown, plain_words(compared[3])) if compared else ()
    said = plain_words(compared[1] if compared and others else text)
    key, rest = _attribute(domain, said)
    attribute, denied = domain.spec.attributes.get(key or ""), not DENIALS.isdisjoint(rest)
    values = _values(domain, key, rest)
    if compared and key and others:
        yield Claim(item, key, all(_compared(domain, item, key, compared[2], other) for other in others))
    elif key and attribute and attribute.type == "flag" and not values:
        yield Claim(item, key, domain.catalog.item(item).attributes.get(key) is (not denied))
    elif (
        key
        and attribute
        and attribute.ranked
        and not (values and rest[0] in attribute.values)
        and (scaled := _on_a_scale(domain, item, key, text, rest)) is not None
    ):
        yield Claim(item, key, scaled)
    elif values:
        yield from _valued(domain, item, values, denied, _is_listed(domain, item, said))
    else:
        yield Claim(item, key or "", _is_listed(domain, item, said))


def _valued(domain: Domain, item: str, values: Sequence[Aim], denied: bool, listed: bool) -> Iterator[Claim]:
    """Each member of a set is a claim. Of a choice, a name may stand for several values, and any will do."""
    for aim in values:
        alike = [one for one in values if concept_of(domain, one) == concept_of(domain, aim)]
        yield Claim(
            item,
            concept_of(domain, aim),
            any(_is_exactly(domain, item, one) for one in alike) != denied or (listed and len(alike) == len(values)),
        )


def _parts(text: str) -> Iterator[str]:
    """In "features a rack, no lights", the denial starts a claim of its own, and ends at the next comma."""
    for part in text.split(";"):
        yield from (one.strip(" .") for one in re.split(r", (?!\d)| and (?=no )", part) if plain_words(one))


def listed_claims(domain: Domain, shown: Sequence[str], listed: str) -> list[Claim]:
    claims: list[Claim] = []
    for name, _, text in (line.partition(":") for line in listed.splitlines()):
        items = by_name(domain, shown, plain_words(name))
        claims += [claim for part in _parts(text) for item in items for claim in _judged(domain, shown, item, part)]
    return claims
