"""Answers about shown items: the fact asked for, then what it means for this player."""

import math
from collections.abc import Sequence

from crs.catalog.constraint import Constraint
from crs.catalog.describe import applies, comparative, fact, listed, value_words
from crs.english import frequency, stem
from crs.recommender.conversation import Preference, Question
from crs.recommender.exact.lexicon import PLAIN_WORD
from crs.recommender.sheet import Row, Sheet
from crs.recommender.wording.facts import concept, facts, is_feature, merits, shortfalls
from crs.recommender.wording.sentences import joined, name, quoted, unsaid, upper_first
from crs.recommender.wording.wishes import wants_words, wish_words
from crs.text import words

NOTABLE = 0.67  # a percentile past which an item is "heavier than most"
MOST_MERITS = 6


def _standing(sheet: Sheet, row: Row, key: str) -> str:
    attribute, share = sheet.spec.attributes[key], row.standing.get(key, math.nan)
    if not attribute.ranked or math.isnan(share):
        return ""
    if max(share, 1 - share) < NOTABLE:
        return f"That's about typical for our {sheet.spec.plural}."
    return f"It {comparative(attribute, share > 0.5)} than most of our {sheet.spec.plural}."


def _meaning(sheet: Sheet, row: Row, asked: set[str], brief: bool) -> str:
    """Set the facts asked about against what the player wanted before. A brief answer mentions only a miss."""
    for preference in (one for one in sheet.before.preferences[::-1] if one in sheet.held and not one.relative):
        bearing = [constraint for constraint in preference.constraints if concept(constraint) in asked]
        missed, use = row.failed(bearing), sheet.spec.needs[preference.need].label if preference.need else ""
        if missed and all(map(is_feature, missed)):
            return f"That's a drawback for {use}." if use else "That's one of the things you wanted."
        if missed:
            wanted = wish_words(sheet.spec, preference)
            return (
                f"For {use} you'd want {wants_words(sheet.spec, missed)}."
                if use
                else f"You wanted {wanted}, so that falls short."
            )
        if bearing and not brief and sheet.spec.attributes[bearing[0].attribute].ranked:
            return f"That's good for {use}." if use else "That fits what you asked for."
    return ""


def _unlisted(row: Row, question: Question) -> str:
    """The description may tell what no attribute does."""
    telling = {stem(word) for word in words(question.words) if frequency(word) < PLAIN_WORD + 0.7}
    for sentence in row.item.description.split(". "):
        if telling and telling <= set(map(stem, words(sentence))):
            return f"All that the listing for {name(row)} says on that is: “{sentence.rstrip('.')}.”"
    return f"The listing for {name(row)} doesn't {unsaid(question.words)}, so I can't tell you."


def _suits(sheet: Sheet, row: Row, need: str, subject: str, polar: bool) -> str:
    wants, use = sheet.spec.needs[need].wants, sheet.spec.needs[need].label
    if not (missed := row.failed(wants)):
        return upper_first(f"{'yes, ' if polar else ''}{subject} {facts(sheet, row, wants)}, so it's good for {use}.")
    verdict, failings = "Not really." if polar else "", facts(sheet, row, missed)
    if all(map(is_feature, missed)):
        return joined(verdict, upper_first(f"{subject} {failings}, which you'd want for {use}."))
    return joined(verdict, f"For {use} you'd want {wants_words(sheet.spec, missed)}, and {subject} {failings}.")


def _yes_or_no(sheet: Sheet, row: Row, test: Preference) -> str:
    """Nothing where it could be taken either way, as after "isn't the lens fixed?" or "only an i3?"."""
    unknown = any(
        row.item.attributes.get(key) is None and applies(sheet.spec, row.item, key) for key in test.attributes
    )
    if unknown or any(constraint.excludes or constraint.value is False for constraint in test.constraints):
        return ""
    if not row.failed(test.constraints):
        first = test.constraints[0]
        exceeded = (
            isinstance(first.value, str) and first.op == ">=" and row.item.attributes[first.attribute] != first.value
        )
        return "" if exceeded and not test.vague else "yes, "
    return "" if test.vague else "no, "


def _tested(sheet: Sheet, row: Row, constraints: Sequence[Constraint]) -> str:
    """A short set is given whole where the member asked for is missing: "no, it comes in navy and silver"."""
    key = constraints[0].attribute
    listing = sheet.spec.attributes[key].incidental and constraints[0].op == "has"
    return fact(sheet.spec, row.item, key) if listing else facts(sheet, row, constraints)


def _agrees(row: Row, key: str, test: Preference | None) -> bool:
    """Whether the item's standing bears out the answer: "yes, it's light" can't go with "heavier than most"."""
    if test is None or not test.vague:
        return test is None
    share = row.standing.get(key, 0.5)
    along = share if test.constraints[0].op == ">=" else 1 - share
    return along < NOTABLE if row.failed(test.constraints) else along >= NOTABLE


def about(sheet: Sheet, row: Row, question: Question, subject: str, brief: bool) -> str:
    """One question on one item. A `brief` answer leaves out where the item stands in the shop."""
    test, key = question.test, question.key
    if test and test.need:
        return _suits(sheet, row, test.need, subject, question.polar)
    if key is None:
        return _unlisted(row, question)
    lead = _yes_or_no(sheet, row, test) if test and question.polar else ""
    stated = _tested(sheet, row, test.constraints) if test else fact(sheet.spec, row.item, key)
    meaning = _meaning(sheet, row, set(map(concept, test.constraints)) if test else {key}, brief)
    standing = _standing(sheet, row, key) if _agrees(row, key, test) and (not brief or test is not None) else ""
    return joined(upper_first(f"{lead}{subject} {stated}."), meaning or standing)


def specifications(sheet: Sheet, row: Row) -> str:
    spec, item = sheet.spec, row.item
    keys = [key for key in spec.attributes if applies(spec, item, key) and item.attributes.get(key) is not None]
    lines = [
        f"• {spec.attributes[key].label}: {value_words(spec.attributes[key], item.attributes[key])}" for key in keys
    ]
    return "\n".join([joined(f"Here's everything on {name(row)}.", item.description), *lines])


def why(sheet: Sheet, row: Row) -> str:
    checkable, missed = [preference for preference in sheet.held if preference.constraints], sheet.missed(row)
    met = [preference for preference in checkable if preference not in missed]
    if not checkable:
        return joined(f"You haven't given me anything that I can check {name(row)} against yet.", row.item.description)
    loose = [quoted(preference.text) for preference in sheet.held if not preference.constraints]
    tally = f"meets {len(met)} of your {len(checkable)} needs" if missed else "meets everything you've asked for"
    return joined(
        f"{upper_first(name(row))} {tally}{' that I can check' if loose and not missed else ''}.",
        merits(sheet, row, met[-MOST_MERITS:]),
        shortfalls(sheet, row, missed),
        f"The listing doesn't settle {listed(loose)}." if loose else "",
    )


def downsides(sheet: Sheet, row: Row) -> str:
    if not (missed := sheet.missed(row)):
        return f"{upper_first(name(row))} doesn't miss anything you've asked for."
    return joined(f"{upper_first(name(row))} doesn't give you everything.", shortfalls(sheet, row, missed))
