-- +goose Up

-- An exhibition's origin_id is now a hash of all that decides its moves, so matches on equal deals can share it.
CREATE INDEX exhibitions_by_key ON matches (origin_id) WHERE origin = 'exhibition';

-- Every branch used to be marked as an undo, although taking over from strategies takes no move back.
UPDATE matches SET undone = FALSE
WHERE origin = 'branch'
    AND EXISTS (SELECT 1 FROM matches parent WHERE parent.id = matches.origin_id AND NOT parent.undone)
    AND NOT EXISTS (SELECT 1 FROM seats WHERE seats.match_id = matches.origin_id AND seats.strategy = '');
