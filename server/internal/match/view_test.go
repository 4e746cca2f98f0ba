package match

import (
	"testing"

	"tiltyard/games"
)

func TestOnlyASeatWithNoSecretSeesAsAnybody(t *testing.T) {
	cards := games.Define(games.Definition[struct{}, int, []string, string]{
		Info:   games.Info{ID: "cards", Seats: []string{"with a hand", "without"}},
		Start:  func(struct{}, uint64) (int, error) { return 0, nil },
		Turn:   func(int) int { return 0 },
		Scores: func(int) []int64 { return []int64{0, 0} },
		View: func(_ int, seat int) []string {
			if seat == 0 {
				return []string{"ace"}
			}
			return []string{"hidden"}
		},
	})
	h := newHost(t, tempDB(t))
	m, err := h.Peek(t.Context(), create(t, h, `{}`, Setup{Game: cards, Seats: []Seating{{Holder: ann}, {Holder: bob}}}))
	must(t, err)
	if m.SeesAsAnybody(ann) || !m.SeesAsAnybody(bob) || !m.SeesAsAnybody(Bearer("stranger")) {
		t.Errorf("with a hand: %v, without: %v", m.SeesAsAnybody(ann), m.SeesAsAnybody(bob))
	}
	m = m.edit(func(next *Match) { next.record.ClassID = "class" }).Under(&Terms{Students: map[string]string{}})
	if m.SeesAsAnybody(bob) {
		t.Error("a student sees as anybody does, who may not watch the class at all")
	}
}
