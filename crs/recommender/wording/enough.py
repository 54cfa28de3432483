"""Whether an amount or a level will do: for a use, for a limit that the player set, or in general."""

from collections.abc import Sequence

from crs.catalog.constraint import Constraint
from crs.catalog.describe import fact, in_practice, value_words
from crs.catalog.model import Item
from crs.recommender.conversation import Question
from crs.recommender.rows import Row
from crs.recommender.sheet import Sheet
from crs.recommender.wording import answers
from crs.recommender.wording.advice import calling_for, rule_of_thumb, subject_of
from crs.recommender.wording.facts import explained, facts, in_general, is_feature
from crs.recommender.wording.sentences import joined, name, upper_first
from crs.recommender.wording.wishes import wants_words


def _supposed(sheet: Sheet, question: Question, row: Row | None, key: str) -> Item | None:
    """An item with the amount or the value asked about, unless that is the shown item's own."""
    test, cell = question.test, question.amount
    value = (
        test.constraints[0].keys[0] if test and not test.vague and sheet.spec.attributes[key].type == "choice" else cell
    )
    own = value is None or (row is not None and row.item.attributes.get(key) == value)
    return None if own else Item(id="", title="", attributes={key: value})


def _reaches(sheet: Sheet, supposed: Item | None, row: Row | None, wanted: Sequence[Constraint]) -> bool | None:
    if supposed is None:
        return not row.failed(wanted) if row else None
    ((key, cell),) = supposed.attributes.items()
    if isinstance(cell, float):
        return all(cell >= float(c.keys[0]) if c.op == ">=" else cell <= float(c.keys[0]) for c in wanted)
    return all(cell in sheet.spec.attributes[key].allowed(constraint) for constraint in wanted)


def _own(sheet: Sheet, question: Question, row: Row, key: str) -> str:
    test = question.test
    stated = facts(sheet, row, test.constraints) if test and not test.need else fact(sheet.spec, row.item, key)
    return f"{name(row)} {stated}"


def _for_a_use(sheet: Sheet, question: Question, row: Row | None, key: str) -> str:
    """By the first use that it falls short of, or else the first that it serves."""
    calling, supposed = (
        calling_for(sheet, question.uses or sheet.uses, subject_of(question)),
        _supposed(sheet, question, row, key),
    )
    verdicts = {use: _reaches(sheet, supposed, row, wanted) for use, wanted in calling.items()}
    if (use := min(verdicts, key=lambda one: verdicts[one] is True, default=None)) is None:
        return ""
    need, reached, wanted = sheet.spec.needs[use], verdicts[use], wants_words(sheet.spec, calling[use])
    lead = (answers.YES if reached else answers.NO) if question.polar and reached is not None else ""
    if supposed or not row:
        judged = f"that's enough for {need.label}" if reached else f"for {need.label} you'll want {wanted}"
        own = f"{upper_first(_own(sheet, question, row, key))}." if row else ""
        return joined(upper_first(f"{lead}{judged}."), need.why, own)
    fits = "which is what you want" if all(map(is_feature, calling[use])) else "and that's enough"
    judged = f"{fits} for {need.label}" if reached else f"and for {need.label} you'll want {wanted}"
    return joined(upper_first(f"{lead}{_own(sheet, question, row, key)}, {judged}."), "" if reached else need.why)


def _for_a_limit(sheet: Sheet, question: Question, row: Row | None, key: str) -> str:
    limits = [one for one in sheet.held if not (one.need or one.relative or one.vague) and one.attributes == {key}]
    stated = [constraint for one in limits for constraint in one.constraints if constraint.op in ("<=", ">=")]
    reached = _reaches(sheet, _supposed(sheet, question, row, key), row, stated)
    if not stated or question.uses or reached is None:
        return ""
    return f"That {'meets' if reached else 'misses'} what you asked for, {wants_words(sheet.spec, stated)}."


def _for_anyone(sheet: Sheet, question: Question, row: Row, key: str) -> tuple[str, str]:
    """A verdict and a remark. Where nothing that the player has said sets the measure, the rest of the shop does."""
    better, share = sheet.spec.attributes[key].better, row.standing.get(key, 0.5)
    if missed := [use for use in question.uses if row.failed(sheet.spec.needs[use].wants)]:
        return "", answers.said(answers.for_use(sheet, row, missed[0], polar=False), "what counts for more is that it")
    if not better:
        return "", "" if in_practice(sheet.spec, row.item, key) else rule_of_thumb(sheet, question, key)
    if (1 - share if better == "higher" else share) >= answers.NOTABLE:
        wanted = question.uses or any(key in preference.attributes for preference in sheet.held)
        unmoved = ", though nothing you've told me calls for that" if sheet.uses and not wanted else ""
        return "", f"Most of our {sheet.spec.plural} do better there{unmoved}."
    if question.polar and question.way.higher in (None, better == "higher"):
        return "I'd say so: ", ""
    whom = "what you've described" if question.uses or sheet.uses else "most people"
    return "", f"That should be fine for {whom}."


def enough(sheet: Sheet, question: Question, row: Row | None, key: str) -> str:
    if judged := _for_a_use(sheet, question, row, key):
        return judged
    supposed, limit = _supposed(sheet, question, row, key), _for_a_limit(sheet, question, row, key)
    if row and not supposed:
        member = question.test.constraints[0].member if question.test else None
        verdict, remark = ("", limit) if limit else _for_anyone(sheet, question, row, key)
        return joined(upper_first(f"{verdict}{name(row)} {explained(sheet, row.item, key, member)}."), remark)
    amount = value_words(sheet.spec.attributes[key], supposed.attributes[key]) if supposed else ""
    general = in_general(sheet, supposed, key, None, amount) if supposed else ""
    own = f"{upper_first(_own(sheet, question, row, key))}." if row else ""
    return joined(general or rule_of_thumb(sheet, question, key), limit, own)
