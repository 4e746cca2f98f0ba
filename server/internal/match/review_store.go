package match

import (
	"context"
	"encoding/json"

	"tiltyard/games/text"
)

// storedReview holds its explanations in no language.
type storedReview struct {
	Mistakes []storedMistake `json:"mistakes"`
	Account  *Account        `json:"account"`
}

type storedMistake struct {
	Mistake
	Why text.Packed `json:"why"`
}

func (h *Host) keepReview(m *Match, review Review) error {
	stored := storedReview{Account: review.Account}
	for _, mistake := range review.Mistakes {
		why, err := m.game.Messages.Pack(mistake.Why)
		if err != nil {
			return err
		}
		stored.Mistakes = append(stored.Mistakes, storedMistake{mistake, why})
	}
	raw, err := json.Marshal(stored)
	if err != nil {
		return err
	}
	return h.config.Store.KeepReview(h.life, m.ID(), string(raw))
}

// keptReview reports false if there is none that this release can show whole. The coach can then make it again.
func (h *Host) keptReview(ctx context.Context, m *Match) (Review, bool) {
	var stored storedReview
	if raw, err := h.config.Store.Review(ctx, m.ID()); err != nil || json.Unmarshal([]byte(raw), &stored) != nil {
		return Review{}, false
	}
	review := Review{Mistakes: []Mistake{}, Account: stored.Account}
	for _, s := range stored.Mistakes {
		var whole bool
		if s.Mistake.Why, whole = m.game.Messages.Unpack(s.Why); !whole {
			return Review{}, false
		}
		review.Mistakes = append(review.Mistakes, s.Mistake)
	}
	return review, true
}
