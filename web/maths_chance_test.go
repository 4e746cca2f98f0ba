package web_test

import (
	"fmt"
	"testing"
)

func TestTheMathsOfChanceFollowsThePosition(t *testing.T) {
	t.Parallel()
	v := newPhone(t, startProgram(t))
	v.reduceMotion()
	show := func(game, query string) {
		v.start(game, query)
		v.turn(0)
		v.press("#maths-switch")
	}

	show("candy", "preset=own&param.size=3&seed=1")
	v.sees("#stage .maths", "Estimates for strong play")
	v.wait("#stage .candy-walls .flavour3")
	for ply := range 3 {
		v.turn(ply)
		v.press(`[data-move="L"]`)
	}
	v.sees("#stage .candy-forecasts .best", "exact")

	// With one token to fall, two vases cannot tie until the player adds another.
	show("lottery", "preset=own&param.vases=2&param.players=2&seed=1")
	v.sees(`#stage [data-vase="2"] .vase-odds`, "50%")
	v.press(`[data-vase="1"]`)
	v.sees(`#stage [data-vase="1"] .vase-odds.slim`, "0%")
	v.sees("#stage .lottery-totals li:last-child", "50%")

	show("signboard", "preset=own&param.grid=3&seed=1")
	v.sees("#stage .maths", "of 12 seams fit")
	const sheet = `document.querySelector("#stage .maths").textContent`
	before := eval[string](v, sheet)
	for _, place := range []int{1, 5} {
		v.press(fmt.Sprintf(`#stage [data-place="%d"]`, place))
	}
	v.until(sheet+` !== %q`, before)
	v.wait("#stage .signboard-seams .clash")
}
