"""How a simulated person answers statements and questionnaires, given a level of knowledge that the study can't see.

The figures are counted from the 310 people in the RecQuest authors' release, with levels cut at the 20th and 80th
percentiles of quiz score.
"""

import random
from dataclasses import dataclass

from crs.knowledge.estimate import LEVELS, Level
from crs.questionnaire import Question

POINTS = (2, 1, 0, -1, -2)  # from sure and right, through "don't know", to sure and wrong

# By level and by whether the statement is true: the share of answers that earn each of POINTS.
ANSWERS: dict[tuple[Level, bool], tuple[float, ...]] = {
    ("novice", True): (0.078, 0.279, 0.480, 0.136, 0.027),
    ("novice", False): (0.073, 0.182, 0.403, 0.250, 0.093),
    ("intermediate", True): (0.203, 0.413, 0.307, 0.070, 0.007),
    ("intermediate", False): (0.155, 0.296, 0.249, 0.219, 0.082),
    ("expert", True): (0.586, 0.281, 0.094, 0.028, 0.012),
    ("expert", False): (0.556, 0.248, 0.072, 0.077, 0.047),
}
# By self-rating: how many people turned out to be at each of LEVELS.
LEVELS_BY_RATING: dict[Level, tuple[int, ...]] = {
    "novice": (27, 55, 6),
    "intermediate": (27, 87, 34),
    "expert": (13, 36, 25),
}
SPAN = 50  # of a typed number that lacks a bound
REMARK = "I have nothing to add."


@dataclass(frozen=True)
class Respondent:
    level: Level
    rng: random.Random

    @classmethod
    def rated(cls, rating: Level, rng: random.Random) -> "Respondent":
        """Someone who gives themselves this rating, which is often wrong."""
        return cls(rng.choices(LEVELS, LEVELS_BY_RATING[rating])[0], rng)

    def judge(self, truth: bool) -> int:
        """From 2, definitely true, to -2, definitely false."""
        (points,) = self.rng.choices(POINTS, ANSWERS[self.level, truth])
        return points if truth else -points

    def write(self, question: Question) -> str:
        """A valid answer to a question that has no options. It means nothing."""
        if question.type != "number":
            return REMARK
        low = question.min if question.min is not None else min(0, question.max or 0)
        high = question.max if question.max is not None else low + SPAN
        number = min(max(round(self.rng.uniform(low, high)), low), high)
        return f"{number:.12f}".rstrip("0").rstrip(".")
