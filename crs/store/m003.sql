-- The direct-message channel, so that a restart needn't open it again.
ALTER TABLE identities ADD COLUMN channel INTEGER;

-- Taps that were acknowledged while they waited their turn, so that a crash can't lose them.
ALTER TABLE identities ADD COLUMN last_tap INTEGER NOT NULL DEFAULT 0; -- the newest that has been acted on
CREATE TABLE waiting_taps (
    participant_id TEXT NOT NULL REFERENCES participants (id) ON DELETE CASCADE,
    tap INTEGER NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (participant_id, tap)
);

-- When someone who has joined, and has yet to start their game, last did anything. Null for everyone else.
ALTER TABLE progress ADD COLUMN idle_since REAL;
CREATE INDEX progress_idle ON progress (idle_since) WHERE idle_since IS NOT NULL;
UPDATE progress SET idle_since = (
    SELECT max(joined_at, coalesce((SELECT max(answered_at) FROM quiz_answers WHERE participant_id = id), 0))
    FROM participants WHERE id = progress.participant_id AND stage IN ('identifying', 'rating', 'quiz', 'ready')
);

UPDATE progress SET state = json_set(state, '$.study_game.bonus', (
    SELECT coalesce(json_extract(settings, '$.bonus'), 0) FROM games WHERE id = json_extract(state, '$.study_game.id')
)) WHERE json_type(state, '$.study_game') = 'object';
