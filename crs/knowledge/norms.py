"""How people usually answer each statement. A probe tells only as far as its answer departs from that."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from sqlite_utils import Database

from crs.catalog.load import Library
from crs.knowledge.estimate import Transcript
from crs.knowledge.features import Array
from crs.knowledge.probing import PRIOR_ANSWERS

DIFFICULTIES = 4
RECENT_ANSWERS = 10_000  # from quizzes, and as many from probes

Usual = tuple[float, float]  # mean points, and mean sureness: 2 for "definitely", 1 for "probably", 0 for "don't know"

_REAL = "origin != 'simulated' AND participants.id NOT IN (SELECT participant_id FROM exclusions)"
_ANSWERS = f"""
    SELECT * FROM (
        SELECT statement, points FROM quiz_answers CROSS JOIN participants ON participants.id = participant_id
        WHERE NOT attention_check AND {_REAL} ORDER BY quiz_answers.rowid DESC LIMIT :most
    ) UNION ALL SELECT * FROM (
        SELECT statement, points FROM probes CROSS JOIN games ON games.id = game_id
        CROSS JOIN participants ON participants.id = participant_id
        WHERE points NOT NULL AND {_REAL} ORDER BY probes.rowid DESC LIMIT :most
    )"""


class Norms:
    def __init__(self, library: Library, answers: Iterable[tuple[str, int]] = ()) -> None:
        """An answer is a statement and the points that someone got on it."""
        self._library = library
        given = defaultdict(list)
        for statement, points in answers:
            given[statement].append(points)
        self._totals = {text: np.array([len(p), sum(p), sum(map(abs, p))]) for text, p in given.items()}

    def by_difficulty(self) -> list[Usual]:
        """What is usual in each quarter of the statements, from the best answered to the worst."""
        totals = np.array(sorted(self._totals.values(), key=lambda total: -total[1] / total[0]))
        quarters = np.array_split(totals.repeat(DIFFICULTIES, axis=0), DIFFICULTIES)
        return [(points / count, sureness / count) for count, points, sureness in (q.sum(0).tolist() for q in quarters)]

    def _usual(self, domain: str, text: str, by_difficulty: Sequence[Usual]) -> Array:
        """The catalogue's word on its difficulty counts as a few answers, and real ones soon outweigh it."""
        listed = self._library[domain].quiz.statements if domain in self._library.folders else ()
        stated = [by_difficulty[statement.difficulty - 1] for statement in listed if statement.text == text]
        count, *sums = self._totals.get(text, (0, 0, 0))
        return np.asarray((PRIOR_ANSWERS * np.mean(stated or by_difficulty, axis=0) + sums) / (PRIOR_ANSWERS + count))

    def departures(self, transcript: Transcript, by_difficulty: Sequence[Usual]) -> Array:
        """A row a probe: its points and its sureness, each less what is usual for that statement."""
        rows = [
            (probe.points, abs(probe.points)) - self._usual(transcript.domain, probe.statement, by_difficulty)
            for probe in transcript.probes
        ]
        return np.reshape(rows, (-1, 2))


def load_norms(db: Database, library: Library) -> Norms:
    """Probes count too, since a statement that is always one gets no quiz answers."""
    return Norms(library, db.execute(_ANSWERS, {"most": RECENT_ANSWERS}))
