package player

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"strings"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

// The most that one player may save. A bot's earlier versions are one item together.
const (
	MaxItems = 1000
	MaxItem  = 1 << 20 // bytes
	MaxSaved = 5 << 20 // bytes in all, which is what a browser's local storage holds
)

// Change is a browser's new value for an item.
type Change struct {
	Name  string `json:"name"`
	Value string `json:"value"` // JSON
	Base  int    `json:"base"`  // the revision that the browser started from, or 0
}

// Saved lists the viewer's items whose names start with a prefix.
func (p *Players) Saved(ctx context.Context, viewer match.Viewer, prefix string) ([]store.Item, error) {
	return p.Store.Saved(ctx, viewer.Player(), prefix)
}

// Save merges a change into what is stored, and returns the items that it may have touched. Nothing that another
// browser has saved meanwhile is lost, and sending a change twice is harmless.
func (p *Players) Save(ctx context.Context, viewer match.Viewer, change Change) ([]store.Item, error) {
	if len(change.Value) > MaxItem {
		return nil, errLargeItem
	}
	for {
		stored, err := p.Store.Saved(ctx, viewer.Player(), change.Name)
		if err != nil {
			return nil, err
		}
		merged := itemsOf(stored)
		if err := merged.apply(change); err != nil {
			return nil, err
		}
		changed := merged.changedFrom(stored)
		if len(changed) == 0 {
			return stored, nil
		}
		growth, err := p.checkRoom(ctx, viewer.Player(), changed)
		if err == nil && growth > 0 {
			err = match.Admit(ctx, growth)
		}
		if err == nil {
			err = p.Store.SaveItems(ctx, viewer.Player(), changed)
		}
		if !errors.Is(err, store.ErrConflict) {
			return append(stored, changed...), err
		}
	}
}

var errLargeItem = refusal.New(refusal.TooLarge, messages.Get("saved.large", "most", MaxItem>>20))

// checkRoom refuses changes that would pass a limit. It returns how many matches their growth counts as against the
// client's limits: one for each new item, and one for each 8 KiB.
func (p *Players) checkRoom(ctx context.Context, player string, changed []store.Item) (growth int, _ error) {
	stored, err := p.Store.SavedSizes(ctx, player)
	if err != nil {
		return 0, err
	}
	sizes, total := map[string]int{}, 0
	for _, item := range stored {
		sizes[item.Name] = item.Size
	}
	for _, item := range changed {
		if len(item.Value) > MaxItem {
			return 0, errLargeItem
		}
		growth += len(item.Value)>>13 - sizes[item.Name]>>13
		sizes[item.Name] = len(item.Value)
	}
	for size := range maps.Values(sizes) {
		total += size
	}
	if len(sizes) > MaxItems || total > MaxSaved {
		return 0, refusal.New(refusal.TooLarge, messages.Get("saved.full", "items", MaxItems, "most", MaxSaved>>20))
	}
	return growth + len(sizes) - len(stored), nil
}

// mergeSaved works out the changes that give one player all that another has saved. Where both have a bot for a game,
// the receiver's stays in the editor.
func (p *Players) mergeSaved(ctx context.Context, from, to string) ([]store.Item, error) {
	given, errFrom := p.Store.Saved(ctx, from, "")
	stored, errTo := p.Store.Saved(ctx, to, "")
	if err := cmp.Or(errFrom, errTo); err != nil {
		return nil, err
	}
	merged := itemsOf(given)
	for _, item := range stored {
		if item.Value == starter && merged[item.Name].Value != "" {
			continue
		}
		if err := merged.apply(Change{Name: item.Name, Value: item.Value}); err != nil {
			return nil, err
		}
	}
	changed := merged.changedFrom(stored)
	_, err := p.checkRoom(ctx, to, changed)
	return changed, err
}

// ForgetLessons deletes the viewer's progress in lessons and puzzles.
func (p *Players) ForgetLessons(ctx context.Context, viewer match.Viewer) error {
	return p.Store.DeleteSaved(ctx, viewer.Player(), lessonPrefix)
}

// Work sums up what a player has saved.
type Work struct {
	Steps map[string]bool // the paths of the lessons' steps that are done
	Bots  int
}

// WorkOf sums up what the viewer has saved.
func (p *Players) WorkOf(ctx context.Context, viewer match.Viewer) (Work, error) {
	items, err := p.Store.SavedSizes(ctx, viewer.Player())
	work := Work{Steps: map[string]bool{}}
	for _, item := range items {
		switch {
		case stepName.MatchString(item.Name):
			work.Steps[strings.TrimPrefix(item.Name, lessonPrefix)] = true
		case botName.MatchString(item.Name) && item.Size != len(starter):
			work.Bots++
		}
	}
	return work, err
}
