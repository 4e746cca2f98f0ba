-- +goose Up

-- Step 13 fills these in from the older tables.

ALTER TABLE classes ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE classes ADD COLUMN language TEXT NOT NULL DEFAULT 'en'; -- a BCP 47 tag

-- A teacher is a private key. A class belongs to the key that made it, and to those that have opened its teacher's link.
CREATE TABLE teachers (
    hash     TEXT NOT NULL, -- of the key
    class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    PRIMARY KEY (hash, class_id)
);

CREATE INDEX teachers_by_class ON teachers (class_id);

-- What a class has been given to do, and when. A round is an assignment of one activity, which the teacher paces.
CREATE TABLE assignments (
    class_id  TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    id        INTEGER NOT NULL, -- from 1 in each class
    number    INTEGER NOT NULL, -- among the class's rounds, from 1; or 0 if students go at their own pace
    rehearsal BOOLEAN NOT NULL,
    deadline  BIGINT NOT NULL,  -- or 0
    ended     BOOLEAN NOT NULL,
    concluded BOOLEAN NOT NULL, -- its matches have been stopped, and its attempts graded
    PRIMARY KEY (class_id, id)
);

-- An assignment's own copy of an activity, which no later change to a plan can touch.
CREATE TABLE activities (
    class_id   TEXT NOT NULL,
    id         INTEGER NOT NULL, -- from 1 in each class
    assignment INTEGER NOT NULL,
    kind       TEXT NOT NULL,
    game       TEXT NOT NULL,
    plan       TEXT NOT NULL,    -- the plan and the entry that it was copied from, or ''
    entry      TEXT NOT NULL,
    setup      TEXT NOT NULL,    -- JSON: the kind's settings and the deal. It never changes
    closed     INTEGER NOT NULL, -- the number of plies for which no more answers are taken. A question has the one ply 0
    chosen     TEXT NOT NULL,    -- the move that won the last vote, or ''
    tally      TEXT NOT NULL,    -- JSON: the last vote, or a question's answers; or ''
    PRIMARY KEY (class_id, id),
    FOREIGN KEY (class_id, assignment) REFERENCES assignments (class_id, id) ON DELETE CASCADE
);

-- One student's work on one activity. It holds no name, and stays when the student is removed.
CREATE TABLE attempts (
    class_id TEXT NOT NULL,
    activity INTEGER NOT NULL,
    student  INTEGER NOT NULL,
    ply      INTEGER NOT NULL, -- that the answer is for
    answer   TEXT NOT NULL,    -- the latest, so that none can be counted twice; or ''. Earlier moves are in the match
    finish   TEXT NOT NULL,    -- a code such as 'won' or 'no-answer'. It is '', and the rest is empty, until there is a grade
    score    DOUBLE PRECISION NOT NULL,
    points   INTEGER NOT NULL,
    unranked TEXT NOT NULL,    -- a code such as 'joined-late', or ''
    hinted   BOOLEAN NOT NULL,
    missed   INTEGER NOT NULL, -- turns in lockstep
    turns    INTEGER NOT NULL, -- after which the game was stopped and scored as it stood, or 0
    match_id TEXT NOT NULL,    -- or ''
    PRIMARY KEY (class_id, activity, student),
    FOREIGN KEY (class_id, activity) REFERENCES activities (class_id, id) ON DELETE CASCADE
);
