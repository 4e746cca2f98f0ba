package lottery

import (
	"cmp"

	"tiltyard/games"
)

// The published strategies have schedules for 20 vases and 100 days. At other sizes each stage keeps its share of the
// days or of the vases, except that a survey always takes a night for each vase.

// share is so many hundredths of a whole, rounded.
func share(whole, percent int) int { return (whole*percent + 50) / 100 }

// surveyStart is the first night of a survey that leaves a share of the days for forging before the last one.
func surveyStart(v View, percent int) int {
	return max(1, v.Players-share(v.Players, percent)-v.Vases)
}

// unclaimed is the first vase that lacks the player's own number, or 0.
func (t *tally) unclaimed() int {
	for vase := 1; vase <= t.vases; vase++ {
		if !t.of[vase].claimed {
			return vase
		}
	}
	return 0
}

func chooseStuff(v View, t games.Thinking) games.Choice[move] {
	now := v.tallyOn(v.Day)
	winner := least(1, v.Vases, now.forged, [2]int{})
	if v.Day == v.Players {
		return explained(v, t, v.forge(winner), aimClaim, winner)
	}
	return explained(v, t, v.forge(least(1, v.Vases, now.forged, [2]int{winner})), aimStuff, winner)
}

func chooseEverywhere(v View, t games.Thinking) games.Choice[move] {
	now := v.tallyOn(v.Day)
	if vase := now.unclaimed(); vase != 0 {
		return explained(v, t, move{vase, v.Players}, aimClaim)
	}
	// It pays no heed to what it sees, even on the last day.
	return explained(v, t, v.look(1+(v.Day-1)%v.Vases), aimWait)
}

func chooseHybrid(v View, t games.Thinking) games.Choice[move] {
	now, x := v.tallyOn(v.Day), cmp.Or(int(t.Options["x"]), surveyStart(v, 15))
	if v.Day < v.Players {
		switch vase := now.unclaimed(); {
		case vase != 0 && v.Day < x:
			return explained(v, t, move{vase, v.Players}, aimClaim)
		case v.Day < x:
			return explained(v, t, v.look(1), aimWait)
		case v.Day < x+v.Vases:
			return explained(v, t, v.look(1+v.Day-x), aimSurvey)
		}
	}
	winner := least(1, v.Vases, now.estimated, [2]int{})
	if v.Day == v.Players {
		// As published, the last token only keeps out of the winner, and is not aimed at a rival.
		return finish(v, t, &now, winner, 1+winner%v.Vases)
	}
	return finish(v, t, &now, winner, least(1, v.Vases, now.estimated, [2]int{winner}))
}

// stuffThenSurvey is how both strategies of the contest's analysis begin: they forge evenly into the vases that they
// give up, and then look into all. The survey starts on the given night.
func stuffThenSurvey(v View, t games.Thinking, givenUp, start int) games.Choice[move] {
	if v.Day >= start {
		return explained(v, t, v.look(1+v.Day-start), aimSurvey)
	}
	now := v.tallyOn(v.Day)
	firstOfTheLeast := func(vase int) int { return now.forged(vase)*v.Vases + vase }
	return explained(v, t, v.forge(least(1, givenUp, firstOfTheLeast, [2]int{})), aimStuff)
}

// finish forges into a rival, and on the last day puts the player's own token into the winner unless it holds one.
func finish(v View, t games.Thinking, now *tally, winner, rival int) games.Choice[move] {
	if v.Day == v.Players && !now.of[winner].claimed {
		return explained(v, t, v.forge(winner), aimClaim, winner)
	}
	return explained(v, t, v.forge(rival), aimBlock, winner)
}

func chooseNarrow(v View, t games.Thinking) games.Choice[move] {
	givenUp, start := min(share(v.Vases, 70), v.Vases-1), surveyStart(v, 19)
	if v.Day < min(start+v.Vases, v.Players) {
		return stuffThenSurvey(v, t, givenUp, start)
	}
	now := v.tallyOn(v.Day)
	winner := least(givenUp+1, v.Vases, now.counted, [2]int{})
	return finish(v, t, &now, winner, least(1, v.Vases, now.counted, [2]int{winner}))
}

func chooseTwoCandidates(v View, t games.Thinking) games.Choice[move] {
	// The two checks and the three forgeries after them do not scale: at any size those have to break a tie and make up
	// for the last token.
	const closing = 5
	givenUp, start := max(1, min(share(v.Vases, 75), v.Vases-3)), max(1, surveyStart(v, 14)-closing)
	surveyed := start + v.Vases
	if v.Day < min(surveyed, v.Players) {
		return stuffThenSurvey(v, t, givenUp, start)
	}
	then, now := v.tallyOn(surveyed), v.tallyOn(v.Day)
	var pair [2]int
	for i := range pair {
		pair[i] = least(1, v.Vases, then.counted, pair)
	}
	check := max(surveyed, v.Players-closing)
	if other := least(1, v.Vases, now.counted, pair); other != 0 && v.Day < min(check, v.Players) {
		return explained(v, t, v.forge(other), aimBlock, pair[:]...)
	}
	if v.Day < min(check+2, v.Players) {
		return explained(v, t, v.look(pair[(v.Day+check)%2]), aimCheck, pair[:]...)
	}
	if now.counted(pair[1]) < now.counted(pair[0]) {
		pair[0], pair[1] = pair[1], pair[0]
	}
	return finish(v, t, &now, pair[0], pair[1])
}
