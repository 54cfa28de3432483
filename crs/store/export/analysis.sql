-- What an export adds to the tables of schema.sql and m004.sql. Each comment is an entry of the codebook.
-- A view's column that has no comment takes the entry of the column that it repeats.

CREATE TABLE about ( -- One row on this export. Converting an export keeps it.
    exported_at TEXT NOT NULL, -- When the data was read, in UTC.
    estimator TEXT NOT NULL, -- The method that the views show for a game that names none of its own. The estimates table has every method's.
    novice_percentile REAL NOT NULL, -- Novices score at or below this percentile of the quiz.
    expert_percentile REAL NOT NULL, -- Experts score at or above this percentile.
    version TEXT, -- The version of RecQuest that made the export. Like the next two, null when converted from one that didn't say.
    settings TEXT, -- The settings and seed at that moment, as JSON. The runs table has those that the games were played under.
    models TEXT -- The models' names and revisions at that moment, and the SHA-256 of each file of weights, as JSON.
);

CREATE TABLE codebook ( -- What each table, view and column means.
    table_name TEXT NOT NULL, -- The table or view.
    column_name TEXT, -- The column; null in the row that describes the whole table.
    description TEXT NOT NULL -- Its meaning.
);

CREATE TABLE labels ( -- A row a finished quiz. Imported, simulated and our own participants are ranked apart.
    participant_id TEXT PRIMARY KEY REFERENCES participants (id), -- Who took it.
    label TEXT NOT NULL, -- novice, intermediate or expert, by percentile of quiz score within the domain.
    percentile REAL NOT NULL, -- From 0 to 100. People with the same score share the middle of their ranks. Excluded people move nobody's.
    label_score INTEGER NOT NULL -- The score that was ranked: the quiz score without any statement that was a probe for someone. Compare people by this one.
);

CREATE TABLE game_runs ( -- A row a game: what it ran on.
    game_id TEXT PRIMARY KEY REFERENCES games (id), -- The game.
    run_id INTEGER REFERENCES runs (id), -- The row of runs that it began under. Null when imported, or begun before runs were recorded.
    estimator TEXT, -- The method whose estimates the views show: the game's own, or its stand-in if that never answered, or else the one in about. Null without estimates.
    seed INTEGER -- Repeats the recommender's choices and wording. Kept for a person's last study game only.
);

CREATE TABLE flags ( -- A row a reason to take a second look at a game. A flag excludes nobody.
    game_id TEXT NOT NULL REFERENCES games (id), -- The game. What a quiz shows goes to its taker's study games.
    flag TEXT NOT NULL, -- The flag's name.
    PRIMARY KEY (game_id, flag)
);

CREATE TABLE catalogs ( -- A row each version of a catalogue that somebody was assigned to. The imported release has none.
    version TEXT PRIMARY KEY, -- A hash of the catalogue's files.
    domain TEXT NOT NULL, -- Its domain.
    content TEXT NOT NULL -- The whole catalogue with its schema, as JSON. Empty in CSV, since no spreadsheet's cell holds it.
);

CREATE TABLE items ( -- A row a product in a version of a catalogue.
    catalog_version TEXT NOT NULL REFERENCES catalogs (version), -- The catalogue.
    domain TEXT NOT NULL, -- Its domain.
    item_id TEXT NOT NULL, -- The item.
    title TEXT NOT NULL, -- Its title.
    description TEXT NOT NULL, -- Its description.
    attributes TEXT NOT NULL, -- Its values by attribute, as JSON.
    PRIMARY KEY (catalog_version, item_id)
);

CREATE TABLE stories ( -- A row a story in a version of a catalogue, whether or not anyone got it.
    catalog_version TEXT NOT NULL REFERENCES catalogs (version), -- The catalogue.
    domain TEXT NOT NULL, -- Its domain.
    target_id TEXT NOT NULL, -- The item that fits it best.
    use TEXT NOT NULL, -- study, or practice for free play.
    length TEXT NOT NULL, -- short or long.
    story TEXT NOT NULL, -- The story.
    needs TEXT NOT NULL -- The needs that it implies, each with its label and constraints, as JSON.
);

CREATE TABLE quiz_statements ( -- A row a statement of the quiz in a version of a catalogue.
    catalog_version TEXT NOT NULL REFERENCES catalogs (version), -- The catalogue.
    domain TEXT NOT NULL, -- Its domain.
    position INTEGER NOT NULL, -- Its place in the catalogue's order, from 1.
    statement TEXT NOT NULL, -- The statement.
    truth INTEGER NOT NULL, -- 1 when it is true.
    difficulty INTEGER NOT NULL, -- As its writer judged it, from 1, the easiest, to 4.
    PRIMARY KEY (catalog_version, position)
);

CREATE TABLE questions ( -- A row a questionnaire item that was asked. One that was edited has a row for each wording.
    column_name TEXT PRIMARY KEY, -- Its column in person_summary.
    questionnaire TEXT NOT NULL, -- The questionnaire's name.
    question TEXT NOT NULL, -- The item's key within it.
    type TEXT NOT NULL, -- scale, single, multiple, number or text.
    text TEXT NOT NULL, -- The item as shown.
    options TEXT, -- What could be picked, in order, as a JSON list; null for a number or text.
    reverse INTEGER NOT NULL, -- 1 when the item is reverse-scored.
    scale_column TEXT -- The column in person_summary of the scale that it is part of; otherwise null.
);

CREATE TABLE person_summary ( -- A row a person who joined the study, with a column for each question and scale. Answers that followed a voided game are left out.
    participant_id TEXT PRIMARY KEY REFERENCES participants (id), -- The person.
    counts_in_study INTEGER NOT NULL, -- 0 for excluded and simulated people; otherwise 1.
    origin TEXT NOT NULL, -- The front end that they used, or imported or simulated.
    domain TEXT, -- The domain assigned.
    arm TEXT, -- The study arm.
    self_rating TEXT, -- Their rating in that domain.
    quiz_score INTEGER, -- The sum of their points. Null until the quiz is finished.
    label_score INTEGER, -- The quiz score without any statement that was a probe for someone. Compare people by this one.
    label TEXT -- novice, intermediate or expert, by percentile of that score within the domain.
);

CREATE VIEW game_summary AS SELECT -- A row a game, with its player's quiz score and label.
    games.id AS game_id,
    games.participant_id,
    mode = 'study' AND NOT voided AND origin != 'simulated' AND exclusions.reason IS NULL AS counts_in_study, -- 0 for free play, for voided and simulated games and for excluded people; otherwise 1.
    participants.origin,
    games.mode,
    games.voided,
    games.source,
    games.domain,
    games.arm,
    ratings.level AS self_rating, -- The player's own rating in this game's domain.
    iif(participants.domain = games.domain, quiz_score, NULL) AS quiz_score, -- The player's score; null without a finished quiz in this game's domain.
    iif(participants.domain = games.domain, label, NULL) AS label, -- novice, intermediate or expert, by percentile of label_score within the domain.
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
    CASE outcome WHEN 'technical' THEN NULL ELSE coalesce(outcome = 'found', iif(origin = 'imported', 0, NULL)) END AS success, -- 1 when the target was chosen. 0 for a miss, a timeout or an imported game with no choice. Null while running and after a technical failure.
    strftime('%Y-%m-%dT%H:%M:%SZ', started_at, 'unixepoch') AS started, -- When the story was shown, in UTC.
    strftime('%Y-%m-%dT%H:%M:%SZ', ended_at, 'unixepoch') AS ended, -- When the outcome was settled, in UTC.
    round(ended_at - started_at, 1) AS seconds, -- From start to end, with any time that the bot was down.
    (SELECT count(*) FROM turns WHERE game_id = games.id) AS turn_count, -- Messages to the recommender, typed or tapped.
    (SELECT count(*) FROM messages WHERE game_id = games.id) AS utterance_count, -- Messages of every kind, from both sides.
    (SELECT preferences_held FROM turns WHERE game_id = games.id AND preferences_held NOT NULL ORDER BY turn DESC LIMIT 1) AS preference_count, -- Needs held at the end.
    (SELECT count(DISTINCT item_id) FROM turns WHERE game_id = games.id) AS recommendation_count, -- Different items recommended.
    (SELECT min(turn) FROM turns WHERE game_id = games.id AND item_id = target_id) AS target_shown_at, -- The turn that first showed the target; null if none did. It means little unless target_verified is 1.
    (SELECT total(pasted) > 0 FROM turns WHERE game_id = games.id) AS pasted, -- 1 when a message repeats a long run of the story.
    (SELECT count(fallback) FROM turns WHERE game_id = games.id) AS fallback_turns, -- Turns on which the local engine stood in for a model, or the fixed rules for a policy.
    estimates.level AS estimate_level, -- The last estimate of knowledge: novice, intermediate or expert.
    estimates.score AS estimate_score,
    games.reason,
    games.rating,
    games.comment,
    exclusions.reason IS NOT NULL AS excluded, -- 1 when a moderator has excluded the player.
    exclusions.reason AS exclusion_reason,
    (SELECT total(minutes) FROM extensions WHERE game_id = games.id) AS extra_minutes, -- Time that moderators added.
    (SELECT group_concat(flag, ' ') FROM flags WHERE game_id = games.id) AS flags, -- The game's flags, with spaces between them.
    (SELECT count(answer) FROM probes WHERE game_id = games.id) AS probes_answered, -- Quiz statements that were answered in the chat.
    json_extract(games.settings, '$.policy') AS policy, -- The setting for what picked the recommender's moves. Null when imported.
    game_runs.estimator,
    game_runs.run_id,
    games.catalog_version,
    iif(participants.domain = games.domain, label_score, NULL) AS label_score -- The quiz score without any statement that was a probe for someone. Compare players by this one.
FROM games
JOIN participants ON participants.id = games.participant_id
LEFT JOIN labels ON labels.participant_id = games.participant_id
LEFT JOIN ratings ON ratings.participant_id = games.participant_id AND ratings.domain = games.domain
LEFT JOIN exclusions ON exclusions.participant_id = games.participant_id
LEFT JOIN game_runs ON game_runs.game_id = games.id
LEFT JOIN estimates ON estimates.game_id = games.id AND method = game_runs.estimator
    AND turn = (SELECT max(turn) FROM estimates WHERE game_id = games.id AND method = game_runs.estimator);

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
    estimates.score AS estimate_score,
    game_summary.estimator,
    turns.style
FROM turns
JOIN game_summary ON game_summary.game_id = turns.game_id
LEFT JOIN messages AS said ON said.game_id = turns.game_id AND said.turn = turns.turn AND said.role = 'participant'
LEFT JOIN estimates ON estimates.game_id = turns.game_id AND estimates.turn = turns.turn
    AND method = game_summary.estimator;
