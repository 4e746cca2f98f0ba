package arena

import (
	"fmt"
	"strings"
	"testing"

	"tiltyard/games/candy"
	"tiltyard/games/lottery"
	"tiltyard/games/play"
)

func TestSeedsAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]string{
		"0-199": "200 from 0 to 199", " 7 ": "1 from 7 to 7", "40 – 49, 3,17": "12 from 40 to 17",
		"18446744073709551614-18446744073709551615": "2 from 18446744073709551614 to 18446744073709551615",
		"0-18446744073709551615":                    "at most 10,000,000", "0-9999999,10000000": "at most 10,000,000",
		"": "neither a seed", "-5": "neither a seed", "1..9": "neither a seed", "1-2-3": "neither a seed", "1 2": "neither a seed",
		"0000-0003": "4 from 0 to 3", "001,002,010": "3 from 1 to 10", "０ー９、２０": "11 from 0 to 20", "0-9, 999": "11 from 0 to 999",
		"0-1,000": `"1,000" may be one seed or two`, "1-10,000": `"10,000" may be`, "0-9,999": `"9,999" may be`,
		"9-1": "backwards", "0-9,20,5-6": "seed 5 is listed twice",
	} {
		seeds, err := ParseSeeds(text)
		got := fmt.Sprint(err)
		if err == nil {
			last := seeds.Len() - 1
			got = fmt.Sprintf("%d from %d to %d", last+1, seeds.At(0), seeds.At(last))
			if again, _ := readSeeds(seeds.String()); again.place(seeds.At(last)) != last {
				t.Errorf("%q is stored as %s", text, seeds)
			}
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestASweepIsFoundAgainAmongItsEntrants(t *testing.T) {
	plan := planOf(t, lottery.Game, "", "0", "hybrid:x=70", "narrow")
	swept, err := ParseSweep("hybrid:x=40-62/10")
	must(t, err)
	plan.Entrants = append(plan.Entrants, swept...)
	plan, err = plan.Checked()
	must(t, err)
	if sweep, _ := plan.Sweep(); fmt.Sprint(sweep) != "{hybrid x [{40 2} {50 3} {60 4} {70 0}]}" {
		t.Errorf("the sweep is %v", sweep)
	}
	for text, want := range map[string]string{
		"hybrid": "as in hybrid:x=", "hybrid:x=9-1": "must rise", "hybrid:x=1-9/0": "must rise", "hybrid:x=1-100": "a step of 5 or more",
	} {
		if _, err := ParseSweep(text); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
}

func TestNamesStayTextInASheet(t *testing.T) {
	plan := planOf(t, candy.Game, "", "4", "", "", "")
	plan.Entrants = []Entrant{{Name: `=SUM(1,"2")`}, {Name: " @bot"}, {Name: "./a.out -x"}}
	var text strings.Builder
	s, err := newSheet(&text, plan)
	must(t, err)
	must(t, s.add(0, seedGames{{Scores: []int64{1}}, {Scores: []int64{0}, Ruling: Ruling{Verdict: string(play.Crashed)}}, {Scores: []int64{3}, MS: []int64{12}}}))
	must(t, s.flush())
	if want := `seed,entrant,score,verdict,seat,opponent,wall_ms
4,"'=SUM(1,""2"")",1,accepted,0,,
4,' @bot,0,crashed,0,,
4,./a.out -x,3,accepted,0,,12
`; text.String() != want {
		t.Errorf("got\n%s", &text)
	}
}
