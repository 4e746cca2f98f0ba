-- +goose Up

-- A run plays its seeds in order, so how far it has come is a count. The columns from goal on change.
CREATE TABLE arena_runs (
    id         TEXT PRIMARY KEY,
    game       TEXT NOT NULL,
    rules      INTEGER NOT NULL,
    params     TEXT NOT NULL,
    entrants   TEXT NOT NULL,    -- a JSON list of {"name","strategy"}; an outside player has no strategy
    seeds      TEXT NOT NULL,    -- ranges, as in '0-199,300'
    budget_ns  BIGINT NOT NULL,
    playouts   BIGINT NOT NULL,
    driver     TEXT NOT NULL,    -- 'command', 'queue', or 'guest' for the queue with one entrant played elsewhere
    owner      TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    goal       INTEGER NOT NULL, -- how many of the seeds are to be played; a guest that leaves lowers it
    played     INTEGER NOT NULL, -- the seeds whose games without a guest are stored
    reported   INTEGER NOT NULL, -- the seeds whose games with a guest are stored
    thought_ms BIGINT NOT NULL,
    shift      INTEGER NOT NULL, -- the number of the one queued job that may play
    played_at  BIGINT NOT NULL,  -- the last sign of life from that job, or from the command
    guest_at   BIGINT NOT NULL,  -- and from the guest
    ended      BOOLEAN NOT NULL,
    problem    TEXT NOT NULL     -- why it could not go on, or ''
);

CREATE INDEX arena_runs_going ON arena_runs (driver) WHERE NOT ended;
CREATE INDEX arena_runs_by_owner ON arena_runs (owner, created_at);

-- The results of seeds in a row. A row for each game would be forty times the size, and as much slower to sum up.
CREATE TABLE arena_blocks (
    run_id TEXT NOT NULL REFERENCES arena_runs (id) ON DELETE CASCADE,
    guest  BOOLEAN NOT NULL, -- whether these are the games with the guest, or the others
    place  INTEGER NOT NULL, -- of its first seed among the run's, from 0
    scores TEXT NOT NULL,    -- a JSON list, by seed, then line-up, then seat
    notes  TEXT NOT NULL,    -- a JSON object, by a game's place in the block, for the few that have more than scores
    PRIMARY KEY (run_id, guest, place)
);

-- The games that cannot be played again, and those that somebody has opened as a match.
CREATE TABLE arena_games (
    run_id   TEXT NOT NULL REFERENCES arena_runs (id) ON DELETE CASCADE,
    place    INTEGER NOT NULL,
    lineup   INTEGER NOT NULL,
    moves    TEXT NOT NULL, -- one on each line
    match_id TEXT NOT NULL, -- '' until it is opened
    PRIMARY KEY (run_id, place, lineup)
);
