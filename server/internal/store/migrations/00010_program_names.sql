-- +goose Up

-- A game from the arena named a program by its command, which may hold a secret. So did the moves that its branches
-- began with. All those matches share the game's deal. The run itself keeps the command.
UPDATE seats SET strategy = 'program:The_program'
WHERE strategy LIKE 'program:%'
    AND match_id IN (SELECT id FROM matches WHERE deal_id IN (SELECT deal_id FROM matches WHERE origin = 'arena'));

UPDATE moves SET strategy = 'program:The_program'
WHERE strategy LIKE 'program:%'
    AND match_id IN (SELECT id FROM matches WHERE deal_id IN (SELECT deal_id FROM matches WHERE origin = 'arena'));
