"""Whether a clause is for or against a thing that it names, and how firmly."""

from collections.abc import Sequence

from crs.recommender.local import cues, english
from crs.recommender.local.clauses import Clause
from crs.recommender.local.tokens import content
from crs.recommender.types import Strength

_THIRD_PERSON = frozenset(("doesnt", "wont", "isnt", "arent", "shouldnt", "mustnt", "without"))
_ALONG = frozenset(("or", "nor", "a", "an", "any", "too", "very"))
_AFTER_AN_ANSWER = english.PRONOUNS | {"the", "a", "just", "make", "under", "wait", "sorry", "actually", "my"}
REACH = 2  # the most telling words that a denial reaches across


def answers_no(words: Sequence[str]) -> bool:
    """Whether words open with a "no" that answers a question and denies nothing after it."""
    return len(words) > 1 and words[0] == "no" and words[1] in _AFTER_AN_ANSWER


def denial(clause: Clause, start: int, end: int) -> int | None:
    """How many telling words part a name from the word that denies it; None when nothing does.

    Two denials cancel, as in "can't live without".
    """
    words = clause.words
    if words[end : end + 1] == ["free"]:
        return 0
    names = [span for span in (*clause.mentions, *clause.figures) if span.end <= start]
    named = {at for span in names for at in range(span.start, span.end)}
    plain = {at for m in clause.mentions if m.of("product") for at in range(m.start, m.end)}
    denials, passed, distance = int(clause.negated), 0, 0
    for at in range(start - 1, -1, -1):
        word, between = words[at], words[at + 1 : start]
        if at in named:
            # A denial reaches past another name only along "X or Y" and "a heavy electric one".
            joined = all(place in named or words[place] in _ALONG for place in range(at, start))
            if not (joined or at in plain or denials or "or" in between):
                break
        elif word in english.NEGATORS:
            answers = answers_no(words[at:]) or (word in ("no", "nothing") and "there" in words[max(at - 2, 0) : at])
            scene = word in _THIRD_PERSON and passed and not english.PREPOSITIONS.isdisjoint(between[-2:])
            if not (answers or scene or word == "nor" or words[at + 1] in ("sure", "only", "just", "you")):
                # The verb of "I can't abide X" is part of the denial.
                verb = passed == 1 and words[at - 1] == "i" and english.DETERMINERS.issuperset(between[1:])
                denials, distance = denials + 1, 0 if verb else passed
        elif (passed := passed + len(content([word]))) > REACH:
            break
    before, after = " ".join(words[:start]), " ".join(words[end:])
    refused = cues.REFUSED_BEFORE.search(before) or cues.REFUSED_AFTER.search(after)
    return distance if denials % 2 else 0 if refused and not denials else None


def negated(clause: Clause, start: int, end: int) -> bool:
    return denial(clause, start, end) is not None


def about_item(clause: Clause) -> bool:
    """Whether the clause says how a shown item is, rather than how one should be."""
    points = cues.ABOUT_ITEM.match(clause.line) or any(reference.start <= 1 for reference in clause.references)
    return clause.mood == "statement" and bool(points) and not clause.says(cues.REQUIRING)


def strength(clause: Clause, start: int, outright: bool) -> Strength:
    """`outright` is for what is a must without being called one: a bound, an exclusion, a defining value."""
    if clause.says(cues.HEDGED) or clause.role == "lowers":
        return "wish"
    near = " ".join(clause.line.split(" ")[max(start - 6, 0) :])
    return "must" if outright or cues.FIRM.search(near) else "wish"
