-- +goose Up

-- Why the program that resigned a match did so: 'illegal-move', 'crashed' or 'time-limit'. It is empty if that is not known.
ALTER TABLE matches ADD COLUMN fault TEXT NOT NULL DEFAULT '';
