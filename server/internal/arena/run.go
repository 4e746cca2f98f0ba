package arena

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"tiltyard/games"
	"tiltyard/server/internal/failure"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/store"
)

// The states of a run.
const (
	Running  = "running"
	Finished = "finished"
	Stopped  = "stopped" // before its last seed: it was cancelled, or whoever played it went away
	Failed   = "failed"
)

// Who plays a run.
const (
	byCommand = "command"
	byQueue   = "queue"
	withGuest = "guest"
)

// absence is how long a command or a guest's server may be silent before it counts as gone.
const absence = 10 * time.Second

// Run is a stored run at one moment. Whoever knows its id may read it.
type Run struct {
	Plan
	ID      string
	State   string
	Problem failure.Cause
	Done    int // the number of seeds whose games are all stored
	Created time.Time
	record  store.ArenaRun
}

// ownerKey is what is stored of a token. Runs from the command line have no owner, and the empty key.
func ownerKey(token string) string {
	if token == "" {
		return ""
	}
	return fmt.Sprintf("%x", sha256.Sum256([]byte(token)))
}

// OwnedBy reports whether a token is the one that started the run.
func (r Run) OwnedBy(token string) bool { return token != "" && r.record.Owner == ownerKey(token) }

// FromCommand reports whether the run was made on the command line.
func (r Run) FromCommand() bool { return r.record.Driver == byCommand }

// newRun makes the record of a checked plan.
func newRun(p Plan, driver, token string) (Run, error) {
	params, err := p.Params.MarshalJSON()
	if err != nil {
		return Run{}, err
	}
	entrants, err1 := json.Marshal(p.Entrants)
	inputs, err2 := packed(p.Inputs, p.Inputs != nil)
	checksums, err3 := packed(p.Checksums, len(p.Checksums) > 0)
	now := time.Now().UnixMilli()
	r := Run{Plan: p, record: store.ArenaRun{
		ID: strings.ToLower(match.NewToken()), Game: p.Game.ID, Rules: p.Game.Version, Params: string(params),
		Entrants: string(entrants), Seeds: p.Seeds.String(), BudgetNS: int64(p.Budget.Time), Playouts: p.Budget.Playouts,
		Driver: driver, Owner: ownerKey(token), CreatedAt: now, Goal: p.Seeds.Len(), PlayedAt: now, GuestAt: now,
		Name: p.Name, Note: p.Note, Commit: p.Commit, Checksums: checksums, Against: p.Against, TimeLimitNS: int64(p.TimeLimit), Inputs: inputs,
	}}
	// A share without games is done from the start.
	if len(r.share(false)) == 0 {
		r.record.Played = r.record.Goal
	}
	if len(r.share(true)) == 0 {
		r.record.Reported = r.record.Goal
	}
	return r.settled(), errors.Join(err1, err2, err3)
}

// packed is a value's JSON, for a column that is empty where there is no such value.
func packed(value any, present bool) (string, error) {
	if !present {
		return "", nil
	}
	raw, err := json.Marshal(value)
	return string(raw), err
}

// unpack leaves the value as it is if the column is empty.
func unpack(column string, value any) error {
	if column == "" {
		return nil
	}
	return json.Unmarshal([]byte(column), value)
}

func readRun(game *games.Game, record store.ArenaRun) (r Run, err error) {
	r = Run{record: record, Plan: Plan{Game: game, Budget: games.Budget{Time: time.Duration(record.BudgetNS), Playouts: record.Playouts}}}
	if r.Params, err = game.Params([]byte(record.Params)); err != nil {
		return r, err
	}
	if r.Seeds, err = readSeeds(record.Seeds); err != nil {
		return r, err
	}
	r.Label, r.TimeLimit, r.Against = Label{record.Name, record.Note, record.Commit}, time.Duration(record.TimeLimitNS), record.Against
	err = errors.Join(unpack(record.Entrants, &r.Entrants), unpack(record.Inputs, &r.Inputs), unpack(record.Checksums, &r.Checksums))
	return r.settled(), err
}

// settled works out the fields that follow from the record.
func (r Run) settled() Run {
	r.ID, r.Problem, r.Created = r.record.ID, failure.Cause(r.record.Problem), time.UnixMilli(r.record.CreatedAt)
	r.Done = min(r.record.Played, r.record.Reported)
	switch {
	case r.Done == r.Seeds.Len():
		r.State = Finished
	case r.Problem != "":
		r.State = Failed
	// A silent command is not written off in the database, as it may only be suspended.
	case r.record.Ended, r.FromCommand() && since(r.record.PlayedAt) > absence:
		r.State = Stopped
	default:
		r.State = Running
	}
	return r
}

func since(milliseconds int64) time.Duration { return time.Since(time.UnixMilli(milliseconds)) }

// share lists the line-ups that a guest plays in, or else the others.
func (r Run) share(guest bool) (indexes []int) {
	for i, lineup := range r.Lineups() {
		if guest == (r.record.Driver == withGuest && r.outside(lineup)) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}
