"""Whether a clause is for or against a thing that it names, and how firmly."""

from crs.recommender.local import english
from crs.recommender.local.clauses import Clause
from crs.recommender.local.tokens import content
from crs.recommender.types import Strength

_SCOPE_ENDS = frozenset(("with", "has", "having", "while", "if", "when", "as", "just", "need", "want", "for"))


def negated(clause: Clause, start: int, end: int) -> bool:
    """Whether the words from `start` to `end` are denied. Two denials cancel: "can't live without"."""
    words = clause.words
    named = {at for span in (*clause.mentions, *clause.figures) for at in range(span.start, span.end)}
    denials, passed, other = int(clause.negated), 0, False
    for at in range(start - 1, -1, -1):
        word = words[at]
        if at in named:
            # "No motor, with GPS": a denial reaches past another name only along "X or Y" and "heavy electric".
            if not other and not _SCOPE_ENDS.isdisjoint(words[at:start]):
                other = any(m.start <= at < m.end and not m.of("product") for m in clause.mentions)
                if other and "without" not in words[at:start]:
                    break
        elif word in english.NEGATORS:
            answers = word == "no" and at + 1 < start and words[at + 1] in english.PRONOUNS | {"the", "a", "just"}
            denials += not answers and words[at + 1] not in ("sure", "only", "just") and word != "nor"
        elif (passed := passed + len(content([word]))) > 2:
            break
    after = " ".join(words[end:])
    refused = english.REFUSED_BEFORE.search(" ".join(words[:start])) or english.REFUSED_AFTER.search(after)
    if words[end : end + 1] in (["free"], ["less"]) and "weigh" not in words[end - 1]:
        return words[end] == "free" or clause.tokens[end].start == clause.tokens[end - 1].end
    return denials % 2 == 1 or (bool(refused) and denials == 0)


def about_item(clause: Clause) -> bool:
    """Whether the clause says how a shown item is, rather than how one should be."""
    points = english.ABOUT_ITEM.match(clause.line) or any(reference.start <= 1 for reference in clause.references)
    return clause.mood == "statement" and bool(points) and not clause.says(english.REQUIRING)


def strength(clause: Clause, outright: bool) -> Strength:
    """`outright` is for what is a must without being called one: a bound, an exclusion, a defining value."""
    if clause.says(english.HEDGED) or clause.role == "lowers":
        return "wish"
    return "must" if outright or clause.says(english.FIRM) else "wish"
