-- What an export adds to the tables of schema.sql. Each comment is an entry of the codebook.
-- A view's column that has no comment takes the entry of the column that it repeats.

CREATE TABLE about ( -- One row on this export.
    exported_at TEXT NOT NULL, -- When the data was read, in UTC.
    estimator TEXT NOT NULL, -- The method whose estimates the views show. The estimates table has every method's.
    novice_percentile REAL NOT NULL, -- Novices score at or below this percentile of the quiz.
    expert_percentile REAL NOT NULL -- Experts score at or above this percentile.
);

CREATE TABLE codebook ( -- What each table, view and column means.
    table_name TEXT NOT NULL, -- The table or view.
    column_name TEXT, -- The column; null in the row that describes the whole table.
    description TEXT NOT NULL -- Its meaning.
);

CREATE TABLE labels ( -- A row a finished quiz. Imported, simulated and our own participants are ranked apart.
    participant_id TEXT PRIMARY KEY REFERENCES participants (id), -- Who took it.
    label TEXT NOT NULL, -- novice, intermediate or expert, by percentile of quiz score within the domain.
    percentile REAL NOT NULL -- From 0 to 100. People with the same score share the middle of their ranks.
);

CREATE VIEW game_summary AS SELECT -- A row a game, with its player's quiz score and label.
    games.id AS game_id,
    games.participant_id,
    mode = 'study' AND NOT voided AND origin != 'simulated' AS counts_in_study, -- 0 for free play and for voided and simulated games; otherwise 1.
    participants.origin,
    games.mode,
    games.voided,
    games.source,
    games.domain,
    games.arm,
    ratings.level AS self_rating, -- The player's own rating in this game's domain.
    iif(participants.domain = games.domain, quiz_score, NULL) AS quiz_score, -- The player's score; null without a finished quiz in this game's domain.
    iif(participants.domain = games.domain, label, NULL) AS label, -- novice, intermediate or expert, by percentile of that score within the domain.
    participants.failed_attention,
    participants.played_freely_first,
    games.story_length,
    games.target_id,
    games.target_title,
    games.target_verified,
    games.choice_id,
    games.choice_title,
    games.choice_confirmed,
    games.outcome,
    outcome = 'found' AS success, -- 1 when the target was chosen, 0 for any other outcome, null without one.
    strftime('%Y-%m-%dT%H:%M:%SZ', started_at, 'unixepoch') AS started, -- When the story was shown, in UTC.
    strftime('%Y-%m-%dT%H:%M:%SZ', ended_at, 'unixepoch') AS ended, -- When the outcome was settled, in UTC.
    round(ended_at - started_at, 1) AS seconds, -- From start to end, with any time that the bot was down.
    (SELECT count(*) FROM turns WHERE game_id = games.id) AS turn_count, -- Messages to the recommender, typed or tapped.
    (SELECT count(*) FROM messages WHERE game_id = games.id) AS utterance_count, -- Messages of every kind, from both sides.
    (SELECT preferences_held FROM turns WHERE game_id = games.id AND preferences_held NOT NULL ORDER BY turn DESC LIMIT 1) AS preference_count, -- Needs held at the end.
    (SELECT count(DISTINCT item_id) FROM turns WHERE game_id = games.id) AS recommendation_count, -- Different items recommended.
    (SELECT min(turn) FROM turns WHERE game_id = games.id AND item_id = target_id) AS target_shown_at, -- The turn that first showed the target; null if none did.
    (SELECT total(pasted) > 0 FROM turns WHERE game_id = games.id) AS pasted, -- 1 when a message repeats a long run of the story.
    (SELECT count(fallback) FROM turns WHERE game_id = games.id) AS fallback_turns, -- Turns on which the local engine stood in for a model.
    estimates.level AS estimate_level, -- The last estimate of knowledge: novice, intermediate or expert.
    estimates.score AS estimate_score,
    games.reason,
    games.rating,
    games.comment
FROM games
JOIN participants ON participants.id = games.participant_id
LEFT JOIN labels ON labels.participant_id = games.participant_id
LEFT JOIN ratings ON ratings.participant_id = games.participant_id AND ratings.domain = games.domain
LEFT JOIN estimates ON estimates.game_id = games.id AND method = (SELECT estimator FROM about)
    AND turn = (SELECT max(turn) FROM estimates WHERE game_id = games.id AND method = (SELECT estimator FROM about));

CREATE VIEW turn_summary AS SELECT -- A row a turn: what was said, the reply, the estimate, and the player's quiz score and label.
    turns.game_id,
    turns.turn,
    game_summary.participant_id,
    game_summary.counts_in_study,
    game_summary.origin,
    game_summary.domain,
    game_summary.arm,
    game_summary.self_rating,
    game_summary.quiz_score,
    game_summary.label,
    strftime('%Y-%m-%dT%H:%M:%SZ', said.sent_at, 'unixepoch') AS sent, -- When the player's message arrived, in UTC.
    iif(said.kind = 'typed', said.text, NULL) AS typed, -- What the player typed; null for a tap.
    iif(said.kind = 'tap', said.text, NULL) AS tapped, -- What the button said; null for typed text.
    (SELECT group_concat(text, char(10)) FROM messages WHERE game_id = turns.game_id AND turn = turns.turn AND kind = 'reply') AS reply, -- The recommender's reply; null when there was none.
    turns.intent,
    turns.item_id,
    turns.item_title,
    turns.preferences_held,
    turns.pasted,
    turns.fallback,
    estimates.level AS estimate_level, -- Knowledge as estimated after this turn: novice, intermediate or expert.
    estimates.score AS estimate_score
FROM turns
JOIN game_summary ON game_summary.game_id = turns.game_id
LEFT JOIN messages AS said ON said.game_id = turns.game_id AND said.turn = turns.turn AND said.role = 'participant'
LEFT JOIN estimates ON estimates.game_id = turns.game_id AND estimates.turn = turns.turn
    AND method = (SELECT estimator FROM about);
