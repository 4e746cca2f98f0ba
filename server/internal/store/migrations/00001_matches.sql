-- The SQL here is common to SQLite and PostgreSQL. Times are milliseconds since 1970. Tokens are stored as hashes.

-- +goose Up

-- A deal is shared by a match, its branches and rematches, and the strategies' games that it is compared with.
CREATE TABLE deals (
    id     TEXT PRIMARY KEY,
    seed   TEXT NOT NULL, -- decimal, since no common integer type holds 64 unsigned bits
    input  TEXT NOT NULL, -- a contest's input file in place of the seed, or ''
    opened BOOLEAN NOT NULL
);

CREATE TABLE matches (
    id         TEXT PRIMARY KEY,
    game       TEXT NOT NULL,
    rules      INTEGER NOT NULL,
    params     TEXT NOT NULL,
    deal_id    TEXT NOT NULL REFERENCES deals (id),
    origin     TEXT NOT NULL,    -- '', 'branch', 'rematch', 'exhibition' or 'import'
    origin_id  TEXT NOT NULL,    -- what it came from: a match, or an exhibition's line-up
    origin_ply INTEGER NOT NULL,
    known_deal BOOLEAN NOT NULL, -- the deal was chosen, or already opened, at set-up
    undone     BOOLEAN NOT NULL,
    rival      TEXT NOT NULL,
    pace_ms    INTEGER NOT NULL,
    owner      TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    -- The columns below change, and every change raises the revision.
    revision   INTEGER NOT NULL,
    updated_at BIGINT NOT NULL,
    awaits_bot BOOLEAN NOT NULL,
    ending     TEXT NOT NULL,    -- '', 'finished', 'resigned', 'abandoned' or 'stopped'
    resigner   INTEGER NOT NULL, -- a seat, when the ending is 'resigned'
    next_id    TEXT NOT NULL     -- the branch or rematch that its players went on to
);

CREATE INDEX matches_awaiting_bots ON matches (id) WHERE awaits_bot;
CREATE INDEX matches_by_owner ON matches (owner, created_at);
CREATE UNIQUE INDEX exhibitions ON matches (deal_id, origin_id) WHERE origin = 'exhibition';

CREATE TABLE seats (
    match_id       TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    seat           INTEGER NOT NULL,
    strategy       TEXT NOT NULL, -- '' for a person
    holder         TEXT NOT NULL,
    invitation     TEXT NOT NULL,
    stand_in       TEXT NOT NULL, -- the strategy that moves for the person before ply stand_in_until
    stand_in_until INTEGER NOT NULL,
    PRIMARY KEY (match_id, seat)
);

CREATE INDEX seats_by_holder ON seats (holder);

CREATE TABLE moves (
    match_id TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    ply      INTEGER NOT NULL,
    move     TEXT NOT NULL,
    actor    TEXT NOT NULL, -- 'person', 'strategy' or 'vote'
    strategy TEXT NOT NULL,
    help     TEXT NOT NULL, -- the kinds used, such as 'auto-play', with spaces between
    reasons  TEXT NOT NULL, -- JSON, or ''
    PRIMARY KEY (match_id, ply)
);
