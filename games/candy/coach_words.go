package candy

import (
	"cmp"
	"math"
	"slices"

	"tiltyard/games"
	"tiltyard/games/candy/internal/search"
	"tiltyard/games/text"
)

// way names a tilt, or the wall that it goes toward, as part of a message's id.
func (t tilt) way() string {
	return [...]string{front: "up", back: "down", left: "left", right: "right"}[t]
}

func (t tilt) opposite() tilt { return t ^ 1 }

func flavourName(flavour int) text.Message {
	return messages.Get("flavour." + [...]string{1: "cherry", 2: "mint", 3: "corn"}[flavour])
}

func wallName(wall tilt) text.Message { return messages.Get("wall." + wall.way()) }

// points writes an exact amount in full, and an estimate to the hundred with its error.
func points(e games.Estimate) text.Message {
	if e.Exact {
		return text.Decimal(e.Value, 0)
	}
	return messages.Get("estimate", "value", 100*int(math.Round(e.Value/100)), "error", 100*int(math.Ceil(e.Error/100)))
}

// purpose is what the best tilt does for the layout.
type purpose struct {
	id            string // the end of a sentence's id
	flavour       text.Message
	before, after int64 // the score
}

func (v View) purpose(o *search.Outlook) purpose {
	best, newest, next := tilt(o.Best), v.Flavour(v.landed), v.Flavour(v.landed+1)
	joined := v.tilt(best).Score()
	switch {
	case o.Playouts > 0 && best == tilt(o.Walls[next-1]).opposite():
		return purpose{id: "frees." + best.way(), flavour: flavourName(next)}
	case o.Playouts > 0 && best == tilt(o.Walls[newest-1]):
		return purpose{id: "sends." + best.way(), flavour: flavourName(newest)}
	case joined > v.Score():
		return purpose{id: "joins." + best.way(), before: v.Score(), after: joined}
	}
	return purpose{id: "prepares." + best.way()}
}

func hint(v View, _ games.Thinking) games.Hint[tilt] {
	if v.full() {
		return games.Hint[tilt]{
			Nudge: messages.Get("full.nudge"), Idea: messages.Get("full.idea"), Answer: messages.Get("full.answer"), Move: front,
		}
	}
	o := search.Survey(v.position())
	p, newest, next := v.purpose(&o), v.Flavour(v.landed), v.Flavour(v.landed+1)
	h := games.Hint[tilt]{
		Move:  tilt(o.Best),
		Nudge: messages.Get("nudge.different", "newest", flavourName(newest), "next", flavourName(next)),
		Idea: messages.Get("idea.gather",
			"cherry", wallName(tilt(o.Walls[0])), "mint", wallName(tilt(o.Walls[1])), "corn", wallName(tilt(o.Walls[2]))),
		Answer: text.Join(messages.Get("answer."+p.id, "flavour", p.flavour, "before", p.before, "after", p.after), compareWithSecond(&o)),
	}
	if newest == next {
		h.Nudge = messages.Get("nudge.same", "flavour", flavourName(next))
	}
	if o.Scores[o.Best].Exact {
		h.Idea = messages.Get("idea.exact", "count", len(v.flavours)-v.landed, "flavour", flavourName(next))
	}
	return h
}

// compareWithSecond gives the forecast for the best tilt, beside that for the second best.
func compareWithSecond(o *search.Outlook) text.Message {
	others := slices.Delete([]tilt{front, back, left, right}, int(o.Best), int(o.Best)+1)
	second := slices.MaxFunc(others, func(a, b tilt) int { return cmp.Compare(o.Scores[a].Value, o.Scores[b].Value) })
	top, rival := o.Scores[o.Best], o.Scores[second]
	certainty, gap := "about.", "ahead."
	if top.Exact {
		certainty = "exact."
	}
	if top.Value-rival.Value <= 2*math.Hypot(top.Error, rival.Error) {
		gap = "level."
	}
	return messages.Get("forecast."+certainty+gap+second.way(), "best", points(top), "second", points(rival))
}

// explainMistake says what a tilt threw away.
func (v View) explainMistake(o *search.Outlook, t tilt, loss games.Estimate) text.Message {
	harm, next := "costs.", v.Flavour(v.landed+1)
	switch after := v.tilt(t); {
	case 10*after.Score() < 9*v.tilt(tilt(o.Best)).Score() && after.Score() < v.Score():
		harm = "breaks."
	case o.Playouts > 0 && t == tilt(o.Walls[next-1]):
		harm = "fills."
	}
	p := v.purpose(o)
	return text.Join(
		messages.Get("mistake."+harm+t.way(), "flavour", flavourName(next), "loss", points(loss)),
		messages.Get("better."+p.id, "flavour", p.flavour, "before", p.before, "after", p.after))
}
