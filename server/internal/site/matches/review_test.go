package matches

import (
	"testing"

	"tiltyard/games"
	"tiltyard/games/lottery"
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
