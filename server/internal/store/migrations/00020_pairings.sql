-- +goose Up

-- One game of a class's tournament. Its moves are in a match, whose id follows from the activity and the number.
CREATE TABLE pairings (
    class_id     TEXT NOT NULL,
    activity     INTEGER NOT NULL,
    number       INTEGER NOT NULL, -- from 0, in the order in which the games were begun
    round        INTEGER NOT NULL, -- of the tournament, from 1; or 0 for its final
    first_id     INTEGER NOT NULL, -- a student; or below 0, counting through the pacesetters in the activity's setup
    second_id    INTEGER NOT NULL, -- the same, or 0 in a game for one
    finished     BOOLEAN NOT NULL, -- the rest is empty until it is
    walkover     BOOLEAN NOT NULL, -- it was forfeited unplayed, and has no match
    first_score  BIGINT NOT NULL,
    second_score BIGINT NOT NULL,
    first_fault  TEXT NOT NULL,    -- why that player forfeited: a code such as 'offline', or ''
    second_fault TEXT NOT NULL,
    PRIMARY KEY (class_id, activity, number),
    FOREIGN KEY (class_id, activity) REFERENCES activities (class_id, id) ON DELETE CASCADE
);
