-- Further research tables. As in schema.sql, each comment is an entry of the exported codebook.

CREATE TABLE responses ( -- A row a questionnaire item that was answered or skipped.
    id INTEGER PRIMARY KEY, -- Rises in the order of answering.
    participant_id TEXT NOT NULL REFERENCES participants (id) ON DELETE CASCADE, -- Who answered.
    game_id TEXT REFERENCES games (id) ON DELETE CASCADE, -- The game that it followed; null before the quiz.
    questionnaire TEXT NOT NULL, -- The questionnaire's name.
    question TEXT NOT NULL, -- The item's key within it.
    type TEXT NOT NULL, -- scale, single, multiple, number or text.
    text TEXT NOT NULL, -- The item as shown.
    options TEXT, -- What could be picked, in order, as a JSON list; null for a number or text.
    reverse INTEGER NOT NULL DEFAULT 0, -- 1 when the item is reverse-scored.
    answer TEXT, -- The option picked, a JSON list of several, or the text typed. Null for a number, or when skipped.
    number REAL, -- The number typed, or the point of a scale, from 1. Otherwise null.
    score REAL, -- The point of a scale, turned round when the item is reverse-scored. Otherwise null.
    answered_at REAL NOT NULL -- When.
);
CREATE INDEX responses_participant ON responses (participant_id);
CREATE INDEX responses_game ON responses (game_id);

CREATE TABLE held_out ( -- A row a statement that was left out of someone's quiz, to be a probe in their game.
    participant_id TEXT NOT NULL REFERENCES participants (id) ON DELETE CASCADE, -- Whose quiz.
    statement TEXT NOT NULL, -- The statement.
    PRIMARY KEY (participant_id, statement)
);

CREATE TABLE probes ( -- A row a statement that the recommender slipped into a game.
    game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE, -- Its game.
    position INTEGER NOT NULL, -- Its place among that game's probes, from 1.
    turn INTEGER NOT NULL, -- The turn after which it was asked.
    statement TEXT NOT NULL, -- The statement as shown.
    truth INTEGER NOT NULL, -- 1 when the statement is true.
    answer INTEGER, -- From 2, definitely true, to -2, definitely false. Null when it was passed over.
    points INTEGER, -- From -2 to 2, toward the right answer. Null when it was passed over.
    asked_at REAL NOT NULL, -- When it was asked.
    seconds REAL, -- Time until it was answered.
    PRIMARY KEY (game_id, position)
);

CREATE TABLE exclusions ( -- A row a person whom a moderator has excluded from the study's figures and bonuses.
    participant_id TEXT PRIMARY KEY REFERENCES participants (id) ON DELETE CASCADE, -- Who is excluded.
    reason TEXT NOT NULL, -- The moderator's reason.
    excluded_at REAL NOT NULL -- When.
);

CREATE TABLE extensions ( -- A row each time that a moderator gave a game more time.
    game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE, -- Its game.
    minutes REAL NOT NULL, -- How much.
    given_at REAL NOT NULL -- When.
);
CREATE INDEX extensions_game ON extensions (game_id);

CREATE TABLE runs ( -- A row each start of the study with other software, settings or models than the last.
    id INTEGER PRIMARY KEY, -- Rises with time.
    started_at REAL NOT NULL, -- When.
    origin TEXT NOT NULL, -- The front end that was started.
    version TEXT NOT NULL, -- RecQuest's version.
    settings TEXT NOT NULL, -- The study's settings, with the seed, as JSON. No secret, code, contact, path or Discord id.
    models TEXT NOT NULL -- The models' names and revisions, and the SHA-256 of each file of weights, as JSON.
);
