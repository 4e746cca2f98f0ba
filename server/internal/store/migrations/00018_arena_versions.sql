-- +goose Up

-- What tells one version of a program from another.
ALTER TABLE arena_runs ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE arena_runs ADD COLUMN note TEXT NOT NULL DEFAULT '';
ALTER TABLE arena_runs ADD COLUMN git_commit TEXT NOT NULL DEFAULT ''; -- with '-dirty' after it if tracked files had changed
ALTER TABLE arena_runs ADD COLUMN checksums TEXT NOT NULL DEFAULT '';  -- a JSON object, by the names of the programs' files

-- The run that this one is paired with. It may have been deleted since.
ALTER TABLE arena_runs ADD COLUMN against TEXT NOT NULL DEFAULT '';
ALTER TABLE arena_runs ADD COLUMN time_limit_ns BIGINT NOT NULL DEFAULT 0; -- of a program, where it is known
ALTER TABLE arena_runs ADD COLUMN inputs TEXT NOT NULL DEFAULT '';         -- a JSON list of {"name","text"}, one for each seed

-- Milliseconds, in the order of the scores, with -1 for a game that was not timed. It is '' if none was.
ALTER TABLE arena_blocks ADD COLUMN times TEXT NOT NULL DEFAULT '';

-- A JSON list with a program's stderr for each move, or '' if it wrote none.
ALTER TABLE arena_games ADD COLUMN move_notes TEXT NOT NULL DEFAULT '';
