"""What was typed or picked, as the answer to a question."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass

from text_to_num import text2num

from crs.errors import UserError
from crs.questionnaire import Question
from crs.study.views.questionnaire import wanted

LONGEST = 4000  # Discord's longest message
_GROUPED = re.compile(r"-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?")
_PLAIN = re.compile(r"-?(\d{1,15}([.,]\d{0,15})?|[.,]\d{1,15})")


@dataclass(frozen=True)
class Response:
    """With nothing in it, the question was skipped."""

    answer: str | None = None
    number: float | None = None
    score: float | None = None


def picked(question: Question, points: Sequence[int]) -> Response:
    """Options count from 1."""
    labels = [question.options[point - 1] for point in sorted(set(points))]
    if question.type == "multiple":
        return Response(json.dumps(labels, ensure_ascii=False))
    if question.type == "single":
        return Response(labels[0])
    point = points[0]
    return Response(labels[0], point, len(question.options) + 1 - point if question.reverse else point)


def _number_in(text: str) -> float | None:
    """Only a number on its own, since "2 or 3" and "5k" would take a guess."""
    if len(text) > 60:
        return None
    if _GROUPED.fullmatch(text):
        return float(text.replace(",", ""))
    if _PLAIN.fullmatch(text):
        return float(text.replace(",", "."))
    try:
        return float(text2num(text.lower().removesuffix("."), "en"))
    except ValueError:
        return None


def _typed_number(question: Question, text: str) -> Response:
    number, low, high = _number_in(text), question.min, question.max
    if number is None or (low is not None and number < low) or (high is not None and number > high):
        raise UserError(f"Please type just {wanted(question)}.")
    return Response(number=number)


def _typed_option(question: Question, text: str) -> Response:
    labels = [option.casefold() for option in question.options]
    if question.type == "multiple" or text.casefold() not in labels:
        raise UserError("Please pick your answer below.")
    return picked(question, [labels.index(text.casefold()) + 1])


def typed(question: Question, text: str) -> Response:
    """Raises UserError with what to do instead."""
    text = text.strip()
    if not text:
        raise UserError("I can only read typed words, and that message had none.")
    if question.options:
        return _typed_option(question, text)
    if question.type == "number":
        return _typed_number(question, text)
    if len(text) > LONGEST:
        raise UserError(f"That has {len(text):,} characters, and I can store {LONGEST:,}. Please shorten it.")
    return Response(text)
