package match

import (
	"context"
	"math"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/think"
)

// keptReviews is how many reviews stay in memory. The coach repeats itself, so one that has left is made again.
const keptReviews = 512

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

// Review judges each move of a match whose deal is open.
func (h *Host) Review(ctx context.Context, m *Match, viewer Viewer) (Review, error) {
	if err := m.May(viewer, Reveal); err != nil {
		return Review{}, err
	}
	return think.Share(ctx, h.config.Pool, m.ID()+" review", func(ctx context.Context) (review Review, err error) {
		if review, ok := h.reviews.Get(m.ID()); ok {
			return review, nil
		}
		write := func() error {
			if review, err = h.assessAll(ctx, m); err == nil {
				h.reviews.Add(m.ID(), review)
			}
			return err
		}
		if m.game.Chance { // these take seconds, and a hundred that shared the pool move by move would all be as late as the last
			err = h.reviewPool.Do(ctx, m.record.Owner, think.Study, write)
		} else {
			err = write()
		}
		return review, err
	})
}

func (h *Host) assessAll(ctx context.Context, m *Match) (Review, error) {
	assessments, memos := make([]games.Assessment[string], m.Plies()), map[int]any{}
	for ply := m.opening(); ply < m.Plies(); ply++ {
		seat := m.positions[ply].Turn()
		err := h.config.Pool.Do(ctx, m.record.Owner, think.Study, func() (err error) {
			assessments[ply], err = m.weigh(ply, memos[seat])
			return err
		})
		if err != nil {
			return Review{}, err
		}
		memos[seat], assessments[ply].Memo = assessments[ply].Memo, nil
	}
	return m.reviewOf(assessments), nil
}

// FirstMistake finds the first move by which a seat threw something away. It asks no policy. The matches of one round
// can share their assessments, which are kept by the moves up to the one judged.
func (h *Host) FirstMistake(ctx context.Context, m *Match, seat int, shared map[string]games.Assessment[string]) (*Mistake, error) {
	var path string
	var memo any
	for ply, move := range m.record.Moves {
		path += move.Text + "\n"
		if m.positions[ply].Turn() != seat || move.Actor != ByPerson {
			continue
		}
		a, ok := shared[path]
		if !ok {
			err := h.config.Pool.Do(ctx, m.record.Owner, think.Study, func() (err error) {
				a, err = m.weigh(ply, memo)
				return err
			})
			if err != nil {
				return nil, err
			}
			shared[path] = a
		}
		if memo = a.Memo; a.Mistake {
			return new(m.mistake(ply, a)), nil
		}
	}
	return nil, nil
}

// weigh draws its dice from the ply alone. They owe nothing to the deal, and two players in one position are told the same.
func (m *Match) weigh(ply int, memo any) (games.Assessment[string], error) {
	position := m.positions[ply]
	t := games.Thinking{Memo: memo, Rand: games.Deal{}.Dice(ply)}
	return m.game.Weigh(position.View(position.Turn()), m.record.Moves[ply].Text, t)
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
