-- +goose Up

-- The servers on a PostgreSQL database. Each writes its own row every second. On SQLite it stays empty.
CREATE TABLE nodes (
    id      TEXT PRIMARY KEY,
    seen_at BIGINT NOT NULL, -- by the database's clock
    driving TEXT NOT NULL    -- the matches whose strategies it is playing, with spaces between
);

CREATE INDEX matches_beside ON matches (beside_id) WHERE beside_id <> '';
