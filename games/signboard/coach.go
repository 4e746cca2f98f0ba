package signboard

import (
	"hash/maphash"
	"slices"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"tiltyard/games"
	"tiltyard/games/signboard/internal/jigsaw"
)

var coach = games.Coach[View, move]{Maths: maths, Hint: hint, Weigh: weigh, Gauge: gauge, GaugeTitle: messages.Get("gauge.title")}

// Maths is what the pixels say of a position. It never uses the true places of the pieces.
type Maths struct {
	Seams  []Seam
	Astray int // how many pieces seem out of place
	Needed int // the fewest swaps that would put them right
}

// Seam is where the pieces in two places meet.
type Seam struct {
	First, Second int // the second place is to the right of the first, or below it
	// Match says how smoothly the colours carry on across it, from 0 to 1. Above ½ it beats the second-best partners of
	// its two sides.
	Match float64
	Fits  bool // the two pieces are also side by side in the smoothest whole picture that was found
}

// studies holds the latest studies, by a hash of the sheet, so that all the matches on one deal share the work.
var (
	studies, _ = lru.New[studyKey, func() *jigsaw.Study](128) // only a size below 1 is an error
	studySeed  = maphash.MakeSeed()
)

type studyKey struct {
	pixels uint64
	grid   int
}

func (v View) study() *jigsaw.Study {
	key, sheet := studyKey{maphash.Bytes(studySeed, v.sheet.Pixels.Pix), v.sheet.Grid}, v.sheet
	if study, known := studies.Get(key); known {
		return study()
	}
	study := sync.OnceValue(func() *jigsaw.Study { return jigsaw.NewStudy(sheet) })
	if earlier, known, _ := studies.PeekOrAdd(key, study); known {
		study = earlier
	}
	return study()
}

// bound gives, for each place of a layout, the place that its piece should go to. A piece that lies where its twin
// belongs stays there.
func bound(s *jigsaw.Study, layout []int) []int {
	homes := slices.Clone(s.Homes)
	for place, piece := range layout {
		if owner := slices.Index(homes, place); s.Twins[owner] == s.Twins[piece] {
			homes[owner], homes[piece] = homes[piece], place
		}
	}
	targets := make([]int, len(layout))
	for place, piece := range layout {
		targets[place] = homes[piece]
	}
	return targets
}

func (v View) maths() Maths {
	s, whole := v.study(), v.ending == Restored
	var m Maths
	for _, seam := range s.Seams(v.layout) {
		m.Seams = append(m.Seams, Seam{seam.First + 1, seam.Second + 1, seam.Match, seam.Fits || whole})
	}
	if whole {
		return m
	}
	targets := bound(s, v.layout)
	for place, target := range targets {
		if place != target {
			m.Astray++
		}
	}
	m.Needed = fewestSwaps(targets)
	return m
}

func maths(v View, _ games.Thinking) any { return v.maths() }

// Fitting is the number of seams that fit.
func (m Maths) Fitting() (n int) {
	for _, seam := range m.Seams {
		if seam.Fits {
			n++
		}
	}
	return n
}

func gauge(v View) games.Reading {
	m := v.maths()
	return games.Reading{
		Height: float64(m.Fitting()) / float64(len(m.Seams)),
		Text:   messages.Get("gauge.seams", "fitting", m.Fitting(), "all", len(m.Seams)),
		Leader: games.Nobody,
	}
}

// advice is the swap that puts right the place that the plan is surest of, with that place, counted from 0. It is done
// if the plan is carried out.
func (v View) advice() (m move, place int) {
	s := v.study()
	targets := bound(s, v.layout)
	for _, step := range s.Steps {
		if from := slices.Index(targets, step.Place); from != step.Place {
			return swap(from+1, step.Place+1), step.Place
		}
	}
	return move{}, 0
}

// misread is the share of the game's pictures that the solver gets wrong, and so how far a score by its plan is to be
// doubted. The command measure counts them.
const misread = 4.0 / 300

func byThePlan(score int64) games.Estimate {
	return games.Estimate{Value: float64(score), Error: misread * float64(max(score, -score))}
}

func weigh(v View, m move, _ games.Thinking) games.Assessment[move] {
	s := v.study()
	fewest := fewestSwaps(bound(s, inOrder(len(v.layout))))
	finish := func(swaps int) int64 {
		if swaps > v.Limit() {
			return 0
		}
		return scoreFor(fewest, swaps)
	}
	better, _ := v.advice()
	needed := fewestSwaps(bound(s, v.layout))
	if needed == 0 {
		// The plan is carried out and the game goes on, so the pixels have misled, and can judge nothing more.
		return games.Assessment[move]{Worth: games.Estimate{Error: fullScore / 2}, Better: m}
	}
	worth, left := finish(v.swaps+needed), int64(0)
	if m != (move{}) {
		after := slices.Clone(v.layout)
		after[m.first-1], after[m.second-1] = after[m.second-1], after[m.first-1]
		left = finish(v.swaps + 1 + fewestSwaps(bound(s, after)))
	}
	assessment := games.Assessment[move]{Worth: byThePlan(worth), Loss: byThePlan(worth - left), Better: better}
	if left < worth {
		assessment.Mistake, assessment.Why = true, v.explainMistake(m, needed, worth-left)
	}
	return assessment
}
