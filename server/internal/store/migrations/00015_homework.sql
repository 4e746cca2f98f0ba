-- +goose Up

-- Homework is an assignment whose number is 0. Its deadline is when it is due, and it has ended once it is closed.
ALTER TABLE assignments ADD COLUMN title TEXT NOT NULL DEFAULT '';    -- as its teacher typed it, or ''
ALTER TABLE assignments ADD COLUMN zone TEXT NOT NULL DEFAULT '';     -- of its dates: 'Europe/Bratislava' or '+01:00'; '' for a round
ALTER TABLE assignments ADD COLUMN students TEXT NOT NULL DEFAULT ''; -- the ids of those whom it is for, between spaces; '' for all
ALTER TABLE assignments ADD COLUMN set_at BIGINT NOT NULL DEFAULT 0;  -- 0 if that is not known

-- In homework, a game has no match: its answer is all its moves, one on a line, and its ply is their number.
ALTER TABLE attempts ADD COLUMN params TEXT NOT NULL DEFAULT '';       -- JSON: the puzzle that this student was dealt, or ''
ALTER TABLE attempts ADD COLUMN finished_at BIGINT NOT NULL DEFAULT 0; -- in homework

CREATE INDEX attempts_by_student ON attempts (class_id, student, activity);

-- The code on a student's printed card, or ''. It is not hashed, since any of the teacher's devices must print it again.
ALTER TABLE students ADD COLUMN card TEXT NOT NULL DEFAULT '';
-- The hashes of the tokens that the card has let in before the holder's, between spaces, the latest first.
ALTER TABLE students ADD COLUMN devices TEXT NOT NULL DEFAULT '';

-- What a lesson needs to know of all earlier work, so that a year's attempts need not be read.
ALTER TABLE students ADD COLUMN points INTEGER NOT NULL DEFAULT 0;       -- from the rounds that count
ALTER TABLE students ADD COLUMN answered BOOLEAN NOT NULL DEFAULT FALSE; -- anything at all
ALTER TABLE students ADD COLUMN ranked BOOLEAN NOT NULL DEFAULT FALSE;   -- they have finished work that counts

UPDATE students SET
    points = (SELECT COALESCE(SUM(t.points), 0) FROM attempts t
        JOIN activities a ON a.class_id = t.class_id AND a.id = t.activity
        JOIN assignments g ON g.class_id = a.class_id AND g.id = a.assignment
        WHERE t.class_id = students.class_id AND t.student = students.id AND NOT g.rehearsal AND a.setup NOT LIKE '%"practice":true%'),
    answered = EXISTS (SELECT 1 FROM attempts t WHERE t.class_id = students.class_id AND t.student = students.id AND t.answer <> ''),
    ranked = EXISTS (SELECT 1 FROM attempts t
        JOIN activities a ON a.class_id = t.class_id AND a.id = t.activity
        JOIN assignments g ON g.class_id = a.class_id AND g.id = a.assignment
        WHERE t.class_id = students.class_id AND t.student = students.id AND NOT g.rehearsal
            AND t.unranked = '' AND t.finish NOT IN ('', 'no-answer', 'unfinished'));
