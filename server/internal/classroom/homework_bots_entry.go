package classroom

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"

	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/remote"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
)

// An entry is one bot's games on seeds that nobody else meets. Only a student's latest counts, and it counts from before
// its first position is shown, with 0 for every game that is not played. So leaving a bad one never beats finishing it.

// entryRecord is a student's entries. It is stored as JSON in the answer of their attempt, whose ply counts the writes.
type entryRecord struct {
	Entries []storedEntry `json:"entries"`
	Moves   []string      `json:"moves,omitempty"` // of a game that was cut short
}

type storedEntry struct {
	Begun  int64     `json:"begun"`
	Points []float64 `json:"points"` // of each game so far
}

func readEntries(a store.Attempt) (record entryRecord, err error) {
	if a.Answer != "" {
		err = json.Unmarshal([]byte(a.Answer), &record)
	}
	return record, err
}

func (r entryRecord) latest() *storedEntry { return &r.Entries[len(r.Entries)-1] }

// next is the number of the first entry that is not finished, from 1.
func (r entryRecord) next(games int) int {
	if len(r.Entries) > 0 && len(r.latest().Points) < games {
		return len(r.Entries)
	}
	return len(r.Entries) + 1
}

// score is the mean over all its games. It is rounded as it is shown, so that scores which look equal are.
func (e storedEntry) score(games int) float64 {
	sum := 0.0
	for _, points := range e.Points {
		sum += points
	}
	return math.Round(10*sum/float64(games)) / 10
}

// gamesPerEntry has each seed played from every seat, since a duel's deal may be won from the start.
func (r *round) gamesPerEntry(game *games.Game) int { return r.Seeds * len(game.Seats) }

// entryGames lists the games of one entry. Each seed is a hash away from the task's secret one.
func (r *round) entryGames(game *games.Game, strategy games.Player, student, entry int) (all []remote.Setup) {
	for i := range r.Seeds {
		seed := games.Deal{Seed: uint64(r.Seed), Input: fmt.Sprint(student, entry, i)}.Dice(0).Uint64()
		for seat := range game.Seats {
			all = append(all, remote.Setup{Deal: games.Deal{Seed: seed}, Seat: seat, Opponent: strategy})
		}
	}
	return all
}

// pointsFor marks one game against the strategy. A duel is won, drawn or lost. In a game for one the strategy plays the
// same deal, and the bot gets its share of the two scores. It may think.
func pointsFor(game *games.Game, params games.Params, played remote.Played) (float64, error) {
	switch outcome := play.OutcomeOf(played.Scores); {
	case played.Fault != "" || played.Stopped:
		return 0, nil
	case outcome.Drawn():
		return LevelScore, nil
	case len(game.Seats) > 1 && outcome.Won(played.Seat):
		return fullMarks, nil
	case len(game.Seats) > 1:
		return 0, nil
	}
	beside, err := game.Run(params, played.Deal, []games.Player{played.Opponent}, botBudget)
	if err != nil {
		return 0, err
	}
	own, its := float64(played.Scores[0]), float64(beside.Scores[0])
	if own == its { // both may be 0
		return LevelScore, nil
	}
	return math.Round(100*fullMarks*own/(own+its)) / 100, nil
}

// EntryGame is how one game of an entry went.
type EntryGame struct {
	remote.Played
	Number, Of int // from 1
	Points     float64
}

func (c *Copy) checkBots(task int) error {
	if err := c.check(task); err != nil || is[contest](c.tasks[task]) {
		return err
	}
	return refusal.New(refusal.Invalid, messages.Get("homework.bots.other-kind"))
}

// PlayBot plays the games that are left of the student's entry with a number, from 1, and begins it if it is their next.
// One that is finished is left as it is, so a bot that connects again never spends an entry by accident.
func (c *Copy) PlayBot(ctx context.Context, task, number int, line remote.Line, report func(EntryGame) error) error {
	if err := c.checkBots(task); err != nil {
		return err
	}
	ctx, run, err := c.room.beginRun(ctx, c.student.ID)
	defer c.room.endRun(run)
	if err != nil {
		return err
	}
	e, err := c.readEntry(ctx, task)
	if err != nil {
		return err
	}
	switch next := e.record.next(e.games); {
	case number < 1 || number > next:
		return refusal.New(refusal.Invalid, messages.Get("homework.bots.other-entry", "number", next))
	case number < next:
		return nil
	case number > e.task.Entries:
		return refusal.New(refusal.Forbidden, messages.Get("homework.bots.none-left"))
	}
	if err := e.halted(); err != nil {
		return err
	}
	if number > len(e.record.Entries) {
		if err := e.begin(ctx); err != nil {
			return err
		}
	}
	return c.room.playSeries(ctx, line, botSeries{
		game: e.game, params: e.params, begun: e.record.Moves, halted: e.halted,
		left:  e.task.entryGames(e.game, e.strategy, c.student.ID, number)[len(e.record.latest().Points):],
		score: func(played remote.Played) error { return e.score(ctx, played) },
		report: func(played remote.Played) error {
			points := e.record.latest().Points
			return report(EntryGame{played, len(points), e.games, points[len(points)-1]})
		},
		cutShort: func(moves []string) error {
			e.record.Moves = moves
			return e.save(ctx, e.attempt)
		},
	})
}

// entryRun is a student's attempt while their bot plays.
type entryRun struct {
	own      *Copy
	task     *round
	game     *games.Game
	params   games.Params
	strategy games.Player
	games    int // in an entry
	attempt  store.Attempt
	record   entryRecord
}

// readEntry reads the attempt again, with all that an earlier run has stored.
func (c *Copy) readEntry(ctx context.Context, task int) (e *entryRun, err error) {
	if err := c.read(ctx); err != nil {
		return nil, err
	}
	e = &entryRun{own: c, task: c.tasks[task], attempt: c.attempts[task]}
	if e.game, err = c.room.school.host.Game(e.task.Game); err != nil {
		return nil, err
	}
	if e.params, err = e.game.Params(e.task.Params); err != nil {
		return nil, err
	}
	if e.strategy, err = e.game.Player(e.task.Against); err != nil {
		return nil, err
	}
	e.games = e.task.gamesPerEntry(e.game)
	e.record, err = readEntries(e.attempt)
	return e, err
}

// homework is the assignment as it is now: its teacher may move its date or close it while a bot plays.
func (e *entryRun) homework() store.Assignment {
	return e.own.room.class.Load().Assignments[e.own.ID-1]
}

func (e *entryRun) halted() error {
	if e.own.room.class.Load().student(e.attempt.Student) == nil {
		return errNoSuchStudent
	}
	return takesEntries(e.homework())
}

func (e *entryRun) begin(ctx context.Context) error {
	if err := e.own.credit(ctx); err != nil {
		return err
	}
	e.record.Entries = append(e.record.Entries, storedEntry{Begun: now()})
	return e.grade(ctx)
}

// score goes on even if the bot has hung up.
func (e *entryRun) score(ctx context.Context, played remote.Played) error {
	var points float64
	err := e.own.room.think(think.Study, func() (err error) {
		points, err = pointsFor(e.game, e.params, played)
		return err
	})
	if err != nil {
		return err
	}
	latest := e.record.latest()
	earlier := latest.Points
	latest.Points, e.record.Moves = append(latest.Points, points), nil
	if err = e.grade(ctx); err != nil {
		latest.Points = earlier // the game's moves are stored next, and belong after these
	}
	return err
}

// grade stores the latest entry's score as it stands. The move that led to it was in time, however long the marking took.
func (e *entryRun) grade(ctx context.Context) error {
	a := e.attempt
	a.Finish, a.Score, a.FinishedAt = string(Rated), e.record.latest().score(e.games), min(now(), e.homework().Deadline)
	return e.save(ctx, a)
}

func (e *entryRun) save(ctx context.Context, a store.Attempt) error {
	encoded, err := json.Marshal(e.record)
	if err != nil {
		return err
	}
	r := e.own.room
	a.Ply, a.Answer = a.Ply+1, string(encoded)
	switch err = r.school.config.Store.ReviseAttempt(context.WithoutCancel(ctx), r.id, e.task.Activity.ID, e.attempt.Ply, a, now()); {
	case errors.Is(err, store.ErrConflict):
		return ErrBotReplaced
	case err == nil:
		e.attempt = a
	}
	return err
}
