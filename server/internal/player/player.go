// Package player keeps what belongs to a visitor who has no account: their progress in lessons and their bots, and the
// key by which their browsers share all that they have.
package player

import (
	"context"
	"errors"
	"fmt"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

var errNoSuchLink = refusal.New(refusal.NotFound, messages.Get("link.wrong"))

// Players keeps every player.
type Players struct {
	Store *store.Store
	Host  *match.Host
}

// Linked reports whether the viewer's shared token is that of a private link.
func (p *Players) Linked(ctx context.Context, viewer match.Viewer) (bool, error) {
	return p.Store.Linked(ctx, viewer.Player())
}

// NewLink moves all that the viewer has to a new shared token, and returns it. Any earlier link, and any other browser
// that came by one, is left with nothing. Asking again from the same browser with the same salt gives the same token,
// so an answer that goes astray loses nothing.
func (p *Players) NewLink(ctx context.Context, viewer match.Viewer, salt string) (token string, err error) {
	token = fmt.Sprintf("%x", viewer.Derive("player "+viewer.Player()+salt))
	return token, p.move(ctx, viewer, token)
}

// CheckLink refuses a token that is not that of a private link.
func (p *Players) CheckLink(ctx context.Context, token string) error {
	linked, err := p.Linked(ctx, match.Bearer(token))
	if err == nil && !linked {
		return errNoSuchLink
	}
	return err
}

// Join adds all that the viewer has to what a link's player has. Their browser must present the link's token from now on.
// What has a link of its own may be somebody else's, left on a shared computer, and so is added only with alsoLinked.
func (p *Players) Join(ctx context.Context, viewer match.Viewer, token string, alsoLinked bool) error {
	if err := p.CheckLink(ctx, token); err != nil || viewer.Player() == viewer.Sharing(token).Player() {
		return err
	}
	if linked, err := p.Linked(ctx, viewer); err != nil || linked && !alsoLinked {
		return err
	}
	return p.move(ctx, viewer, token)
}

func (p *Players) move(ctx context.Context, viewer match.Viewer, token string) error {
	if err := match.Admit(ctx, 1); err != nil {
		return err
	}
	from, to := viewer.Player(), viewer.Sharing(token).Player()
	for {
		items, err := p.mergeSaved(ctx, from, to)
		if err != nil {
			return err
		}
		changed, err := p.Store.MovePlayer(ctx, from, to, items)
		if err == nil {
			return p.Host.Reread(context.WithoutCancel(ctx), changed)
		} else if !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
}

// Forget deletes all that the viewer has outside classes, for every browser that shares it.
func (p *Players) Forget(ctx context.Context, viewer match.Viewer) error {
	if viewer.Player() == "" {
		return nil
	}
	changed, err := p.Store.DeletePlayer(ctx, viewer.Player())
	if err != nil {
		return err
	}
	return p.Host.Reread(context.WithoutCancel(ctx), changed)
}
