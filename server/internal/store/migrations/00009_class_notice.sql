-- +goose Up

-- When a running server found the class idle for too long. It counts only while it is later than active_at.
ALTER TABLE classes ADD COLUMN noticed_at BIGINT NOT NULL DEFAULT 0;

-- The run of a student's bot that may play, and the one that is waiting to take over from it; or ''.
ALTER TABLE students ADD COLUMN bot_run TEXT NOT NULL DEFAULT '';
ALTER TABLE students ADD COLUMN next_bot_run TEXT NOT NULL DEFAULT '';
