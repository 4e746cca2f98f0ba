package matches

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"tiltyard/games"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/frame"
	"tiltyard/server/internal/site/request"
	"tiltyard/templates/boards"
	pages "tiltyard/templates/matches"
)

func (s *server) reviewOf(m *match.Match, viewer match.Viewer, review match.Review) pages.Review {
	v := m.Now(viewer)
	page := pages.Review{ID: v.ID, Summary: reviewSummary(v, review)}
	for _, mistake := range review.Mistakes {
		page.Mistakes = append(page.Mistakes, pages.Mistake{
			Ply: mistake.Ply, Seat: mistake.Seat, Who: frame.MoverOf(v, mistake.Ply).Label().String(), Why: mistake.Why,
			Cost: request.Sentence(costOf(v.Game, mistake.Loss)), MayRetry: v.Seats[mistake.Seat].Mine || !v.May(match.Sit),
		})
	}
	if a := review.Account; a != nil {
		most := max(math.Abs(a.Par.Value), math.Abs(a.Skill.Value), math.Abs(a.Luck.Value), 1e-9)
		part := func(name, about string, e games.Estimate, sign string) pages.Part {
			if e.Value < 0 {
				sign = "−"
			}
			return pages.Part{Name: name, About: about, Amount: amount(v.Game, sign, e), Share: e.Value / most}
		}
		decisions := "the decisions, judged by what was known"
		if slices.ContainsFunc(movers(v), frame.Mover.Borrowed) {
			decisions = "all the decisions, whoever made them, judged by what was known"
		}
		page.Account = []pages.Part{
			part("Par", "what the best play could expect", a.Par, ""),
			part("Skill", decisions, a.Skill, "+"),
			part("Luck", "how the deal fell", a.Luck, "+"),
		}
	}
	return page
}

func reviewSummary(v match.View, review match.Review) string {
	if len(review.Mistakes) == 0 {
		if v.Game.Chance {
			return "No move was clearly worse than the coach's."
		}
		return "No move threw anything away."
	}
	var parts []string
	for _, m := range movers(v) {
		count := 0
		for _, mistake := range review.Mistakes {
			if m.Is(frame.MoverOf(v, mistake.Ply)) {
				count++
			}
		}
		parts = append(parts, fmt.Sprintf("%s made %s.", m.Subject(), mistakes(count)))
	}
	return strings.Join(parts, " ")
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

func mistakes(n int) string {
	switch n {
	case 0:
		return "no mistake"
	case 1:
		return "one mistake"
	}
	return fmt.Sprint(n, " mistakes")
}

// costOf says what a mistake threw away, in words that follow the move as their subject.
func costOf(game *games.Game, loss games.Estimate) string {
	switch {
	case !game.Points && loss.Exact && loss.Value == 1:
		return "threw away the win"
	case !game.Points:
		return "cut the chance of winning by " + amount(game, "", loss)
	case loss.Exact && loss.Value == 1:
		return "cost exactly 1 point"
	case loss.Exact:
		return "cost exactly " + amount(game, "", loss) + " points"
	}
	return "cost " + amount(game, "", loss) + " points"
}

// amount writes the size of an estimate after a sign, to no more digits than its error leaves a meaning to.
func amount(game *games.Game, sign string, e games.Estimate) string {
	size := math.Abs(e.Value)
	percent, percentError := math.Round(100*min(size, 1)), math.Ceil(100*e.Error)
	switch {
	case !game.Points && e.Exact:
		return fmt.Sprintf("%s%.1f%%", sign, 100*size)
	case !game.Points && percent+percentError > 100: // the error would reach past a certainty
		return fmt.Sprintf("about %s%.0f%%", sign, percent)
	case !game.Points:
		return fmt.Sprintf("%s%.0f ± %.0f%%", sign, percent, percentError)
	case e.Exact || e.Error == 0:
		return sign + boards.Number(int64(math.Round(size)))
	}
	unit := math.Pow(10, max(0, math.Floor(math.Log10(e.Error))-1))
	return sign + boards.Number(int64(math.Round(size/unit)*unit)) + " ± " + boards.Number(int64(math.Ceil(e.Error/unit)*unit))
}
