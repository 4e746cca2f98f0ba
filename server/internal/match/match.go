// Package match hosts matches: it seats people and strategies, takes their moves, and tells whoever is watching.
//
// A [Match] keeps its secrets in unexported fields. The only ways out are [Match.View] and the few methods that ask
// the policy first.
package match

import (
	"fmt"
	"slices"
	"time"

	"tiltyard/games"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

// How a match can end.
const (
	Finished   = "finished"
	Resigned   = "resigned"
	Abandoned  = "abandoned"  // for a branch
	Stopped    = "stopped"    // at games.MaxPlies
	Unfinished = "unfinished" // its round ended first
)

// Where a match can come from.
const (
	FromBranch     = "branch"
	FromRematch    = "rematch"
	FromExhibition = "exhibition" // strategies alone, on the deal of a match that they are compared with
	FromDaily      = "daily"      // the counted try at a day's deal; the origin's id is the day
	FromChallenge  = "challenge"  // on the deal of a friend's match; the origin's id is the challenge's
	FromImport     = "import"
	FromRound      = "round"  // a class's; the origin's ply counts the moves that it began with
	FromLink       = "link"   // a position's link; the origin's ply counts the link's moves
	FromArena      = "arena"  // one game of a batch, whose id is the origin's
	FromEditor     = "editor" // played by a bot in its author's browser
	FromJudge      = "judge"  // played on the command line, and relayed
	FromWatch      = "watch"  // a show: strategies alone, who move only while somebody watches
)

// Who can make a move, and with what help.
const (
	ByPerson   = "person"
	ByStrategy = "strategy"
	ByTeacher  = "teacher" // one of the moves that led to the position that a round or a link began in
	ByVote     = "vote"
	AutoPlay   = "auto-play"
	Missed     = "missed"     // its turn in a class's lockstep passed, and a move was made at random
	TakenOver  = "taken-over" // it was made before the seat's player took the seat over
	Hinted     = "hint"
	SawMaths   = "maths"
)

// Match is a match at one revision. It never changes: an edit makes a new one that shares its history.
type Match struct {
	record    store.Match
	game      *games.Game
	params    games.Params
	positions []games.Position // one for each ply, and the current one
	rival     *Match           // nil until the rival has played
	terms     *Terms           // nil outside a class
}

// derive plays through a stored match.
func derive(game *games.Game, record store.Match) (*Match, error) {
	if record.Rules != game.Version {
		return nil, fmt.Errorf("it follows version %d of the rules of %s, and this server has version %d", record.Rules, game.ID, game.Version)
	}
	params, err := game.Params([]byte(record.Params))
	if err != nil {
		return nil, err
	}
	m := &Match{record: record, game: game, params: params}
	position, err := game.Start(params, m.deal())
	if err != nil {
		return nil, err
	}
	m.positions = append(make([]games.Position, 0, len(record.Moves)+1), position)
	for ply, move := range record.Moves {
		if position, _, err = position.Play(move.Text); err != nil {
			return nil, fmt.Errorf("ply %d: %w", ply, err)
		}
		m.positions = append(m.positions, position)
	}
	return m, nil
}

// ID is the match's id. Whoever knows it may watch.
func (m *Match) ID() string { return m.record.ID }

// Plies is the number of moves made.
func (m *Match) Plies() int { return len(m.record.Moves) }

// Revision rises with every change to the match.
func (m *Match) Revision() int { return m.record.Revision }

// Version changes whenever anything that a view shows may have, which takes in more than the match's own revisions.
func (m *Match) Version() string {
	version := fmt.Sprint(m.record.Revision, m.secret(), m.rival != nil)
	if t := m.terms; t != nil {
		version += fmt.Sprint(t.Round, t.Hints, t.Undo, t.Paused)
	}
	return version
}

func (m *Match) deal() games.Deal {
	return games.Deal{Seed: m.record.Deal.Seed, Input: m.record.Deal.Input}
}

func (m *Match) position() games.Position { return m.positions[m.Plies()] }

func (m *Match) ended() bool { return m.record.Ending != "" }

// scores are the latest position's, except that a duel for no points is also won by the other's giving up.
func (m *Match) scores() []int64 {
	if m.record.Ending != Resigned || m.game.Points || len(m.record.Seats) != 2 {
		return m.position().Scores()
	}
	scores := []int64{1, 1}
	scores[m.record.Resigner] = 0
	return scores
}

// secret reports whether the deal must still be kept from everybody. An abandoned match has ended, but shares its
// deal with the branch that goes on.
func (m *Match) secret() bool { return !m.ended() || !m.record.Deal.Opened }

// botToMove names the strategy whose move the match is waiting for, if any.
func (m *Match) botToMove() string {
	if m.ended() || m.record.Origin.Kind == FromJudge {
		return ""
	}
	seat := m.record.Seats[m.position().Turn()]
	if m.Plies() < seat.StandInUntil {
		return seat.StandIn
	}
	return seat.Strategy
}

// isShow reports whether the match is played only by the nodes on which somebody watches it.
func (m *Match) isShow() bool { return m.record.Origin.Kind == FromWatch }

// edit returns the next revision. Its history is appended to in place, which is safe as long as only one edit of any
// revision is kept.
func (m *Match) edit(change func(next *Match)) *Match {
	next := *m
	next.record.Seats = slices.Clone(m.record.Seats)
	change(&next)
	next.settle()
	return &next
}

// settle works out the fields that follow from the others.
func (m *Match) settle() {
	r := &m.record
	switch {
	case m.ended():
	case m.position().Over():
		r.Ending = Finished
	case m.Plies() == games.MaxPlies:
		r.Ending = Stopped
	}
	if m.ended() && r.Ending != Abandoned && r.Origin.Kind != FromExhibition && r.ClassID == "" {
		r.Deal.Opened = true
	}
	r.AwaitsBot = m.botToMove() != "" && !m.isShow()
	r.UpdatedAt = time.Now().UnixMilli()
	r.Revision++
}

// after returns the match with one more move.
func (m *Match) after(move store.Move) (*Match, error) {
	position, text, err := m.position().Play(move.Text)
	if err != nil {
		return nil, refusal.Wrap(refusal.Illegal, err)
	}
	return m.edit(func(next *Match) {
		seat := &next.record.Seats[m.position().Turn()]
		move.Text, move.Help, seat.Help = text, withHelp(seat.Help, move.Help), ""
		next.record.Moves = append(next.record.Moves, move)
		next.positions = append(next.positions, position)
	}), nil
}

// offspring starts a new match on the same deal, from this one's position at a ply.
func (m *Match) offspring(origin store.Origin, seats []store.Seat, owner string) *Match {
	r := m.record
	return &Match{
		record: store.Match{
			ID: NewID(), Game: r.Game, Rules: r.Rules, Params: r.Params, Deal: r.Deal, Origin: origin,
			KnownDeal: r.KnownDeal || r.Deal.Opened, Owner: owner, CreatedAt: time.Now().UnixMilli(),
			Seats: seats, Moves: slices.Clone(r.Moves[:origin.Ply]),
		},
		game:      m.game,
		params:    m.params,
		positions: slices.Clone(m.positions[:origin.Ply+1]),
	}
}
