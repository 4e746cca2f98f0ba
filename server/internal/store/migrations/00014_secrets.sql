-- +goose Up

-- Random keys that every node shares. A deal that is worked out from one can be shown before it is stored.
CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
