-- +goose Up

-- A teacher is the browsers and the private links that share an id here. She gets one with her first plan or link.
-- A class is hers if the table teachers gives it one of her browsers, or her id.
CREATE TABLE teacher_keys (
    hash    TEXT PRIMARY KEY, -- of a browser's token, or of a link
    teacher TEXT NOT NULL,
    is_link BOOLEAN NOT NULL
);

CREATE INDEX teacher_keys_by_teacher ON teacher_keys (teacher);

CREATE TABLE plans (
    id         TEXT PRIMARY KEY,
    teacher    TEXT NOT NULL,
    revision   INTEGER NOT NULL,
    editor     TEXT NOT NULL,    -- the page that made the last change, or ''
    changed_at BIGINT NOT NULL,
    share      TEXT NOT NULL,    -- the token of the link that copies it, or ''. It opens nothing but this row, so it is not hashed
    improvised BOOLEAN NOT NULL, -- it collects the rounds that she makes during a class
    title      TEXT NOT NULL,    -- this and the next two repeat the file, for lists
    activities INTEGER NOT NULL,
    minutes    INTEGER NOT NULL,
    file       TEXT NOT NULL     -- as it is exported
);

CREATE INDEX plans_by_teacher ON plans (teacher);
CREATE UNIQUE INDEX plans_by_share ON plans (share) WHERE share <> '';
