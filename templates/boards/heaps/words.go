package heaps

import (
	"context"
	"slices"
	"strings"

	"tiltyard/games"
	"tiltyard/games/heaps"
	"tiltyard/games/text"
	"tiltyard/templates/boards"
)

func moveName(move string) text.Message {
	m, _ := heaps.ParseMove(move) // it is legal
	if m.Right == 0 {
		return messages.Get("move.one", "heap", m.Heap, "left", m.Left)
	}
	return messages.Get("move.two", "heap", m.Heap, "left", m.Left, "right", m.Right)
}

func tell(s boards.Scene, v heaps.View) boards.Words {
	w := boards.Words{Goal: messages.Get("goal"), Ask: messages.Get("ask")}
	switch m := v.Last; {
	case v.Turn == games.Nobody:
		w.Said = messages.Get("stuck", "name", s.Names[1-m.Seat])
	case m != nil:
		w.Said = messages.Get("made."+string(heaps.FormOf(m.Before.Rule())), "name", s.Names[m.Seat], "heap", m.Heap,
			"count", m.Before.Size-m.Left-m.Right, "left", m.Left, "right", m.Right)
	}
	return w
}

// guide explains the controls of each form of heap that has a move, and then the goal.
func guide(_ boards.Scene, v heaps.View) boards.Guide {
	var tips []boards.Tip
	for _, t := range layOut(v).trays {
		tip := boards.Tip{Text: messages.Get("guide." + string(t.form)), At: `[data-form="` + string(t.form) + `"] [data-move]`}
		if t.numbered() {
			tip = boards.Tip{Text: messages.Get("guide.numbers"), At: ".heaps-large [data-move], .move-form"}
		}
		canMove := slices.ContainsFunc(t.parts, func(p part) bool { return p.CanMove() })
		if canMove && len(tips) < 2 && (len(tips) == 0 || tips[0].At != tip.At) {
			tips = append(tips, tip)
		}
	}
	rule := boards.Tip{Text: messages.Get("guide.rule"), At: ".heaps-rule"}
	tips = append(tips, rule, rule)
	return boards.Guide{tips[0], tips[1], {Text: messages.Get("guide.last")}}
}

// sizeOf is a heap's size, or a queen's square.
func sizeOf(h heaps.Heap) text.Message {
	if h.IsQueen() {
		return messages.Get("square", "x", h.Size, "y", h.Second)
	}
	return text.Of(h.Size)
}

// sum is the sizes of a tray's heaps, as in "3 + 5".
func (t tray) sum(ctx context.Context) string {
	var sizes []string
	for _, p := range t.parts {
		sizes = append(sizes, sizeOf(p.Heap).In(ctx))
	}
	return strings.Join(sizes, " + ")
}

// label reads a tray out.
func (t tray) label() text.Message {
	var each []text.Message
	for _, p := range t.parts {
		each = append(each, messages.Get("holds", "heap", p.number, "size", sizeOf(p.Heap)))
	}
	return text.Join(each...)
}

type reasons struct {
	Won *bool
	Xor *games.Int
	Far bool
}

func why(_ heaps.View, r reasons) text.Message {
	switch {
	case r.Won == nil, r.Xor == nil && !r.Far:
		return text.Message{}
	case r.Far && *r.Won:
		return messages.Get("why.queen-won")
	case r.Far:
		return messages.Get("why.queen-lost")
	case *r.Won:
		return messages.Get("why.won", "xor", *r.Xor)
	}
	return messages.Get("why.lost")
}
