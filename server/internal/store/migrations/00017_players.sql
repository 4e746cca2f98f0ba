-- +goose Up

-- A player is a key that a browser holds, or that several share. Its hash is also the holder of their seats outside classes.
CREATE TABLE players (
    id        TEXT PRIMARY KEY, -- the hash
    linked    BOOLEAN NOT NULL, -- the key is that of a private link, by which another browser may take it
    active_at BIGINT NOT NULL
);

-- The tables of a player's results name matches without a foreign key, since the results outlive them.

CREATE TABLE medals (
    player   TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    game     TEXT NOT NULL,
    opponent TEXT NOT NULL, -- a strategy
    match_id TEXT NOT NULL, -- the first in which it was beaten
    PRIMARY KEY (player, game, opponent)
);

CREATE TABLE best_scores (
    player   TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    game     TEXT NOT NULL,
    preset   TEXT NOT NULL,
    score    BIGINT NOT NULL,
    match_id TEXT NOT NULL,
    PRIMARY KEY (player, game, preset)
);

-- Whether the match has been looked at for its holder's medals and best scores.
ALTER TABLE seats ADD COLUMN counted BOOLEAN NOT NULL DEFAULT FALSE;

-- Progress in lessons, and bots.
CREATE TABLE saved (
    player   TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    name     TEXT NOT NULL,
    value    TEXT NOT NULL,    -- JSON
    size     INTEGER NOT NULL, -- of the value, in bytes
    revision INTEGER NOT NULL, -- from 1
    PRIMARY KEY (player, name)
);

-- A day's deal is drawn when its first player starts.
CREATE TABLE daily_deals (
    day    TEXT PRIMARY KEY, -- as 2026-12-31, in UTC
    game   TEXT NOT NULL,
    params TEXT NOT NULL,
    seed   TEXT NOT NULL
);

CREATE TABLE daily_tries (
    player     TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    day        TEXT NOT NULL,
    match_id   TEXT NOT NULL,
    started_at BIGINT NOT NULL,
    state      TEXT NOT NULL, -- 'playing', 'scored', 'given-up' or 'late'
    score      BIGINT NOT NULL,
    PRIMARY KEY (player, day)
);

CREATE INDEX daily_tries_by_day ON daily_tries (day, state, score);

-- A challenge's link must not hold its match's id, which would open the deal.
CREATE TABLE challenges (
    id       TEXT PRIMARY KEY,
    match_id TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE
);

CREATE INDEX challenges_by_match ON challenges (match_id);
CREATE INDEX matches_by_challenge ON matches (origin_id, created_at) WHERE origin = 'challenge';
