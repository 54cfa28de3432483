"""Which quiz statements to ask in the chat: those whose answers say most about the rest of the quiz."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from sqlite_utils import Database

from crs.catalog.model import Catalog
from crs.knowledge.labels import quiz_points

# The first 30 quizzes rank the statements, and the first 120 rank the best ten of those again. The choice must then
# stay put: a probe gets no more quiz answers, and each statement that was ever a probe is lost to everyone's label.
ENOUGH, PLENTY, SHORTLIST = 30, 120, 10
PRIOR_ANSWERS = 10  # a statement with this many is taken to be halfway between its own figure and the average

# Earliest to finish first. The last answer also tells whether the quiz was this one or one that has been replaced.
_FINISHERS = """
    SELECT id FROM (
        SELECT participants.id, last.rowid AS finished FROM participants CROSS JOIN quiz_answers AS last
        ON last.rowid = (SELECT rowid FROM quiz_answers WHERE participant_id = id ORDER BY position DESC LIMIT 1)
        WHERE domain = :domain AND quiz_score NOT NULL AND origin NOT IN ('imported', 'simulated')
        AND NOT failed_attention AND id NOT IN (SELECT participant_id FROM exclusions)
        AND (last.attention_check OR last.statement IN (SELECT value FROM json_each(:texts)))
        ORDER BY participants.rowid LIMIT 2 * :most
    ) ORDER BY finished LIMIT :most"""


def _correlations(points: NDArray[np.float64]) -> NDArray[np.float64]:
    """Of each column with the mean of the others, over the rows that have it. 0 where either never varies."""
    known, given = ~np.isnan(points), np.nan_to_num(points)
    rest = (given.sum(1, keepdims=True) - given) / np.maximum(known.sum(1, keepdims=True) - 1, 1)
    own, others = (
        np.where(known, values - values.sum(0, where=known) / np.maximum(known.sum(0), 1), 0)
        for values in (given, rest)
    )
    return np.asarray((own * others).sum(0) / np.maximum(np.sqrt((own**2).sum(0) * (others**2).sum(0)), 1e-9))


def most_telling(statements: Sequence[str], quizzes: Sequence[Mapping[str, int]]) -> list[int]:
    """Positions in `statements`, best first. A quiz gives one person's points by statement. Ties keep their order."""
    if not statements or not quizzes:
        return list(range(len(statements)))
    points = np.array([[quiz.get(text, np.nan) for text in statements] for quiz in quizzes], dtype=np.float64)
    answers, correlations = (~np.isnan(points)).sum(0), _correlations(points)
    average = answers @ correlations / max(answers.sum(), 1)
    worth = (answers * correlations + PRIOR_ANSWERS * average) / (answers + PRIOR_ANSWERS)
    return [int(position) for position in np.argsort(-worth.round(9), kind="stable")]


@lru_cache(maxsize=64)
def _ranking(db: Database, texts: tuple[str, ...], people: tuple[str, ...]) -> tuple[int, ...]:
    """Kept, since a finished quiz never changes and a new player's assignment waits for this."""
    quizzes = [quiz_points(db, person) for person in people]
    order = most_telling(texts, quizzes[:ENOUGH])
    return (*sorted(order[:SHORTLIST], key=most_telling(texts, quizzes).index), *order[SHORTLIST:])


def probe_positions(db: Database, catalog: Catalog, count: int) -> list[int]:
    """Positions in the catalogue's quiz, most telling first. In the catalogue's order until enough have taken it."""
    texts = tuple(statement.text for statement in catalog.quiz.statements)
    wanted = {"domain": catalog.name, "texts": json.dumps(texts), "most": PLENTY}
    people = tuple(person for (person,) in db.execute(_FINISHERS, wanted))
    sample = max(size for size in (0, ENOUGH, PLENTY) if size <= len(people))
    return list(_ranking(db, texts, people[:sample])[:count])
