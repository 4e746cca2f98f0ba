package matches

import (
	"slices"
	"testing"

	"tiltyard/games"
	"tiltyard/games/candy"
	"tiltyard/games/lottery"
	"tiltyard/server/internal/match"
)

func TestAnAmountNeverReachesPastACertainty(t *testing.T) {
	for estimate, want := range map[games.Estimate]string{
		{Value: -0.97, Error: 0.11}: "about −97%", {Value: -0.5, Error: 0.11}: "−50 ± 11%", {Value: -1, Exact: true}: "−100.0%",
	} {
		if got := amountWithError(lottery.Game, "−", estimate).String(); got != want {
			t.Errorf("%+v is written %s", estimate, got)
		}
	}
}

func TestARoughAmountEndsAtItsFirstDoubtfulDigit(t *testing.T) {
	for estimate, want := range map[games.Estimate]string{
		{Value: 38_249, Error: 4100}: "about 38,000", {Value: 238_249, Error: 21_000}: "about 240,000", {Value: 38_249, Exact: true}: "38,249",
	} {
		if got := amount(candy.Game, "", estimate).String(); got != want {
			t.Errorf("%+v is written %s", estimate, got)
		}
	}
}

func TestAPlayersOwnAndLatestMistakesComeFirst(t *testing.T) {
	var mistakes []match.Mistake
	for ply, by := range []string{match.ByPerson, match.ByStrategy, match.ByPerson, match.ByStrategy, match.ByStrategy} {
		mistakes = append(mistakes, match.Mistake{Ply: ply, Seat: ply % 2, By: by, Loss: games.Estimate{Value: 1, Exact: true}})
	}
	var plies []int
	for _, mistake := range byWeight(match.View{Seats: []match.Seat{{Mine: true}, {}}}, mistakes) {
		plies = append(plies, mistake.Ply)
	}
	if !slices.Equal(plies, []int{2, 0, 4, 3, 1}) {
		t.Errorf("the order is %v", plies)
	}
}
