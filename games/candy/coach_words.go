package candy

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"tiltyard/games"
	"tiltyard/games/candy/internal/search"
	"tiltyard/games/internal/exact"
)

var (
	english      = message.NewPrinter(language.English)
	flavourNames = [...]string{1: "cherry", 2: "mint", 3: "candy corn"}
	wayNames     = [...]string{front: "up", back: "down", left: "left", right: "right"}
	wallNames    = [...]string{front: "at the top", back: "at the bottom", left: "on the left", right: "on the right"}
)

func (t tilt) opposite() tilt { return t ^ 1 }

// points writes an exact amount in full, and an estimate to the hundred with its error.
func points(e games.Estimate) string {
	if e.Exact {
		return english.Sprintf("%.0f", e.Value)
	}
	return english.Sprintf("%.0f ± %.0f", 100*math.Round(e.Value/100), 100*math.Ceil(e.Error/100))
}

// purpose says what the best tilt does for the layout, as the end of a sentence whose subject is the tilt.
func (v View) purpose(o *search.Outlook) string {
	best, newest, next := tilt(o.Best), v.Flavour(v.landed), v.Flavour(v.landed+1)
	joined := v.tilt(best).Score()
	switch {
	case o.Playouts > 0 && best == tilt(o.Walls[next-1]).opposite():
		return fmt.Sprintf("leaves the free cells %s, where the coming %s belongs", wallNames[best.opposite()], flavourNames[next])
	case o.Playouts > 0 && best == tilt(o.Walls[newest-1]):
		return fmt.Sprintf("sends the new %s toward its own side, %s", flavourNames[newest], wallNames[best])
	case joined > v.Score():
		return english.Sprintf("joins groups, which lifts the score from %d to %d at once", v.Score(), joined)
	}
	return fmt.Sprintf("leaves the free cells %s, where the coming candies do best", wallNames[best.opposite()])
}

func hint(v View, _ games.Thinking) exact.PlainHint[tilt] {
	if v.full() {
		return exact.PlainHint[tilt]{
			Nudge:  "Look for an empty cell.",
			Idea:   "There is none, so no candy can slide.",
			Answer: "Tilt up, or any other way: it only closes the box.",
			Move:   front,
		}
	}
	o := search.Survey(v.position())
	best, newest, next := tilt(o.Best), v.Flavour(v.landed), v.Flavour(v.landed+1)
	others := slices.Delete([]tilt{front, back, left, right}, int(best), int(best)+1)
	second := slices.MaxFunc(others, func(a, b tilt) int { return cmp.Compare(o.Scores[a].Value, o.Scores[b].Value) })
	top, rival := o.Scores[best], o.Scores[second]

	h := exact.PlainHint[tilt]{Move: best, Answer: fmt.Sprintf("Tilt %s. It %s. ", wayNames[best], v.purpose(&o))}
	h.Nudge = fmt.Sprintf("A %s has just landed, and a %s comes next. Where should each end up?", flavourNames[newest], flavourNames[next])
	if newest == next {
		h.Nudge = fmt.Sprintf("A %s has just landed, and another comes next. Where should they end up?", flavourNames[next])
	}
	if top.Exact {
		h.Idea = fmt.Sprintf("With %d to come, you can try each tilt in your head. Which keeps the large groups whole, "+
			"and leaves the free cells beside the %s group?", len(v.flavours)-v.landed, flavourNames[next])
		h.Answer += fmt.Sprintf("Worked out exactly, with perfect play it averages %s", points(top))
	} else {
		h.Idea = fmt.Sprintf("Gather cherry %s, mint %s and candy corn %s. A tilt pushes the candies to one wall, "+
			"so the next one lands toward the other.", wallNames[o.Walls[0]], wallNames[o.Walls[1]], wallNames[o.Walls[2]])
		h.Answer += fmt.Sprintf("Expect to finish on about %s", points(top))
	}
	if top.Value-rival.Value <= 2*math.Hypot(top.Error, rival.Error) {
		h.Answer += fmt.Sprintf(", though %s is as good as far as can be told.", wayNames[second])
	} else {
		h.Answer += fmt.Sprintf(", against %s for %s.", points(rival), wayNames[second])
	}
	return h
}

// reproach says what a mistake threw away.
func (v View) reproach(o *search.Outlook, t tilt, loss games.Estimate) string {
	harm, next := "", v.Flavour(v.landed+1)
	switch after := v.tilt(t); {
	case 10*after.Score() < 9*v.tilt(tilt(o.Best)).Score() && after.Score() < v.Score():
		harm = "broke up a group, and "
	case o.Playouts > 0 && t == tilt(o.Walls[next-1]):
		harm = fmt.Sprintf("filled the side where the coming %s belongs, and ", flavourNames[next])
	}
	return fmt.Sprintf("Tilting %s %scost %s points on average. Tilting %s %s.",
		wayNames[t], harm, points(loss), wayNames[o.Best], v.purpose(o))
}
