-- The first format of the database. Once released it is never edited: changes are further migrations.
-- Each comment is that table's or column's entry in the exported codebook. Times are Unix seconds.

CREATE TABLE participants ( -- A row a person who consented.
    id TEXT PRIMARY KEY, -- Random; unrelated to any account.
    origin TEXT NOT NULL, -- discord, web, terminal, imported or simulated.
    joined_at REAL, -- When they first consented. Null when imported.
    stage TEXT NOT NULL, -- Where they are on the study's path.
    enrolled INTEGER NOT NULL DEFAULT 0, -- 1 once they have joined the study; 0 when they only play freely.
    domain TEXT, -- The domain assigned.
    self_rating TEXT, -- Their rating in that domain: novice, intermediate or expert.
    arm TEXT, -- The study arm; null when the study has none.
    quiz_score INTEGER, -- The sum of their points. Null until the quiz is finished.
    failed_attention INTEGER NOT NULL DEFAULT 0, -- 1 when an attention check was answered wrongly.
    played_freely_first INTEGER NOT NULL DEFAULT 0 -- 1 when they played freely before their study game.
);
CREATE INDEX participants_cell ON participants (origin, self_rating, domain, arm);
CREATE INDEX participants_stage ON participants (origin, enrolled, stage);

CREATE TABLE consent_texts ( -- Each consent text that somebody agreed to.
    version TEXT PRIMARY KEY, -- A hash of the text.
    text TEXT NOT NULL -- The text as shown.
);

CREATE TABLE consents ( -- A row an agreement, which includes being 18 or over.
    participant_id TEXT NOT NULL REFERENCES participants (id) ON DELETE CASCADE, -- Who agreed.
    version TEXT NOT NULL REFERENCES consent_texts (version), -- The text agreed to.
    agreed_at REAL NOT NULL, -- When.
    PRIMARY KEY (participant_id, version)
);

CREATE TABLE ratings ( -- Self-ratings from the screening.
    participant_id TEXT NOT NULL REFERENCES participants (id) ON DELETE CASCADE, -- Who rated.
    domain TEXT NOT NULL, -- The domain rated.
    level TEXT NOT NULL, -- novice, intermediate or expert.
    PRIMARY KEY (participant_id, domain)
);

CREATE TABLE quiz_answers ( -- A row an answered statement.
    participant_id TEXT NOT NULL REFERENCES participants (id) ON DELETE CASCADE, -- Who answered.
    position INTEGER NOT NULL, -- Its place in this person's shuffled quiz, from 1.
    statement TEXT NOT NULL, -- The statement as shown.
    truth INTEGER NOT NULL, -- 1 when the statement is true.
    answer INTEGER NOT NULL, -- 2 definitely true, 1 probably true, 0 don't know, -1 probably false, -2 definitely false.
    points INTEGER NOT NULL, -- From -2 to 2, toward the right answer. 0 for an attention check.
    attention_check INTEGER NOT NULL DEFAULT 0, -- 1 when this was an attention check, which isn't scored.
    answered_at REAL, -- When. Null when imported.
    seconds REAL, -- Time since the statement was shown. Null when imported.
    PRIMARY KEY (participant_id, position)
);

CREATE TABLE games ( -- A row a game begun.
    id TEXT PRIMARY KEY, -- Unrelated to any account.
    participant_id TEXT NOT NULL REFERENCES participants (id) ON DELETE CASCADE, -- Who played.
    mode TEXT NOT NULL, -- study, or practice for free play, which is left out of study figures.
    voided INTEGER NOT NULL DEFAULT 0, -- 1 when a new attempt replaced it; left out of study figures.
    source TEXT UNIQUE, -- The name of the imported file; null for our own games.
    domain TEXT NOT NULL, -- The domain played.
    catalog_version TEXT, -- A hash of the catalogue's files. Null when imported.
    arm TEXT, -- The study arm.
    settings TEXT, -- The rules that it ran under, as JSON. Null when imported.
    story_length TEXT, -- short or long; null when the record doesn't say.
    story TEXT, -- The story as shown; null when it can't be known.
    target_id TEXT, -- The hidden item.
    target_title TEXT, -- Its title.
    target_verified INTEGER NOT NULL DEFAULT 1, -- 0 for an imported target that can't be trusted.
    started_at REAL, -- When the story was shown.
    ended_at REAL, -- When the outcome was settled.
    choice_id TEXT, -- The item chosen.
    choice_title TEXT, -- Its title.
    choice_confirmed INTEGER, -- 1 when the choice was confirmed. Only imported games have unconfirmed ones.
    outcome TEXT, -- found, missed, timeout or technical (ended by a moderator); null while running or unfinished.
    score INTEGER, -- Points in free play.
    reason TEXT, -- The participant's reason for the choice.
    rating INTEGER, -- The exit rating, from 1 to 5.
    comment TEXT -- The exit comment.
);
CREATE INDEX games_participant ON games (participant_id);
CREATE INDEX games_story ON games (mode, domain, voided, arm, target_id, story_length, source);
CREATE INDEX games_outcome ON games (outcome, mode);

CREATE TABLE messages ( -- The transcript, in order of id.
    id INTEGER PRIMARY KEY, -- Rises through a game.
    game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE, -- Its game.
    turn INTEGER, -- The turn that it opens or answers. Null outside turns: the opening, choosing, the reason.
    role TEXT NOT NULL, -- participant or recommender.
    kind TEXT NOT NULL, -- typed, tap or reason from a participant; reply or notice from the recommender.
    text TEXT NOT NULL, -- The words; for a tap, what the button said.
    sent_at REAL -- When. Null when imported.
);
CREATE INDEX messages_game ON messages (game_id, turn);

CREATE TABLE turns ( -- A row a participant message to the recommender.
    game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE, -- Its game.
    turn INTEGER NOT NULL, -- From 1.
    intent TEXT, -- recommend, elicit, prioritise, answer, redirect or choose. Null for an imported one with no reply.
    ask TEXT, -- What the message was understood to ask for. Null when imported.
    item_id TEXT, -- The item recommended.
    item_title TEXT, -- Its title.
    preferences_held INTEGER, -- How many needs were held after the turn.
    musts_broken INTEGER, -- How many musts the item breaks. The reply names each.
    pasted INTEGER NOT NULL DEFAULT 0, -- 1 when the message repeats a long run of the story.
    engine TEXT, -- The engine that served the turn: local or openai. Null when imported.
    fallback TEXT, -- Why the local engine stood in for a model call, or the fixed rules for a policy; null when neither did.
    style TEXT, -- neutral, guided or technical.
    calls INTEGER, -- Model calls.
    input_tokens INTEGER, -- Tokens sent to the model.
    output_tokens INTEGER, -- Tokens that it wrote.
    cost REAL, -- Dollars, at the configured prices.
    latency_ms REAL, -- From receiving the message to having the reply.
    PRIMARY KEY (game_id, turn)
) WITHOUT ROWID;

CREATE TABLE preferences ( -- The preferences after each turn, a row a constraint.
    game_id TEXT NOT NULL, -- Its game.
    turn INTEGER NOT NULL, -- The turn after which it was held.
    position INTEGER NOT NULL, -- The row's place within the turn.
    need INTEGER NOT NULL, -- Rows of one stated need share this number.
    attribute TEXT, -- The attribute's key; null for free text.
    op TEXT, -- <=, >=, ==, !=, in, not in, has or lacks.
    number REAL, -- The value, when it is a number.
    value TEXT, -- The value, when it is not; several are joined by commas.
    strength TEXT, -- must or wish. Null when imported.
    weight REAL, -- Its weight in ranking.
    parked INTEGER NOT NULL DEFAULT 0, -- 1 when it is over the cap and waits to be offered back.
    text TEXT NOT NULL, -- The participant's words for it; when imported, the recorded summary.
    PRIMARY KEY (game_id, turn, position),
    FOREIGN KEY (game_id, turn) REFERENCES turns (game_id, turn) ON DELETE CASCADE
) WITHOUT ROWID;

CREATE TABLE candidates ( -- The best-ranked items of each turn that recommended one.
    game_id TEXT NOT NULL, -- Its game.
    turn INTEGER NOT NULL, -- Its turn.
    rank INTEGER NOT NULL, -- From 1.
    item_id TEXT NOT NULL, -- The item.
    score REAL, -- Its ranking score.
    PRIMARY KEY (game_id, turn, rank),
    FOREIGN KEY (game_id, turn) REFERENCES turns (game_id, turn) ON DELETE CASCADE
) WITHOUT ROWID;

CREATE TABLE estimates ( -- Knowledge as estimated from a game's typed text up to each turn. The quiz is never an input.
    game_id TEXT NOT NULL, -- Its game.
    turn INTEGER NOT NULL, -- The last turn read. A game's last turn is read with the reason for the choice.
    method TEXT NOT NULL, -- The estimator.
    level TEXT NOT NULL, -- novice, intermediate or expert.
    score REAL NOT NULL, -- From 0 to 1; higher means more knowledge.
    p_novice REAL NOT NULL, -- The probability of novice.
    p_intermediate REAL NOT NULL, -- The probability of intermediate.
    p_expert REAL NOT NULL, -- The probability of expert.
    evidence TEXT NOT NULL, -- The participant's phrases behind it, as a JSON list.
    PRIMARY KEY (game_id, turn, method),
    FOREIGN KEY (game_id, turn) REFERENCES turns (game_id, turn) ON DELETE CASCADE
) WITHOUT ROWID;
