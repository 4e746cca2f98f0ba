package audit

import (
	"math"
	"testing"
)

// These are small runs of the command audit, so each allows for its own sampling error.
func TestTheCoachesTellLuckFromSkillAndCatchBlunders(t *testing.T) {
	box, err := Candy(4)
	if err != nil {
		t.Fatal(err)
	}
	box.blunder *= 2 // a box this small scores so unevenly that a few replays prove no less
	shelf, err := Lottery(3, 12)
	if err != nil {
		t.Fatal(err)
	}
	for _, table := range []*Table{box, shelf} {
		t.Run(table.game.ID, func(t *testing.T) {
			best, err := table.Review("best", 12, 1)
			if err != nil {
				t.Fatal(err)
			}
			par := best.Par.Value()
			if best.Flags.Value() >= 2 || math.Abs(best.Skill.Value()) > par/15 || math.Abs(best.Luck.Value()) > par/20+3*best.Luck.Error() {
				t.Errorf("best: %+v", best)
			}
			random, err := table.Review("random", 12, 1)
			if err != nil {
				t.Fatal(err)
			}
			if random.Skill.Value() > -par/4 || math.Abs(random.Luck.Value()) > 3*random.Luck.Error()+par/50 {
				t.Errorf("random: %+v", random)
			}
			blunders, err := table.Plant("best", 10, 1)
			if err != nil || blunders.Caught < 9 {
				t.Errorf("%+v, %v", blunders, err)
			}
		})
	}
}

// Without the coach's edge, best would have a skill of about −35,000 here, and as much good luck.
func TestCandysBestHasNoSkillOnAverageAndTheHintsHaveSome(t *testing.T) {
	t.Parallel()
	box, err := Candy(4)
	if err != nil {
		t.Fatal(err)
	}
	best, err := box.Review("best", 80, 3)
	if err != nil || math.Abs(best.Skill.Value()) > 3*best.Skill.Error() || best.Skill.Error() > 7000 {
		t.Errorf("best: %v, %v", best, err)
	}
	hints, err := box.Review(Hints, 80, 3)
	if err != nil || hints.Skill.Value() < 15_000 || math.Abs(hints.Luck.Value()) > 3*hints.Luck.Error() {
		t.Errorf("hints: %v, %v", hints, err)
	}
}
