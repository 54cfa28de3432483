"""Questions that have one answer between them."""

from collections.abc import Sequence

from crs.catalog.model import Schema
from crs.recommender.conversation import Preference, Question
from crs.recommender.wording.facts import concepts_of


def asked_of(question: Question) -> set[str]:
    """The concepts on which its answer gives facts."""
    return concepts_of(question.test.constraints) if question.test else {question.key or ""}


def _as_one(asked: Sequence[Question], several: Sequence[Question], **fields: object) -> list[Question]:
    """With the first of several questions standing for them all."""
    if len(several) < 2:
        return list(asked)
    return [one.model_copy(update=fields) if one == several[0] else one for one in asked if one not in several[1:]]


def _either_or(spec: Schema, asked: Sequence[Question]) -> list[Question]:
    """As in "is it MIP or AMOLED?"."""
    groups: dict[object, list[Question]] = {}
    for one in asked:
        if one.key and spec.attributes[one.key].type != "set" and one.kind in ("ask", "advise", "which"):
            groups.setdefault((one.kind, one.key, one.items), []).append(one)
    for several in groups.values():
        asked = _as_one(asked, several, test=None, polar=False)
    return list(asked)


def _which_has_all(asked: Sequence[Question]) -> list[Question]:
    which = [one for one in asked if one.kind == "which" and len(one.items) > 1]
    tests = [one.test for one in which if one.test]
    if len(tests) < len(which) or sum(not test.vague for test in tests) < 2:
        return list(asked)
    whole = Preference(text="", constraints=tuple(constraint for test in tests for constraint in test.constraints))
    return _as_one(asked, which, test=whole)


def _is_covered(question: Question, other: Question) -> bool:
    """Whether the answer to another question gives the same facts. Of two alike, the one on a feature is kept."""
    if question.kind != "ask" or other.kind not in ("ask", "enough") or question.items != other.items:
        return False
    use, other_use = (bool(one.test and one.test.need) for one in (question, other))
    mine, theirs = asked_of(question), asked_of(other)
    if mine == theirs != {""}:
        return other.kind == "enough" or (use and not other_use)
    return mine < theirs and other_use


def distinct(spec: Schema, questions: Sequence[Question]) -> list[Question]:
    asked = _which_has_all(_either_or(spec, questions))
    return [question for question in asked if not any(_is_covered(question, other) for other in asked)]
