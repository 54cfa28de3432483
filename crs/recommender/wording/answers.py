"""Questions on one fact about a shown item: yes or no, the fact, and what it means for this player."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from crs.catalog.constraint import Constraint
from crs.catalog.describe import applies, comparative, fact, in_practice, lower_first, predicates
from crs.english import frequency, stem
from crs.recommender.concerns import improves
from crs.recommender.conversation import Preference, Question
from crs.recommender.exact.lexicon import PLAIN_WORD
from crs.recommender.rows import Row
from crs.recommender.sheet import Sheet
from crs.recommender.wording.facts import concepts_of, facts, is_feature, telling
from crs.recommender.wording.merging import asked_of
from crs.recommender.wording.sentences import joined, upper_first
from crs.recommender.wording.wishes import wants_words, wish_words
from crs.text import words

NOTABLE = 0.67  # a percentile past which an item is "heavier than most"
YES, NO, HARDLY, MIDDLING = "yes, ", "no, ", "not really: ", "up to a point: "


@dataclass(frozen=True)
class Finding:
    verdict: str
    stated: str  # completes "It ..."
    clause: str = ""  # what that means in practice
    remark: str = ""  # a sentence that may be left out of a long reply
    warning: str = ""  # and one that may not
    suits: str = ""  # the use that was asked about, where the fact doesn't speak for itself


def _standing(sheet: Sheet, row: Row, key: str) -> str:
    attribute, share = sheet.spec.attributes[key], row.standing.get(key, math.nan)
    if not attribute.ranked or math.isnan(share):
        return ""
    if max(share, 1 - share) < NOTABLE:
        return f"That's about typical for our {sheet.spec.plural}."
    return f"It {comparative(attribute, share > 0.5)} than most of our {sheet.spec.plural}."


def _strengths(sheet: Sheet, row: Row) -> str:
    """What the money buys."""
    attributes = sheet.spec.attributes
    keys = [key for key in row.standing if attributes[key].better == "higher" and row.standing[key] >= NOTABLE]
    best = sorted(keys, key=lambda key: -attributes[key].importance * row.standing[key])[:3]
    return f"For that, it {predicates(fact(sheet.spec, row.item, key) for key in best)}." if best else ""


def _wanted(sheet: Sheet, row: Row, asked: set[str]) -> tuple[Preference, list[Constraint]] | None:
    """What the player has said that bears on the facts asked about, with a miss ahead of the rest."""
    earlier = [one for one in sheet.before.preferences[::-1] if one in sheet.held and not one.relative]
    bearing = [(one, found) for one in earlier if (found := [c for c in one.constraints if c.concept in asked])]
    return min(bearing, key=lambda pair: not row.failed(pair[1]), default=None)


def _falls_short(sheet: Sheet, preference: Preference, missed: Sequence[Constraint]) -> str:
    use = sheet.spec.needs[preference.need].label if preference.need else ""
    if all(map(is_feature, missed)):
        return f"That's a drawback for {use}." if use else "That was one of the things you wanted."
    if use:
        return f"For {use} you'd want {wants_words(sheet.spec, missed)}."
    return f"You wanted {wish_words(sheet.spec, preference)}, so that falls short."


def _graded(row: Row, bound: Constraint, wanted: Sequence[Constraint]) -> str:
    """For "is it light?": by the player's own measure if they have given one, and otherwise by the shop's."""
    if theirs := [one for one in wanted if one.op == bound.op]:
        return HARDLY if row.failed(theirs) else YES
    if not row.failed([bound]):
        return YES
    share = row.standing.get(bound.attribute, 0.5)
    return HARDLY if (1 - share if bound.op == ">=" else share) >= NOTABLE else MIDDLING


def _verdict(sheet: Sheet, row: Row, test: Preference, wanted: Sequence[Constraint]) -> str:
    """Nothing where it could be taken either way, as after "isn't the lens fixed?" or "only an i3?"."""
    first, cells = test.constraints[0], row.item.attributes
    unknown = any(cells.get(key) is None and applies(sheet.spec, row.item, key) for key in test.attributes)
    if unknown or any(constraint.excludes or constraint.value is False for constraint in test.constraints):
        return ""
    if test.vague and len(test.constraints) == 1:
        graded = _graded(row, first, wanted)
        return "" if graded == MIDDLING and not improves(sheet.spec, test) else graded
    if row.failed(test.constraints):  # a listing's silence is no denial
        return "" if sheet.spec.attributes[first.attribute].hidden else NO
    exceeded = isinstance(first.value, str) and first.op == ">=" and cells[first.attribute] != first.value
    return "" if exceeded else YES


def _repeats(stated: str, use: str) -> bool:
    """As in "has music controls, so it's good for controlling music"."""
    telling_words = {stem(word) for word in words(use) if frequency(word) < PLAIN_WORD + 1.3}
    return not telling_words.isdisjoint(map(stem, words(stated)))


def for_use(sheet: Sheet, row: Row, need: str, polar: bool) -> Finding:
    wants, use = sheet.spec.needs[need].wants, sheet.spec.needs[need].label
    if missed := telling(sheet, row.failed(wants)):
        wanted = "" if all(map(is_feature, missed)) else f"For {use} you'd want {wants_words(sheet.spec, missed)}."
        stated = facts(sheet, row, missed)
        clause = "" if wanted or _repeats(stated, use) else f"which you'd want for {use}"
        return Finding(("not quite: " if wanted else NO) if polar else "", stated, clause, warning=wanted)
    met = telling(sheet, wants)
    stated, meant = facts(sheet, row, met), in_practice(sheet.spec, row.item, met[0].attribute, met[0].member)
    clause = meant if len(met) == 1 else ""
    evident = _repeats(stated, use) or _repeats(clause, use)
    return Finding(YES if polar else "", stated, clause, suits="" if evident else use)


def _on_attribute(sheet: Sheet, row: Row, question: Question, key: str) -> Finding:
    test, attribute = question.test, sheet.spec.attributes[key]
    tested = test.constraints if test else ()
    preference, wanted = _wanted(sheet, row, concepts_of(tested) or {key}) or (None, [])
    verdict = _verdict(sheet, row, test, wanted) if test and question.polar else ""
    own = attribute.values.get(str(row.item.attributes.get(key)))
    verdict = YES if verdict and own and set(words(own.label)) <= set(words(question.words)) else verdict
    # A short set is given whole where the member asked for is missing: "no, it comes in navy and silver".
    stated = (
        facts(sheet, row, tested)
        if tested and (attribute.hidden or not attribute.incidental)
        else fact(sheet.spec, row.item, key)
    )
    clause = in_practice(sheet.spec, row.item, key, tested[0].member if len(tested) == 1 else None)
    if (
        attribute.type == "set"
        and not test
        and not _repeats(" ".join((attribute.label, *attribute.names)), question.words)
    ):
        return Finding("", stated, warning="The listing mentions nothing else.")
    if preference and (missed := row.failed(wanted)):
        return Finding(verdict, stated, warning=_falls_short(sheet, preference, missed))
    if key == sheet.money and test and test.vague:
        return Finding(
            verdict, stated, remark=joined("" if verdict else _standing(sheet, row, key), _strengths(sheet, row))
        )
    if preference and attribute.ranked and verdict in ("", YES):
        use = sheet.spec.needs[preference.need].label if preference.need else ""
        fits = f"That suits {use}." if use else "That fits what you asked for."
        return Finding(verdict, stated, clause, "" if _repeats(clause, use) else fits)
    return Finding(verdict, stated, clause, "" if clause or verdict else _standing(sheet, row, key))


def _is_asked_again(sheet: Sheet, question: Question) -> bool:
    """Someone who asks again at once was after more than the listing holds."""
    last = sheet.before.questions if sheet.before.last_intent == "answer" else []
    return any(
        (one.kind, one.items, asked_of(one)) == (question.kind, question.items, asked_of(question)) for one in last
    )


def finding(sheet: Sheet, row: Row, question: Question) -> Finding:
    use = question.test.need if question.test else None
    found = for_use(sheet, row, use, question.polar) if use else _on_attribute(sheet, row, question, question.key or "")
    lacking = question.test is not None and bool(row.missed([question.test]))
    if _is_asked_again(sheet, question) and not (found.warning or lacking):
        return Finding("", found.stated, warning="I'm afraid the listing goes into no more detail than that.")
    return found


def said(found: Finding, subject: str, others: int = 0) -> str:
    """The more other answers share the reply, the less each says."""
    clause = f", {found.clause}" if found.clause and others < (1 if found.suits else 2) else ""
    suited = f"is good for {found.suits}: it " if found.suits else ""
    sentence = upper_first(f"{found.verdict}{subject} {suited}{found.stated}{clause}.")
    return joined(sentence, found.warning, "" if others else found.remark)


def _shared_verdict(found: Finding, others: int) -> str | None:
    """The verdict under which a finding can share a sentence with its neighbours; None if it needs its own."""
    brief = found.verdict == YES or (not found.verdict and (others > 1 or not found.clause))
    return found.verdict if brief and not (found.warning or found.suits or ", and " in found.stated) else None


def _by_fact(found: Sequence[Finding]) -> list[list[Finding]]:
    return [[one for one in found if one.stated == stated] for stated in dict.fromkeys(one.stated for one in found)]


def about(sheet: Sheet, row: Row, questions: Sequence[Question], subject: str, others: int) -> str:
    """Questions on one item, in a reply that has `others` to answer as well."""
    found = [finding(sheet, row, question) for question in questions]
    found = [max(alike, key=lambda one: bool(one.verdict)) for alike in _by_fact(found)]
    parts: list[str] = []
    others += len(found) - 1
    for verdict, run in groupby(found, lambda one: _shared_verdict(one, others)):
        alike, who = list(run), "it" if parts else subject
        if verdict is not None and len(alike) > 1:
            parts.append(upper_first(f"{verdict}{who} {predicates(one.stated for one in alike)}."))
        else:
            parts += [said(one, "it" if at else who, others) for at, one in enumerate(alike)]
    repeated = [
        at > 0 and part.startswith("Yes, ") and parts[at - 1].startswith("Yes, ") for at, part in enumerate(parts)
    ]
    return joined(*(f"And {lower_first(part)}" if again else part for part, again in zip(parts, repeated, strict=True)))
