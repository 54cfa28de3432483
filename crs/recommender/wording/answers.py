"""Answers to questions, from the catalogue's facts alone."""

from collections.abc import Sequence

from crs.catalog.describe import fact_on, listed, lower_first, predicates, value_words
from crs.recommender.contrast import Remark, contrast, failed, weak_points
from crs.recommender.types import Preference, Reading
from crs.recommender.wording.voice import Voice, sentences

MOST_FACTS = 4
MOST_ITEMS = 6


def _tested(voice: Voice, item_id: str, test: Preference, subject: str) -> str:
    item, misses = voice.item(item_id), failed(voice.domain, item_id, test)
    facts = predicates(fact_on(voice.domain.spec, item, c) for c in misses or test.constraints)
    if test.need:
        return f"For {voice.label(test)}, {subject} is {'not ideal' if misses else 'a good fit'}: it {facts}."
    if any(item.attributes.get(constraint.attribute) is None for constraint in misses):
        return f"{subject[0].upper()}{subject[1:]} {facts}."
    if test.vague:
        return f"{'Not especially' if misses else 'Yes'}: {subject} {facts}."
    return f"{'No' if misses else 'Yes'}, {subject} {facts}."


def _about(voice: Voice, item_id: str, tests: Sequence[Preference], topics: Sequence[str]) -> str:
    name = f"the {voice.item(item_id).title}"
    parts = [_tested(voice, item_id, test, "it" if at else name) for at, test in enumerate(tests)]
    if topics:
        facts = predicates(voice.fact(item_id, Remark(key)) for key in topics)
        parts.append(f"{'It' if tests else 'T' + name[1:]} {facts}.")
    return sentences(*parts)


def _grounding(voice: Voice, item_id: str, asked: set[str]) -> str:
    """Set the answer against what the player wants: a miss that they may have overlooked, or a weak point."""
    found = contrast(voice.domain, voice.conversation, item_id, voice.target)
    if any(p.key in asked for p in weak_points(voice.domain, item_id, voice.target)):
        return voice.vary("That is one of its weaker points.", "That may count against it.")
    if misses := [point for point in [*found.broken, *found.short] if point.constraint.attribute not in asked]:
        reminder = f"On {voice.topic(misses[0])}, remember that it {voice.fact(item_id, misses[0])}."
        return "" if reminder in voice.conversation.last_reply else reminder
    return ""


def _in_general(voice: Voice, key: str) -> str:
    attribute, columns = voice.domain.spec.attributes[key], voice.domain.columns
    least, most = columns.quantile(key, 0), columns.quantile(key, 1)
    span = ""
    if attribute.type == "number" and least < most:
        span = f"Here it runs from {value_words(attribute, least)} to {value_words(attribute, most)}."
    elif 1 < len(attribute.values) <= 10:
        span = f"The range covers {listed(value.label for value in attribute.values.values())}."
    return sentences(voice.meaning(key), span)


def explanation(voice: Voice, reading: Reading) -> str:
    glossary = voice.domain.spec.glossary
    if reading.terms:
        return sentences(*(f"{t[0].upper()}{t[1:]}: {lower_first(glossary[t].explanation)}" for t in reading.terms[:3]))
    keys = dict.fromkeys([*reading.topics, *(c.attribute for test in reading.tests for c in test.constraints)])
    if needs := [test for test in reading.tests if test.need and test.constraints]:
        labels = listed(lower_first(voice.domain.spec.attributes[key].label) for key in sorted(needs[0].attributes))
        return f"For {voice.label(needs[0])}, what counts is {labels}."
    return sentences(*(_in_general(voice, key) for key in list(keys)[:2])) or (
        f"I can only go by the listings of these {voice.domain.spec.plural}, and they don't say."
    )


def answer(voice: Voice, reading: Reading, grounded: bool) -> str:
    current = voice.conversation.current
    items = reading.items[-MOST_ITEMS:] or ((current,) if current else ())
    # In "I need X. Does this one have it?" the question is the wish.
    asked_of = reading.tests or (() if reading.topics or reading.terms else reading.wanted)
    tests = [test for test in asked_of if test.constraints][:MOST_FACTS]
    tested = {key for test in tests for key in test.attributes}
    topics = [key for key in reading.topics if key not in tested]
    if not items or (reading.terms and not tests and not topics):
        return explanation(voice, reading)
    if not tests and not topics:
        which = f"for the {voice.item(items[0]).title} doesn't" if len(items) == 1 else "of each doesn't"
        return (
            f"The listing {which} say, and I won't guess. If it's something you need, tell me and I'll bear it in mind."
        )
    overview = ""
    if len(topics) > 2 * MOST_FACTS:  # "tell me more"
        attributes, said = voice.domain.spec.attributes, voice.conversation.last_reply
        unsaid = [key for key in topics if key != "brand" and voice.fact(items[0], Remark(key)) not in said]
        topics = sorted(unsaid, key=lambda key: -attributes[key].importance)[:MOST_FACTS]
        overview = voice.item(items[0]).description if len(items) == 1 else ""
    asked = [*tested, *topics]
    return sentences(
        *(_about(voice, item, tests, topics) for item in items),
        overview or (_grounding(voice, items[0], set(asked)) if grounded and len(items) == 1 else ""),
        voice.teach(sorted(asked)),
    )
