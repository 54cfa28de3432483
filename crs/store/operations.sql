-- Tables that run the study. None of them is ever exported.

-- The only table with Discord ids or Prolific ids.
CREATE TABLE identities (
    participant_id TEXT PRIMARY KEY REFERENCES participants (id) ON DELETE CASCADE,
    origin TEXT NOT NULL,
    account TEXT NOT NULL,
    external_id TEXT UNIQUE,
    last_message INTEGER NOT NULL DEFAULT 0, -- the newest message from them that has been answered
    UNIQUE (origin, account)
);

-- Each participant's place on the path, as JSON, and when their clock runs out.
CREATE TABLE progress (
    participant_id TEXT PRIMARY KEY REFERENCES participants (id) ON DELETE CASCADE,
    state TEXT NOT NULL,
    deadline REAL,
    waiting_since REAL
);
CREATE INDEX progress_deadline ON progress (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX progress_line ON progress (waiting_since) WHERE waiting_since IS NOT NULL;

-- Screens committed and not yet delivered.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    participant_id TEXT NOT NULL REFERENCES participants (id) ON DELETE CASCADE,
    key TEXT NOT NULL, -- the same for a card and for the wording that completes it
    screen TEXT NOT NULL,
    held INTEGER NOT NULL DEFAULT 0, -- 1 while a model may still reword it
    completes INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX outbox_participant ON outbox (participant_id);

-- Turns that still lack their live estimate.
CREATE TABLE unestimated (
    game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    PRIMARY KEY (game_id, turn)
);

-- Each version of a catalogue that somebody was assigned to.
CREATE TABLE catalogs (version TEXT PRIMARY KEY, content TEXT NOT NULL);

-- Moderators' switches, the hashing key and each front end's last sign of life.
CREATE TABLE controls (name TEXT PRIMARY KEY, value TEXT NOT NULL);

-- Keyed hashes of accounts and external ids that may not enrol: withdrawn or blocked.
CREATE TABLE barred (digest TEXT NOT NULL, why TEXT NOT NULL, PRIMARY KEY (digest, why));

CREATE TABLE audit (id INTEGER PRIMARY KEY, at REAL NOT NULL, moderator TEXT NOT NULL, action TEXT NOT NULL, detail TEXT NOT NULL);

CREATE TABLE alerts (id INTEGER PRIMARY KEY, at REAL NOT NULL, text TEXT NOT NULL, participant_id TEXT REFERENCES participants (id) ON DELETE CASCADE, sent INTEGER NOT NULL DEFAULT 0);
CREATE INDEX alerts_unsent ON alerts (id) WHERE sent = 0;
CREATE INDEX alerts_participant ON alerts (participant_id);

-- Running totals by UTC day, so that status needs no pass over the turns.
CREATE TABLE daily (
    day TEXT PRIMARY KEY,
    turns INTEGER NOT NULL DEFAULT 0,
    fallbacks INTEGER NOT NULL DEFAULT 0,
    errors INTEGER NOT NULL DEFAULT 0,
    input_tokens INTEGER NOT NULL DEFAULT 0,
    output_tokens INTEGER NOT NULL DEFAULT 0,
    cost REAL NOT NULL DEFAULT 0
);

CREATE TABLE bonuses (
    participant_id TEXT PRIMARY KEY REFERENCES participants (id) ON DELETE CASCADE,
    batch INTEGER NOT NULL,
    amount REAL NOT NULL
);

-- What free play has learned of a player, and the name that they chose for the leaderboard.
CREATE TABLE players (
    participant_id TEXT PRIMARY KEY REFERENCES participants (id) ON DELETE CASCADE,
    profile TEXT NOT NULL,
    games INTEGER NOT NULL DEFAULT 0,
    wins INTEGER NOT NULL DEFAULT 0,
    points INTEGER NOT NULL DEFAULT 0,
    best INTEGER NOT NULL DEFAULT 0,
    nickname TEXT
);
CREATE INDEX players_board ON players (points) WHERE nickname IS NOT NULL;
