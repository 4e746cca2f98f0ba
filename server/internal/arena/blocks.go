package arena

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"tiltyard/server/internal/store"
)

// blocksAtOnce bounds the memory that reading a run takes.
const blocksAtOnce = 32

// progress packs one share of the seeds from a place on.
func (r Run) progress(guest bool, place int, seeds []seedGames) (store.ArenaProgress, error) {
	p := store.ArenaProgress{Run: r.ID, Guest: guest, Lease: r.record.Lease, Seeds: len(seeds), Now: time.Now().UnixMilli()}
	share, rulings := r.share(guest), map[int]Ruling{}
	var scores, times []int64
	for i, played := range seeds {
		for j, lineup := range share {
			o := played[lineup]
			if scores = append(scores, o.Scores...); o.Ruling != (Ruling{}) {
				rulings[i*len(share)+j] = o.Ruling
			}
			for seat := range o.Scores {
				times = append(times, o.ms(seat))
			}
			if !o.Kept {
				continue
			}
			moveNotes, err := packed(o.MoveNotes, slices.ContainsFunc(o.MoveNotes, func(note string) bool { return note != "" }))
			if err != nil {
				return p, err
			}
			p.Games = append(p.Games, store.ArenaGame{Place: place + i, Lineup: lineup, Moves: strings.Join(o.Moves, "\n"), MoveNotes: moveNotes})
		}
	}
	scoresJSON, err1 := json.Marshal(scores)
	rulingsJSON, err2 := json.Marshal(rulings)
	timesJSON, err3 := packed(times, slices.ContainsFunc(times, func(ms int64) bool { return ms != untimed }))
	p.Block = store.ArenaBlock{Place: place, Scores: string(scoresJSON), Notes: string(rulingsJSON), Times: timesJSON}
	return p, errors.Join(err1, err2, err3)
}

// cursor reads one share of a run, seed after seed.
type cursor struct {
	guest   bool
	share   []int
	ahead   []store.ArenaBlock
	place   int // of the first seed in scores
	scores  []int64
	times   []int64
	rulings map[int]Ruling
}

// fill puts the share's games at a place among the seed's. Places must come in rising order.
func (c *cursor) fill(ctx context.Context, db *store.Store, r Run, place int, played seedGames) (err error) {
	seats := len(r.Game.Seats)
	unread := func() bool { return (place-c.place+1)*len(c.share)*seats > len(c.scores) }
	if unread() && len(c.ahead) == 0 {
		if c.ahead, err = db.ArenaBlocks(ctx, r.ID, c.guest, place, blocksAtOnce); err != nil {
			return err
		}
	}
	if unread() && len(c.ahead) > 0 {
		block := c.ahead[0]
		c.ahead, c.place, c.scores, c.times, c.rulings = c.ahead[1:], block.Place, nil, nil, nil
		err = errors.Join(unpack(block.Scores, &c.scores), unpack(block.Times, &c.times), unpack(block.Notes, &c.rulings))
	}
	if err != nil || unread() {
		return errors.Join(fmt.Errorf("run %s lacks the results of seed %d", r.ID, r.Seeds.At(place)), err)
	}
	for j, lineup := range c.share {
		game := (place-c.place)*len(c.share) + j
		played[lineup] = Played{Scores: c.scores[game*seats:][:seats], Ruling: c.rulings[game]}
		if len(c.times) == len(c.scores) {
			played[lineup].MS = c.times[game*seats:][:seats]
		}
	}
	return nil
}

// read calls visit with each seed's games at the places from one up to another. It uses one slice for them all.
func (r Run) read(ctx context.Context, db *store.Store, from, to int, visit func(place int, played seedGames) error) error {
	played := make(seedGames, len(r.Lineups()))
	cursors := []*cursor{{share: r.share(false)}, {guest: true, share: r.share(true)}}
	for place := from; place < to; place++ {
		for _, c := range cursors {
			if err := c.fill(ctx, db, r, place, played); err != nil {
				return err
			}
		}
		if err := visit(place, played); err != nil {
			return err
		}
	}
	return nil
}
