package match

import (
	"context"
	"math"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/think"
)

// fewMoves is how many may be left to judge for a review to pass those that have hardly begun.
const fewMoves = 10

// Review is the coach's account of a match that is over.
type Review struct {
	Mistakes []Mistake `json:"mistakes"`
	Account  *Account  `json:"account,omitempty"` // for a game of chance that was played to its end
}

// Mistake is a move that threw something away.
type Mistake struct {
	Ply    int            `json:"ply"`
	Seat   int            `json:"seat"`
	Move   string         `json:"move"`
	Better string         `json:"better"`
	Loss   games.Estimate `json:"loss"`
	Why    text.Message   `json:"why"`
	// By and Strategy say who made the move, as its [Entry] does. It may not be the seat's player.
	By       string `json:"by"`
	Strategy string `json:"strategy,omitempty"`
}

func (m *Match) mistake(ply int, a games.Assessment[string]) Mistake {
	move := m.record.Moves[ply]
	return Mistake{ply, m.positions[ply].Turn(), move.Text, a.Better, a.Loss, a.Why, move.Actor, move.Strategy}
}

// Account splits a score in three. They add up to it.
type Account struct {
	Par   games.Estimate `json:"par"`   // what the strongest strategy could expect at the first move
	Skill games.Estimate `json:"skill"` // what the decisions gained or gave up against its, judged by what the player knew
	Luck  games.Estimate `json:"luck"`  // the rest
}

// Review judges each move of a match whose deal is open. In a game of chance that takes seconds, so the review is stored.
func (h *Host) Review(ctx context.Context, m *Match, viewer Viewer) (Review, error) {
	if err := m.May(viewer, Reveal); err != nil {
		return Review{}, err
	}
	return think.Share(ctx, h.config.Pool, m.ID()+" review", func(ctx context.Context) (review Review, err error) {
		moves := h.newAssessor(m, think.Study)
		if !m.game.Chance {
			return moves.review(ctx)
		}
		if review, ok := h.keptReview(ctx, m); ok {
			return review, nil
		}
		write := func() (err error) {
			review, err = moves.review(ctx)
			return err
		}
		if len(moves.missing()) > fewMoves { // a hundred that shared the pool move by move would all be as late as the last
			err = h.reviewPool.Do(ctx, m.record.Owner, think.Study, write)
		} else {
			err = write()
		}
		if err == nil {
			h.report("cannot keep a review", h.keepReview(m, review))
		}
		return review, err
	})
}

func (a assessor) review(ctx context.Context) (_ Review, err error) {
	assessments := make([]games.Assessment[string], a.match.Plies())
	for ply := a.match.opening(); ply < len(assessments); ply++ {
		if assessments[ply], err = a.assess(ctx, ply); err != nil {
			return Review{}, err
		}
	}
	return a.match.reviewOf(assessments), nil
}

// FirstMistake finds the first move by which a seat threw something away. It asks no policy.
func (h *Host) FirstMistake(ctx context.Context, m *Match, seat int) (*Mistake, error) {
	moves := h.newAssessor(m, think.Study)
	for ply, move := range m.record.Moves {
		if m.positions[ply].Turn() != seat || move.Actor != ByPerson {
			continue
		}
		if a, err := moves.assess(ctx, ply); err != nil {
			return nil, err
		} else if a.Mistake {
			return new(m.mistake(ply, a)), nil
		}
	}
	return nil, nil
}

func (m *Match) reviewOf(assessments []games.Assessment[string]) Review {
	review, skill := Review{Mistakes: []Mistake{}}, games.Estimate{}
	for ply, a := range assessments {
		skill.Value, skill.Error = skill.Value-a.Loss.Value, math.Hypot(skill.Error, a.Loss.Error)
		if a.Mistake {
			review.Mistakes = append(review.Mistakes, m.mistake(ply, a))
		}
	}
	if m.game.Chance && m.record.Ending == Finished && m.opening() < m.Plies() {
		par, edge := assessments[m.opening()].Worth, assessments[m.opening()].Edge
		// The losses are measured from the coach's moves, and par from the strongest strategy's, which lose the edge.
		// No way of playing can expect more than the coach's or less than nothing. The sum can say so all the same: by its
		// errors, or where luck gave back a chance that was then thrown away again.
		skill.Value = min(max(edge+skill.Value, -par.Value), edge)
		luck := games.Estimate{Value: float64(m.scores()[0]) - par.Value - skill.Value, Error: math.Hypot(par.Error, skill.Error)}
		review.Account = &Account{par, skill, luck}
	}
	return review
}
