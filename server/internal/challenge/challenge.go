// Package challenge lets a player give friends the deal of a finished match, unseen.
package challenge

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

const (
	shownAnswers = 30 // the latest that a challenger sees
	newsLife     = 3 * 24 * time.Hour
)

var errMissing = refusal.New(refusal.NotFound, messages.Get("missing"))

// Challenges keeps the challenges.
type Challenges struct {
	Store *store.Store
	Host  *match.Host
}

// Possible reports whether the viewer can challenge others to a match. Their result must be worth beating: their own
// work on a deal that they had not seen. The daily deal is a challenge already, and must not be practised.
func Possible(v match.View) bool {
	mine := slices.ContainsFunc(v.Seats, func(s match.Seat) bool { return s.Mine })
	return mine && v.People() == 1 && v.InClass == nil && v.Ending == match.Finished && v.May(match.Reveal) &&
		len(v.Marks) == 0 && v.Origin.Kind != match.FromDaily
}

// idOf is a hash, so the challenge does not lead back to the match.
func idOf(matchID string) string {
	return fmt.Sprintf("%x", match.Bearer(matchID).Derive("challenge")[:10])
}

// Offer returns the id of the challenge to a match for which one is [Possible].
func (c *Challenges) Offer(ctx context.Context, v match.View) (string, error) {
	id := idOf(v.ID)
	if _, err := c.Store.Challenge(ctx, id); !errors.Is(err, store.ErrNotFound) {
		return id, err
	}
	return id, c.Store.AddChallenge(ctx, id, v.ID)
}

// Original is the challenger's match. Nothing of it but its settings and its result may be shown to somebody who has not
// finished their answer, and least of all its id.
func (c *Challenges) Original(ctx context.Context, id string) (*match.Match, error) {
	matchID, err := c.Store.Challenge(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, errMissing
	} else if err != nil {
		return nil, err
	}
	return c.Host.Get(ctx, matchID, match.Viewer{})
}

// Answer is the match in which the viewer plays a challenge's deal, or nil.
func (c *Challenges) Answer(ctx context.Context, id string, viewer match.Viewer) (*match.Match, error) {
	matchID, err := c.Store.Answer(ctx, id, viewer.Player())
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return c.Host.Latest(ctx, matchID, viewer)
}

// Answers lists the latest answers that have ended.
func (c *Challenges) Answers(ctx context.Context, id string) (ended []match.View, _ error) {
	ids, err := c.Store.Answers(ctx, id, shownAnswers)
	if err != nil {
		return nil, err
	}
	for _, id := range ids {
		m, err := c.Host.Latest(ctx, id, match.Viewer{})
		if err != nil {
			return nil, err
		}
		if v := m.Now(match.Viewer{}); v.May(match.Reveal) {
			ended = append(ended, v)
		}
	}
	return ended, nil
}

// News is the viewer's challenge that was answered last. It has no id if none was answered lately.
func (c *Challenges) News(ctx context.Context, viewer match.Viewer) (store.Answered, error) {
	news, err := c.Store.AnsweredSince(ctx, viewer.Player(), time.Now().Add(-newsLife).UnixMilli())
	if errors.Is(err, store.ErrNotFound) {
		return news, nil
	}
	return news, err
}

// Accept starts the viewer's answer. Whoever has a match on the deal already gets that one.
func (c *Challenges) Accept(ctx context.Context, id string, viewer match.Viewer) (*match.Match, error) {
	original, err := c.Original(ctx, id)
	if err != nil || original.May(viewer, match.Sit) == nil {
		return original, err
	}
	if answer, err := c.Answer(ctx, id, viewer); answer != nil || err != nil {
		return answer, err
	}
	setup, err := original.Challenge(id, viewer)
	if err != nil {
		return nil, err
	}
	return c.Host.Create(ctx, setup)
}

// Answered is the id of the challenge that a match answers, or "". An undo starts a new match, which answers it still.
func (c *Challenges) Answered(ctx context.Context, v match.View) (string, error) {
	for v.Origin.Kind == match.FromBranch {
		parent, err := c.Host.Peek(ctx, v.Origin.ID)
		if match.Missing(err) || err == nil && parent.Next() != v.ID {
			return "", nil
		} else if err != nil {
			return "", err
		}
		v = parent.Now(match.Viewer{})
	}
	if v.Origin.Kind != match.FromChallenge {
		return "", nil
	}
	return v.Origin.ID, nil
}
