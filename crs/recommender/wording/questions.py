"""Each question of a message with its answer, in the order asked."""

from collections.abc import Sequence

from crs.catalog.describe import fact
from crs.recommender.conversation import Question
from crs.recommender.sheet import Row, Sheet
from crs.recommender.wording import advice, answers, comparing, shop
from crs.recommender.wording.facts import facts
from crs.recommender.wording.merging import asked_of, distinct
from crs.recommender.wording.sentences import joined, name, unsaid, upper_first, without_repeats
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
    explanation, test, key = advice.explanation(sheet, question), question.test, question.key
    later = [one for one in asked[asked.index(question) + 1 :] if one.kind == "explain"]
    others = [*later, *(one for one in asked if one.kind in ("ask", "enough"))]
    if not rows or not key or any(one.key == key or asked_of(one) & asked_of(question) for one in others):
        return explanation
    if not test and question.terms and not sheet.spec.attributes[key].ranked:
        return explanation
    stated = facts(sheet, rows[0], test.constraints) if test else fact(sheet.spec, rows[0].item, key)
    return joined(explanation, f"{upper_first(name(rows[0]))} {stated}.")


def _without_items(sheet: Sheet, question: Question) -> str:
    if question.kind in ("ask", "which"):
        return (
            advice.advice(sheet, question) if question.test and question.test.need else shop.in_stock(sheet, question)
        )
    return f"I haven't shown you any {sheet.spec.plural} yet."


def _compared(sheet: Sheet, question: Question, rows: Sequence[Row]) -> str:
    if len(rows) > 1 and question.kind == "which" and not (question.key or question.test):
        unlisted = f"The listings don't {unsaid(question.words)} as such, but here's how they differ."
        return joined(unlisted, comparing.comparison(sheet, rows))
    if len(rows) > 1 and question.kind == "which":
        return which(sheet, rows[-MOST_ITEMS:], question)
    if len(rows) > 1:
        return comparing.comparison(sheet, rows) if question.kind == "compare" else comparing.verdict(sheet, rows)
    alone = f"I've only shown you {name(rows[0])} so far, so there's nothing to compare it with yet."
    if question.kind == "which":
        return joined(alone, answers.about(sheet, rows[0], question.model_copy(update={"polar": False}), "it", False))
    return joined(
        alone, answers.why(sheet, rows[0]) if question.kind == "verdict" else "Ask for another if you'd like one."
    )


def _on_items(sheet: Sheet, question: Question, rows: Sequence[Row], named: bool, brief: bool) -> str:
    match question.kind:
        case "which" | "compare" | "verdict":
            return _compared(sheet, question, rows)
        case "specs":
            return joined(*(answers.specifications(sheet, row) for row in rows[-MOST_SHEETS:]))
        case "why":
            return joined(*(answers.why(sheet, row) for row in rows[-MOST_SHEETS:]))
        case "downsides":
            return joined(*(answers.downsides(sheet, row) for row in rows[-MOST_SHEETS:]))
    if len(rows) > 1:
        return which(sheet, rows[-MOST_ITEMS:], question)
    return answers.about(sheet, rows[0], question, "it" if named else name(rows[0]), brief)


def _answer(sheet: Sheet, question: Question, asked: Sequence[Question]) -> str:
    rows, at = [sheet.rows[item] for item in question.items], asked.index(question)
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
            return advice.enough(sheet, question, rows[0] if rows else None, question.key)
    if not rows:
        return _without_items(sheet, question)
    named = question.ahead or (at > 0 and asked[at - 1].items == question.items and asked[at - 1].kind == "ask")
    return _on_items(sheet, question, rows, named, brief=len(asked) > 1 or question.ahead)


def answered(sheet: Sheet, questions: Sequence[Question]) -> str:
    asked = distinct(sheet.spec, questions)
    return joined(*without_repeats([_answer(sheet, question, asked) for question in asked]))
