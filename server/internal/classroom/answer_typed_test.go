package classroom

import (
	"testing"

	"tiltyard/games/nim"
	"tiltyard/server/internal/lesson"
)

func TestAnAnswerInFullWidthIsCountedWithThePlainOnes(t *testing.T) {
	taught, err := lesson.Load(nim.Game)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ step, typed, want string }{{"twins", "　４", "4"}, {"copycat", "２　４", "2 4"}} {
		if got, err := checkStep(taught.Step(c.step), c.typed); got != c.want {
			t.Errorf("%q is counted as %q, want %q: %v", c.typed, got, c.want, err)
		}
	}
}
