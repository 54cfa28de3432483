-- The recruiting platform's ids of its study and of this person's submission, from the link that they came by.
ALTER TABLE identities ADD COLUMN study_id TEXT;
ALTER TABLE identities ADD COLUMN session_id TEXT;

-- A moderator's link back into a game in a browser, until it is used. Only a keyed hash of its secret is kept.
CREATE TABLE return_links (
    participant_id TEXT PRIMARY KEY REFERENCES participants (id) ON DELETE CASCADE,
    digest TEXT NOT NULL UNIQUE,
    expires_at REAL NOT NULL
);

-- Everyone in a browser keeps a letter in the outbox, and the timers look for held ones each second.
CREATE INDEX outbox_held ON outbox (participant_id) WHERE held = 1;
