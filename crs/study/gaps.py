"""Whose private messages have to be read after the bot has been away, and from where."""

from dataclasses import dataclass

from sqlite_utils import Database

from crs.store.controls import control

_GAPS = """
SELECT account, last_message, coalesce((
    SELECT iif(EXISTS (SELECT 1 FROM messages WHERE game_id = games.id AND kind = 'typed'), 0, started_at)
    FROM games WHERE participant_id = id_ ORDER BY rowid DESC LIMIT 1), joined_at)
FROM (SELECT participant_id AS id_ FROM progress WHERE deadline IS NOT NULL
      UNION SELECT participant_id FROM outbox UNION SELECT participant_id FROM waiting_taps
      UNION SELECT id FROM participants
      WHERE origin = :origin AND enrolled = 1
      AND stage IN ('identifying', 'before_quiz', 'reason', 'survey', 'after_game'))
CROSS JOIN participants ON id = id_ CROSS JOIN identities i ON i.participant_id = id_
CROSS JOIN progress p ON p.participant_id = id_
WHERE i.origin = :origin ORDER BY deadline NULLS LAST
"""


@dataclass(frozen=True)
class Gap:
    ref: int  # of the last message that was answered
    # When their game began, or else when they consented: earlier words aren't ours to store. It is 0 once they have
    # typed in the game, since `ref` then says the same, and doesn't depend on our clock.
    since: float
    restored_at: float  # words from before a restore were answered in a game that the database no longer knows


def gaps(db: Database, origin: str) -> dict[str, Gap]:
    """By account, the nearest deadline first."""
    restored_at, rows = float(control(db, "restored_at", "0")), db.execute(_GAPS, {"origin": origin})
    return {account: Gap(ref, since, restored_at) for account, ref, since in rows}
