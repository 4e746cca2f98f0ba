-- +goose Up

-- What a program wrote to stderr in the turn of a move, and in the turn in which it failed to make one.
ALTER TABLE moves ADD COLUMN note TEXT NOT NULL DEFAULT '';
ALTER TABLE matches ADD COLUMN last_note TEXT NOT NULL DEFAULT '';
