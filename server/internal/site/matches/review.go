package matches

import (
	"cmp"
	"math"
	"slices"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/frame"
	pages "tiltyard/templates/matches"
)

// leadingMistakes is how many moves a review leads with.
const leadingMistakes = 3

func reviewOf(m *match.Match, viewer match.Viewer, review match.Review) pages.Review {
	v := m.Now(viewer)
	page := pages.Review{ID: v.ID, Summary: reviewSummary(v, review)}
	for i, mistake := range byWeight(v, review.Mistakes) {
		shown := pages.Mistake{
			Ply: mistake.Ply, Seat: mistake.Seat, Who: frame.MoverOf(v, mistake.Ply).Label(), Why: mistake.Why,
			What: catalog.Board(v.Game.ID).Name(mistake.Move), Cost: sayCost(v.Game, mistake.Loss, false),
			MayRetry: v.Seats[mistake.Seat].Mine || !v.May(match.Sit),
		}
		if i < leadingMistakes {
			page.Leading = append(page.Leading, shown)
		} else {
			page.Others = append(page.Others, shown)
		}
	}
	slices.SortFunc(page.Others, func(a, b pages.Mistake) int { return a.Ply - b.Ply })
	if a := review.Account; a != nil {
		most := max(math.Abs(a.Par.Value), math.Abs(a.Skill.Value), math.Abs(a.Luck.Value), 1e-9)
		part := func(name, about text.Message, e games.Estimate, sign string) pages.AccountPart {
			if e.Value < 0 {
				sign = "−"
			}
			return pages.AccountPart{
				Name: name, About: about, Amount: amount(v.Game, sign, e), WithError: amountWithError(v.Game, sign, e), Share: e.Value / most,
			}
		}
		decisions := messages.Get("account.skill.about")
		if slices.ContainsFunc(movers(v), frame.Mover.Borrowed) {
			decisions = messages.Get("account.skill.about.mixed")
		}
		page.Account = []pages.AccountPart{
			part(messages.Get("account.par"), messages.Get("account.par.about"), a.Par, ""),
			part(messages.Get("account.skill"), decisions, a.Skill, "+"),
			part(messages.Get("account.luck"), messages.Get("account.luck.about"), a.Luck, "+"),
		}
	}
	return page
}

// byWeight puts first the mistakes that the viewer can learn most from: their own, the costliest, and among equals the
// latest, since a win that was thrown away early may have come back.
func byWeight(v match.View, mistakes []match.Mistake) []match.Mistake {
	own := func(m match.Mistake) int {
		if v.Seats[m.Seat].Mine && m.By == match.ByPerson {
			return 1
		}
		return 0
	}
	return slices.SortedFunc(slices.Values(mistakes), func(a, b match.Mistake) int {
		return cmp.Or(own(b)-own(a), cmp.Compare(b.Loss.Value, a.Loss.Value), b.Ply-a.Ply)
	})
}

func reviewSummary(v match.View, review match.Review) text.Message {
	if len(review.Mistakes) == 0 {
		if v.Game.Chance {
			return messages.Get("review.clean.chance")
		}
		return messages.Get("review.clean")
	}
	var sentences []text.Message
	for _, m := range movers(v) {
		count := 0
		for _, mistake := range review.Mistakes {
			if m.Is(frame.MoverOf(v, mistake.Ply)) {
				count++
			}
		}
		if count == 0 {
			sentences = append(sentences, messages.Get("review.no-mistake", "name", m.Subject()))
		} else {
			sentences = append(sentences, messages.Get("review.mistakes", "name", m.Subject(), "count", count))
		}
	}
	return text.Join(sentences...)
}

// movers lists all who chose a move in a match, seat by seat.
func movers(v match.View) (all []frame.Mover) {
	for ply := range v.Ply {
		if m := frame.MoverOf(v, ply); v.Entry(ply).By != match.ByTeacher && !slices.ContainsFunc(all, m.Is) {
			all = append(all, m)
		}
	}
	slices.SortStableFunc(all, func(a, b frame.Mover) int { return a.Seat - b.Seat })
	return all
}

// sayCost says what a mistake threw away. Each kind of cost has a sentence for the review, and one for a move that was
// tried again.
func sayCost(game *games.Game, loss games.Estimate, retried bool) text.Message {
	kind := "estimate"
	switch {
	case !game.Points && loss.Exact && loss.Value == 1:
		kind = "win"
	case !game.Points:
		kind = "chance"
	case loss.Exact:
		kind = "exact"
	}
	size, count := amount(game, "", loss), int64(math.Round(loss.Value))
	if retried {
		return messages.Get("retry.cost."+kind, "amount", size, "count", count)
	}
	return messages.Get("review.cost."+kind, "amount", size, "count", count)
}

// amount writes the size of an estimate after a sign. Its last digit is the first that is in doubt.
func amount(game *games.Game, sign string, e games.Estimate) text.Message {
	size := math.Abs(e.Value)
	switch {
	case e.Exact || game.Points && e.Error == 0:
		return amountWithError(game, sign, e)
	case !game.Points:
		return messages.Get("amount.chance.rough", "sign", sign, "size", int(math.Round(100*min(size, 1))))
	}
	unit := math.Pow(10, max(0, math.Floor(math.Log10(e.Error))))
	return messages.Get("amount.points.rough", "sign", sign, "size", int64(math.Round(size/unit)*unit))
}

// amountWithError is [amount] with one more digit, and with its error.
func amountWithError(game *games.Game, sign string, e games.Estimate) text.Message {
	size := math.Abs(e.Value)
	percent, percentError := int(math.Round(100*min(size, 1))), int(math.Ceil(100*e.Error))
	switch {
	case !game.Points && e.Exact:
		return messages.Get("amount.chance", "sign", sign, "size", text.Decimal(100*size, 1))
	case !game.Points && percent+percentError > 100: // the error would reach past a certainty
		return messages.Get("amount.chance.rough", "sign", sign, "size", percent)
	case !game.Points:
		return messages.Get("amount.chance.estimate", "sign", sign, "size", percent, "error", percentError)
	case e.Exact || e.Error == 0:
		return messages.Get("amount.points", "sign", sign, "size", int64(math.Round(size)))
	}
	unit := math.Pow(10, max(0, math.Floor(math.Log10(e.Error))-1))
	rounded, margin := int64(math.Round(size/unit)*unit), int64(math.Ceil(e.Error/unit)*unit)
	return messages.Get("amount.points.estimate", "sign", sign, "size", rounded, "error", margin)
}
