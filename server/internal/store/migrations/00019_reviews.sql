-- +goose Up

-- The reviews that took long to make. One that is missing, or that a later release cannot read, is made again.
CREATE TABLE reviews (
    match_id TEXT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    review   TEXT NOT NULL -- JSON
);
