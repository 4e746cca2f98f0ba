-- +goose Up

-- When pruning first saw that the key's teacher has no plan and no class, or 0.
ALTER TABLE teacher_keys ADD COLUMN empty_since BIGINT NOT NULL DEFAULT 0;
