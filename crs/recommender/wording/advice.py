"""Answers that come from the schema's knowledge: terms, and what a use calls for."""

from collections.abc import Sequence

from crs.catalog.constraint import Constraint
from crs.catalog.describe import constraint_words, listed, lower_first, without_article
from crs.catalog.model import Item
from crs.recommender.conversation import Preference, Question
from crs.recommender.sheet import Sheet
from crs.recommender.wording.facts import in_general
from crs.recommender.wording.sentences import defined, joined, label_of, quoted
from crs.recommender.wording.shop import span
from crs.recommender.wording.wishes import uses_words, wants_words
from crs.text import words

MOST_USES, BASICS = 3, 4


def meaning(sheet: Sheet, key: str) -> str:
    attribute = sheet.spec.attributes[key]
    if not attribute.explanation:
        unexplained = f"The listings don't say what {label_of(sheet, key)} means, and I'd rather not guess."
        return joined(unexplained, span(sheet, key) if key in sheet.stock else "")
    return defined(attribute.label, attribute.explanation)


def for_use(sheet: Sheet, key: str) -> str:
    need = sheet.spec.needs[key]
    return joined(f"For {need.label}, look for {wants_words(sheet.spec, need.wants)}.", need.why)


def subject_of(question: Question) -> str | None:
    """The attribute asked about, or the one member of a set."""
    test = question.test
    return test.constraints[0].concept if test and not test.need else question.key


def calling_for(sheet: Sheet, uses: Sequence[str], subject: str | None) -> dict[str, list[Constraint]]:
    """Of some needs, those that bear on a subject, with what they want of it."""
    wants = {use: [c for c in sheet.spec.needs[use].wants if subject in (c.concept, c.attribute)] for use in uses}
    return {use: wanted for use, wanted in wants.items() if wanted}


def _general_advice(sheet: Sheet, key: str) -> str:
    """Advice on a flag may call it only "it", which after another answer would be taken for something else."""
    attribute = sheet.spec.attributes[key]
    named = any(name.lower() in attribute.advice.lower() for name in (attribute.label, *attribute.names))
    if attribute.advice and attribute.type == "flag" and not named:
        return f"As for {label_of(sheet, key)}, {lower_first(attribute.advice)}"
    return attribute.advice or meaning(sheet, key)


def rule_of_thumb(sheet: Sheet, question: Question, key: str) -> str:
    attribute, test = sheet.spec.attributes[key], question.test
    if attribute.type != "set" or not test:
        return _general_advice(sheet, key)
    feature = attribute.values[test.constraints[0].keys[0]].label
    if uses := list(calling_for(sheet, list(sheet.spec.needs), subject_of(question))):
        labels = uses_words(sheet.spec, uses[:MOST_USES])
        return joined(f"You'd mainly want {feature} for {labels}.", sheet.spec.needs[uses[0]].why)
    return joined(definition(sheet, question), "It's handy if you'll use it, and nothing to worry about if you won't.")


def _term_for(sheet: Sheet, test: Preference | None) -> list[str]:
    """The glossary's entry for a value that was asked about in other words."""
    if not test or test.need or test.vague:
        return []
    value = sheet.spec.attributes[test.constraints[0].attribute].values.get(test.constraints[0].keys[0])
    names = {text.lower() for text in (without_article(value.label), *value.names)} if value else set()
    return [term for term in sheet.spec.glossary if term.lower() in names][:1]


def _practice(sheet: Sheet, question: Question) -> str:
    test, spec = question.test, sheet.spec
    if not test or test.need or test.vague or not spec.attributes[test.constraints[0].attribute].values:
        return ""
    key, value, member = test.constraints[0].attribute, test.constraints[0].keys[0], test.constraints[0].member
    item = Item(id="", title="", attributes={key: (value,) if member else value})
    thing = constraint_words(spec, Constraint(attribute=key, op="has" if member else "==", value=value))
    return in_general(sheet, item, key, member, thing)


def definition(sheet: Sheet, question: Question) -> str:
    """From the glossary, or else from what the value means in practice."""
    named = [term for term in question.terms if not set(words(term)).isdisjoint(words(question.words))]
    terms = named[:2] or _term_for(sheet, question.test) or ([] if _practice(sheet, question) else question.terms[:2])
    return joined(*(defined(term, sheet.spec.glossary[term].explanation) for term in terms)) or _practice(
        sheet, question
    )


def explanation(sheet: Sheet, question: Question, brief: bool) -> str:
    """A `brief` one has an item's own value to follow it, in place of general advice."""
    key, test = question.key, question.test
    if known := definition(sheet, question):
        return known
    if test and test.need:
        return for_use(sheet, test.need)
    # A catalogue that nobody has edited says nothing of its values.
    unexplained = key and test and sheet.spec.attributes[key].values and not sheet.spec.attributes[key].advice
    if key and sheet.spec.attributes[key].type == "set" and test and not unexplained:
        return rule_of_thumb(sheet, question, key)
    if key and not unexplained:
        return joined(meaning(sheet, key), "" if brief else sheet.spec.attributes[key].advice)
    return f"I don't have an explanation of {quoted(question.words)}, and I'd rather not guess."


def _basics(sheet: Sheet) -> str:
    if uses := sheet.uses[-2:]:
        return joined(*(for_use(sheet, use) for use in uses))
    attributes = sheet.spec.attributes
    keys = sorted(attributes, key=lambda key: -attributes[key].importance)[:BASICS]
    return (
        f"Start from what you'll use it for, since that settles the rest. Most people then weigh "
        f"{listed(label_of(sheet, key) for key in keys)}. What will you mainly be doing with yours?"
    )


def advice(sheet: Sheet, question: Question) -> str:
    key, test, spec = question.key, question.test, sheet.spec
    if test and test.need:
        return for_use(sheet, test.need)
    if key is None:
        return definition(sheet, question) or _basics(sheet)
    uses = question.uses or sheet.uses
    if calling := calling_for(sheet, uses, subject_of(question)):
        use, wanted = next(iter(calling.items()))
        return joined(f"For {spec.needs[use].label}, you'll want {wants_words(spec, wanted)}.", spec.needs[use].why)
    needless = uses and test and not test.vague and spec.attributes[key].type in ("flag", "set")
    return joined(
        "Nothing you've told me so far calls for it." if needless else "", rule_of_thumb(sheet, question, key)
    )
