"""The games that estimators are fitted and scored on."""

from collections import Counter
from collections.abc import Container, Mapping
from dataclasses import dataclass

from sqlite_utils import Database

from crs.errors import UserError
from crs.knowledge.estimate import LEVELS, Level, Transcript
from crs.knowledge.labels import quiz_points, standings, uncounted
from crs.knowledge.transcripts import load_transcript
from crs.settings import Settings

MIN_GAMES, MIN_A_LEVEL = 30, 5

_GAMES = """
    SELECT games.id, participant_id, origin, coalesce(json_extract(settings, '$.probes'), 0)
    FROM games JOIN participants ON participants.id = participant_id
    WHERE mode = 'study' AND NOT voided AND origin != 'simulated' AND games.domain = participants.domain
    AND EXISTS (SELECT 1 FROM messages WHERE game_id = games.id AND kind = 'typed' AND turn NOT NULL)
    AND participant_id NOT IN (SELECT participant_id FROM exclusions) ORDER BY games.id"""


class TooFewGames(UserError):
    """There are not enough labelled games for the figures to mean anything."""


@dataclass(frozen=True)
class Labelled:
    id: str
    transcript: Transcript
    level: Level
    percentile: float
    cohort: str
    score: int
    quiz: Mapping[str, int]  # the points that make up the score, by statement
    probes_allowed: int  # by the game's rules; it may have ended before all were answered


@dataclass(frozen=True)
class Corpus:
    games: list[Labelled]
    withheld: int = 0  # games played on Discord

    def without(self, game_ids: Container[str]) -> "Corpus":
        return Corpus([game for game in self.games if game.id not in game_ids], self.withheld)

    def require(self, purpose: str) -> list[Labelled]:
        """The games, if there are enough."""
        counts = Counter(game.level for game in self.games)
        if len(self.games) < MIN_GAMES or min(counts[level] for level in LEVELS) < MIN_A_LEVEL:
            found = ", ".join(f"{counts[level]} {level}" for level in LEVELS)
            raise TooFewGames(
                f"Too few games to {purpose}: it takes {MIN_GAMES} study games with a quiz and typed text, "
                f"{MIN_A_LEVEL} at each level, and there are {found}.{self.note}"
            )
        return self.games

    @property
    def note(self) -> str:
        """To follow a sentence."""
        if not self.withheld:
            return ""
        return f" Left out {self.withheld} played on Discord, which forbids training on messages without permission."


def load_corpus(db: Database, settings: Settings, *, with_discord: bool) -> Corpus:
    """Study games with a finished quiz and typed text. Never simulated, practice, voided or excluded ones."""
    ranks, left_out = standings(db, settings), uncounted(db)

    def labelled(game_id: str, who: str, probes: int) -> Labelled:
        transcript, rank = load_transcript(db, game_id), ranks[who]
        dropped = left_out.get((rank.cohort, transcript.domain), ())
        quiz = {text: points for text, points in quiz_points(db, who).items() if text not in dropped}
        return Labelled(game_id, transcript, rank.level, rank.percentile, rank.cohort, rank.score, quiz, probes)

    rows = [row for row in db.execute(_GAMES) if row[1] in ranks]
    games = [labelled(game, who, probes) for game, who, origin, probes in rows if with_discord or origin != "discord"]
    return Corpus(games, len(rows) - len(games))
