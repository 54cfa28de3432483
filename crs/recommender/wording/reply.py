"""A turn's moves as a reply."""

from collections.abc import Sequence
from dataclasses import dataclass

from crs.recommender.conversation import Preference
from crs.recommender.moves import (
    Acknowledge,
    Answer,
    Ask,
    Confirm,
    Keep,
    Move,
    NothingFurther,
    Redirect,
    Remark,
    Show,
    Teach,
)
from crs.recommender.reading import Act
from crs.recommender.sheet import Sheet
from crs.recommender.wording import advice, asking, limits, pitch, saying_back
from crs.recommender.wording.merging import asked_of
from crs.recommender.wording.questions import answered
from crs.recommender.wording.sentences import joined, name, named_once, subject_after, without_repeats


@dataclass(frozen=True)
class Draft:
    """A reply in parts. A model may write `body` and `closing` afresh; the rest is always code's."""

    body: str = ""
    musts: str = ""  # those that the item breaks
    fixed: str = ""
    hint: str = ""
    closing: str = ""  # the question that it ends on
    spoken: frozenset[str] = frozenset()  # the concepts that the message or a model's `body` has already covered
    subject: str = "it"  # what the hint calls the item on show

    @property
    def text(self) -> str:
        return joined(self.body, self.fixed, self.musts, self.hint, self.closing)


def _body(sheet: Sheet, move: Move, moves: Sequence[Move]) -> str:
    questions = [one.question for one in moves if isinstance(one, Answer) and one.question.kind in ("ask", "enough")]

    def asked(item: str) -> set[str]:
        return {concept for question in questions if item in question.items for concept in asked_of(question)}

    match move:
        case Show():
            answers = {item: asked(item) for item in sheet.rows}
            return pitch.pitch(sheet, move, answers, brief=any(isinstance(one, Answer) for one in moves))
        case Keep():
            return pitch.kept(sheet, move, asked(move.item), answered=any(isinstance(one, Answer) for one in moves))
        case NothingFurther():
            enquiry = any(one.request.enquiry for one in moves if isinstance(one, Acknowledge))
            return limits.nothing_further(sheet, move, enquiry)
        case Confirm():
            return pitch.before_choosing(sheet, move)
        case Teach():
            return advice.meaning(sheet, move.key)
    return ""


def _closing(sheet: Sheet, move: Move) -> str:
    match move:
        case Ask():
            return asking.question(sheet, move)
        case Confirm():
            return f"Is {name(sheet.rows[move.item])} your final choice?"
        case Remark():
            return asking.remark(sheet, move.occasion)
        case Redirect():
            return asking.redirection(sheet, move)
    return ""


def _named_elsewhere(sheet: Sheet, moves: Sequence[Move]) -> list[Preference]:
    """What needn't be said back, because the words on an item name it."""
    again = [p for move in moves if isinstance(move, Show) and move.occasion == "again" for p in move.fresh]
    unmet = [preference for move in moves if isinstance(move, Confirm) for preference in move.unmet]
    return [*limits.named_as_impossible(sheet, moves), *(p for p in again if p.relative), *unmet]


def word(sheet: Sheet, moves: Sequence[Move]) -> Draft:
    questions = [move.question for move in moves if isinstance(move, Answer)]
    first, later = (answered(sheet, [one for one in questions if one.ahead == ahead]) for ahead in (False, True))
    rest = joined(*without_repeats([_body(sheet, move, moves) for move in moves]))
    heard = [move for move in moves if isinstance(move, Acknowledge)]
    kept = [one for move in moves if isinstance(move, Keep) for one in move.fresh]
    midway = bool(sheet.before.shown and first and (rest or kept))
    unused = joined(*(saying_back.unused(sheet, move.request) for move in heard))
    answers = [one for one in sheet.held if one in kept or (one.need and sheet.spec.needs[one.need].label in first)]
    said = [*_named_elsewhere(sheet, moves), *(answers if midway else ())]
    said_back = joined(*(saying_back.acknowledgement(sheet, move, midway, said) for move in heard))
    apologetic = any(move.request.does(Act.PROTEST) for move in heard)
    opening = (first, said_back) if midway and not apologetic else (said_back, first)
    body = named_once(sheet, joined(unused, *opening, rest, later))
    musts = joined(*(limits.broken_musts(sheet, move) for move in moves if isinstance(move, Show)))
    closing = joined(*(_closing(sheet, move) for move in moves))
    if Remark("no question") in moves:  # a model may well know what was meant
        return Draft(joined(body, closing))
    if any(question.kind in ("specs", "recap") for question in questions):
        return Draft("", musts, body, closing=closing)
    return Draft(body, musts, closing=closing, subject=subject_after(sheet, joined(body, musts)))
