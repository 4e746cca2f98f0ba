package match

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"time"
)

const (
	heartbeatEvery = time.Second
	deadAfter      = 5 * time.Second // of silence from a node
	// adoptAfter is how many heartbeats in a row must find a turn open with no node playing it. A node that has just
	// opened one says so only on its own next heartbeat.
	adoptAfter = 3
	retryAfter = 60 // heartbeats, for a match that did not open
)

// orphan is a match whose strategy no node says that it is playing.
type orphan struct{ revision, heartbeats int }

// heartbeat makes up for lost news, and takes over the strategies of nodes that have gone, until the host closes.
func (h *Host) heartbeat() {
	var orphans map[string]orphan
	for ticks := time.Tick(heartbeatEvery); h.life.Err() == nil; {
		used, driving := h.inUse()
		var err error
		orphans, err = h.adoptOrphans(driving, orphans)
		h.report("cannot keep up with the other nodes", errors.Join(err, h.CatchUp(h.life, used)))
		select {
		case <-ticks:
		case <-h.life.Done():
		}
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(h.life), heartbeatEvery)
	defer cancel()
	_ = h.config.Store.LeaveRoll(ctx) // silence says the same, later
}

// inUse lists the matches that are being watched or worked on, and those among them whose strategies play here.
func (h *Host) inUse() (used, driving []string) {
	h.mu.Lock()
	for id, t := range h.tables {
		if t.users > 0 {
			used = append(used, id)
		}
	}
	h.mu.Unlock()
	for _, id := range used {
		t := h.hold(id)
		if t.mu.Lock(); t.driving {
			driving = append(driving, id)
		}
		h.unlock(t)
	}
	return used, driving
}

// adoptOrphans takes this node's share of the orphans that have waited long enough, and returns all that it found.
func (h *Host) adoptOrphans(driving []string, before map[string]orphan) (map[string]orphan, error) {
	roll, err := h.config.Store.CallRoll(h.life, driving, deadAfter)
	if err != nil {
		return nil, err
	}
	ids, errIDs := h.config.Store.AwaitingBots(h.life)
	revisions, err := h.config.Store.Revisions(h.life, slices.DeleteFunc(ids, func(id string) bool { return roll.Driven[id] }))
	faults, orphans := []error{errIDs, err}, map[string]orphan{}
	for id, revision := range revisions {
		o := orphan{revision, 1}
		if before[id].revision == revision {
			o.heartbeats += before[id].heartbeats
		}
		if o.heartbeats >= adoptAfter && int(crc32.ChecksumIEEE([]byte(id))%uint32(roll.Nodes)) == roll.Place {
			if err := h.adopt(id, revision); err != nil && !Missing(err) {
				faults, o.heartbeats = append(faults, fmt.Errorf("match %s: %w", id, err)), -retryAfter
			}
		}
		orphans[id] = o
	}
	return orphans, errors.Join(faults...)
}

func (h *Host) adopt(id string, revision int) error {
	t, err := h.lock(h.life, id)
	if err != nil {
		return err
	}
	defer h.unlock(t)
	if t.match.Revision() == revision {
		t.theirs = false
		h.wakeBots(t)
	}
	return nil
}
