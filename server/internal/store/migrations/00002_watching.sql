-- +goose Up

-- A listed match is shown to everybody. It may name another match on an equal deal, to be shown beside it.
ALTER TABLE matches ADD COLUMN listed BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE matches ADD COLUMN beside_id TEXT NOT NULL DEFAULT '';
CREATE INDEX listed_matches ON matches (updated_at) WHERE listed;

-- The kinds of help that the seat's holder has had since their last move, which the next one will record.
ALTER TABLE seats ADD COLUMN help TEXT NOT NULL DEFAULT '';
