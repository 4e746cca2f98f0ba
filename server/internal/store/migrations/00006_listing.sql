-- +goose Up

-- A page of public matches is read straight off one of these, however many there are of other games or endings.
DROP INDEX listed_matches;
CREATE INDEX listed_by_ending ON matches ((ending <> ''), updated_at) WHERE listed;
CREATE INDEX listed_by_game ON matches (game, (ending <> ''), updated_at) WHERE listed;
