-- +goose Up

CREATE TABLE classes (
    id        TEXT PRIMARY KEY,
    code      TEXT NOT NULL UNIQUE,
    revision  INTEGER NOT NULL, -- rises with every change to the class, its keys, its students or its rounds
    settings  TEXT NOT NULL,    -- JSON
    active_at BIGINT NOT NULL,  -- when it was last changed or had a page open
    due_at    BIGINT NOT NULL   -- when something must be done although nobody asks, such as ending a timed round; or 0
);

CREATE INDEX classes_due ON classes (due_at) WHERE due_at > 0;
CREATE INDEX classes_by_activity ON classes (active_at);

-- Hashes of the tokens of a class's teachers and projectors, of their links, and of the addresses that it is used from.
CREATE TABLE class_keys (
    class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    hash     TEXT NOT NULL,
    role     TEXT NOT NULL,
    PRIMARY KEY (class_id, hash, role)
);

CREATE INDEX class_keys_by_hash ON class_keys (hash);

-- A student has one answer, the latest, so that none can be counted twice.
CREATE TABLE students (
    class_id     TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    id           INTEGER NOT NULL, -- counted from 1 in the order of joining, and never used again
    name         TEXT NOT NULL,
    holder       TEXT NOT NULL,    -- '' for a simulated student
    pass         TEXT NOT NULL,    -- the hash of a pass that hands the seat to another phone, or ''
    joined_in    INTEGER NOT NULL, -- how many rounds had been started by then
    answer_round INTEGER NOT NULL,
    answer_ply   INTEGER NOT NULL,
    answer       TEXT NOT NULL,
    PRIMARY KEY (class_id, id)
);

CREATE TABLE rounds (
    class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    number   INTEGER NOT NULL, -- from 1
    body     TEXT NOT NULL,    -- JSON
    PRIMARY KEY (class_id, number)
);

-- The students that each running server has lately heard from.
CREATE TABLE attendance (
    class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    node     TEXT NOT NULL,
    taken_at BIGINT NOT NULL,
    students TEXT NOT NULL, -- JSON
    PRIMARY KEY (class_id, node)
);

ALTER TABLE matches ADD COLUMN class_id TEXT REFERENCES classes (id) ON DELETE CASCADE;
ALTER TABLE matches ADD COLUMN round INTEGER NOT NULL DEFAULT 0;
CREATE INDEX matches_by_class ON matches (class_id) WHERE class_id IS NOT NULL;
CREATE INDEX matches_by_deal ON matches (deal_id);
