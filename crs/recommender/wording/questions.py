"""Each question of a message with its answer, in the order asked."""

from collections.abc import Sequence
from itertools import groupby

from crs.catalog.describe import fact
from crs.recommender.contest import winners
from crs.recommender.conversation import Question
from crs.recommender.rows import Row
from crs.recommender.sheet import Sheet
from crs.recommender.wording import advice, answers, comparing, shop, whole
from crs.recommender.wording.enough import enough
from crs.recommender.wording.facts import explained
from crs.recommender.wording.merging import asked_of, distinct
from crs.recommender.wording.sentences import joined, name, upper_first, without_repeats
from crs.recommender.wording.unlisted import unlisted
from crs.recommender.wording.which import which
from crs.recommender.wording.wishes import wish_words

MOST_ITEMS, MOST_SHEETS = 6, 2


def _recap(sheet: Sheet) -> str:
    held, parked, spec = sheet.held, sheet.conversation.parked, sheet.spec
    if not held and not parked:
        return "You haven't told me what you need yet. What are you looking for?"
    lines = [f"• {upper_first(wish_words(spec, p))}{' (a must)' if p.strength == 'must' else ''}" for p in held]
    lines += [f"• {upper_first(wish_words(spec, p))} (not counted yet)" for p in parked]
    return "\n".join(["Here's what you've told me so far:", *lines, "Tell me if I should drop or change any of it."])


def _help(sheet: Sheet) -> str:
    rules = sheet.rules
    return (
        f"Tell me in your own words what the person in the story needs, up to {rules.max_new_preferences} things at a "
        f"time, and I'll show you one {sheet.spec.noun} at a time. Ask about it, say what's wrong with it, or ask for "
        f"another. Once you've seen {rules.min_shown}, just tell me which you'll take. You have {rules.game_minutes:g} "
        f"minutes in all."
    )


def _explained(sheet: Sheet, question: Question, rows: Sequence[Row], asked: Sequence[Question]) -> str:
    """A term is followed by what the item on show has of it, unless another answer is going to say so."""
    test, key = question.test, question.key
    later = [one for one in asked[asked.index(question) + 1 :] if one.kind == "explain"]
    others = [*later, *(one for one in asked if one.kind in ("ask", "enough"))]
    answered = any(one.key == key or asked_of(one) & asked_of(question) for one in others)
    if (
        not rows
        or not key
        or sheet.spec.attributes[key].hidden
        or answered
        or (not test and question.terms and not sheet.spec.attributes[key].ranked)
    ):
        return advice.explanation(sheet, question, brief=bool(rows))
    item, member = rows[0].item, test.constraints[0].member if test else None
    stated = (
        fact(sheet.spec, item, key, member)
        if advice.definition(sheet, question)
        else explained(sheet, item, key, member)
    )
    return joined(advice.explanation(sheet, question, brief=True), f"{upper_first(name(rows[0]))} {stated}.")


def _without_items(sheet: Sheet, question: Question) -> str:
    if question.kind in ("ask", "which"):
        return (
            advice.advice(sheet, question) if question.test and question.test.need else shop.in_stock(sheet, question)
        )
    return f"I haven't shown you any {sheet.spec.plural} yet."


def _compared(sheet: Sheet, question: Question, rows: Sequence[Row], last: bool) -> str:
    """A comparison leaves its conclusion to a question that follows it."""
    if len(rows) > 1 and question.kind == "which":
        level = question.test and len(winners(sheet.spec, sheet.held, rows, question)) == len(rows)
        return joined(which(sheet, rows[-MOST_ITEMS:], question), comparing.verdict(sheet, rows) if level else "")
    if len(rows) > 1:
        return comparing.comparison(sheet, rows, last) if question.kind == "compare" else comparing.verdict(sheet, rows)
    if question.kind == "which":
        return answers.about(sheet, rows[0], [question.model_copy(update={"polar": False})], name(rows[0]), 1)
    alone = f"I've only shown you {name(rows[0])} so far, so there's nothing to compare it with yet."
    return joined(
        alone, whole.why(sheet, rows[0]) if question.kind == "verdict" else "Ask for another if you'd like one."
    )


def _on_items(sheet: Sheet, question: Question, rows: Sequence[Row], asked: Sequence[Question]) -> str:
    match question.kind:
        case "specs":
            return joined(*(whole.specifications(sheet, row) for row in rows[-MOST_SHEETS:]))
        case "why":
            return joined(*(whole.why(sheet, row) for row in rows[-MOST_SHEETS:]))
        case "downsides":
            return joined(*(whole.downsides(sheet, row) for row in rows[-MOST_SHEETS:]))
        case "ask":
            return which(sheet, rows[-MOST_ITEMS:], question)
    return _compared(sheet, question, rows, last=question == asked[-1])


def _answer(sheet: Sheet, question: Question, asked: Sequence[Question]) -> str:
    rows = [sheet.rows[item] for item in question.items]
    if question.kind != "whatif" and question.test and (found := sheet.prospects.get(question)):
        return shop.trade(sheet, found, question.test)
    match question.kind:
        case "recap":
            return _recap(sheet)
        case "help":
            return _help(sheet)
        case "list":
            return shop.options(sheet)
        case "range":
            return shop.in_stock(sheet, question)
        case "whatif":
            return shop.what_if(sheet, question)
        case "advise":
            return advice.advice(sheet, question)
        case "explain":
            return _explained(sheet, question, rows, asked)
        case "enough" if question.key:
            return enough(sheet, question, rows[0] if rows else None, question.key)
    if not rows:
        return _without_items(sheet, question)
    return _on_items(sheet, question, rows, asked)


def _is_unlisted(question: Question) -> bool:
    """Whether it names a thing that is no attribute or use, and isn't after the meaning of a term."""
    defined = question.kind in ("explain", "advise") and bool(question.terms)
    unknown_term = question.kind == "explain" and not question.unlisted
    return bool(question.words) and not (question.key or question.test or defined or unknown_term)


def _sort(question: Question) -> tuple[str, object]:
    """Neighbours of one sort are answered together."""
    if _is_unlisted(question):
        return "unlisted", question.items
    single = len(question.items) == 1 and (question.kind == "ask" or (question.kind == "enough" and not question.key))
    return ("facts", question.items) if single else ("other", question)


def _together(sheet: Sheet, sort: str, run: Sequence[Question], asked: Sequence[Question]) -> str:
    rows = [sheet.rows[item] for item in run[0].items]
    if sort == "unlisted":
        compared = comparing.comparison(sheet, rows) if run[0].kind == "which" and len(rows) > 1 else ""
        return joined(unlisted(sheet, run, rows, alone=len(run) == len(asked)), compared)
    if sort == "other":
        return _answer(sheet, run[0], asked)
    subject = "it" if run[0].ahead else name(rows[0])
    defined = any(one.kind == "explain" and one.key in [question.key for question in run] for one in asked)
    return answers.about(sheet, rows[0], run, subject, len(asked) if defined or run[0].ahead else len(asked) - len(run))


def answered(sheet: Sheet, questions: Sequence[Question]) -> str:
    asked = distinct(sheet.spec, questions)
    weighed = {item for one in asked if one.kind in ("compare", "verdict") and one.items[1:] for item in one.items}
    asked = [one for one in asked if not (one.kind == "why" and one.items and weighed >= set(one.items))]
    judged = [one.items for one in asked if one.kind == "why"]
    asked = [one for one in asked if not (one.kind == "downsides" and one.items in judged)]
    return joined(*without_repeats([_together(sheet, sort, [*run], asked) for (sort, _), run in groupby(asked, _sort)]))
