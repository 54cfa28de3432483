"""Games as estimators read them, and their estimates as stored. Callers hold the transaction."""

import json
from collections import defaultdict

from sqlite_utils import Database

from crs.knowledge.estimate import WITH_PROBES, Estimate, Exchange, Probe, Transcript

_GAME = """
    SELECT games.domain, coalesce(story, ''), ratings.level, coalesce(reason, ''),
           (SELECT max(turn) FROM turns WHERE game_id = games.id) FROM games
    LEFT JOIN ratings ON ratings.participant_id = games.participant_id AND ratings.domain = games.domain
    WHERE games.id = ?"""
_MESSAGES = "SELECT turn, kind, text FROM messages WHERE game_id = ? AND turn <= coalesce(?, turn) ORDER BY turn, id"
_PROBES = """
    SELECT statement, points, turn FROM probes
    WHERE game_id = ? AND points NOT NULL AND turn <= coalesce(?, turn) ORDER BY position"""
_LAST = """
    SELECT turn, level, score, p_novice, p_intermediate, p_expert, evidence FROM estimates
    WHERE game_id = ? AND method = ? AND turn <= coalesce(?, turn) ORDER BY turn DESC LIMIT 1"""
_SAVE = """
    INSERT OR REPLACE INTO estimates
    SELECT game_id, turn, ?, ?, ?, ?, ?, ?, ? FROM turns WHERE game_id = ? AND turn = ?"""
_LAST_EXCHANGES = """
    SELECT group_concat(text) FILTER (WHERE role = 'participant'), group_concat(text) FILTER (WHERE kind = 'reply')
    FROM messages WHERE game_id = ? AND turn NOT NULL GROUP BY turn ORDER BY turn DESC LIMIT ?"""


def _probes(db: Database, game_id: str, up_to_turn: int | None) -> tuple[Probe, ...]:
    return tuple(Probe(*row) for row in db.execute(_PROBES, [game_id, up_to_turn]))


def load_transcript(db: Database, game_id: str, up_to_turn: int | None = None) -> Transcript:
    """An exchange a turn. Taps give no text. The reason for the choice comes with the last turn."""
    domain, story, rating, reason, last = db.execute(_GAME, [game_id]).fetchone() or ("", "", None, "", 0)
    turns: dict[int, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for turn, kind, text in db.execute(_MESSAGES, [game_id, up_to_turn]):
        turns[turn][kind].append(text)
    exchanges = (Exchange("\n".join(texts["typed"]), "\n".join(texts["reply"])) for texts in turns.values())
    reason = reason if len(turns) == last else ""
    return Transcript(domain, story, tuple(exchanges), rating, reason, _probes(db, game_id, up_to_turn))


def last_exchanges(db: Database, game_id: str, count: int) -> tuple[Exchange, ...]:
    """Here a tap is given by what its button said."""
    rows = db.execute(_LAST_EXCHANGES, [game_id, count]).fetchall()
    return tuple(Exchange(said or "", reply or "") for said, reply in rows[::-1])


def save_estimate(db: Database, game_id: str, turn: int, method: str, estimate: Estimate) -> None:
    """Saves nothing if the turn is gone, as when its player withdrew while it was being estimated."""
    evidence = json.dumps(estimate.evidence, ensure_ascii=False)
    db.conn.execute(_SAVE, [method, estimate.level, estimate.score, *estimate.probabilities, evidence, game_id, turn])


def keep_estimates_in_memory(db: Database) -> None:
    """Hide the file's estimates behind a copy that lasts as long as this connection, so that the file never changes."""
    db.executescript("""
        CREATE TEMP TABLE estimates AS SELECT * FROM main.estimates;
        CREATE UNIQUE INDEX temp.estimates_key ON estimates (game_id, turn, method);""")


def last_estimate(db: Database, game_id: str, method: str, up_to_turn: int | None = None) -> Estimate | None:
    row = db.execute(_LAST, [game_id, method, up_to_turn]).fetchone()
    if row is None:
        return None
    turn, level, score, novice, intermediate, expert, evidence = row
    probes = _probes(db, game_id, turn) if method.endswith(WITH_PROBES) else ()
    return Estimate(level, score, (novice, intermediate, expert), tuple(json.loads(evidence)), len(probes))
