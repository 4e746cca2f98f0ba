package lesson_test

import (
	"testing"

	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/site"
)

func course(t *testing.T) []*lesson.Lesson {
	t.Helper()
	all, err := lesson.Course(site.Games())
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestEachPlanFillsAClass(t *testing.T) {
	for _, l := range course(t) {
		minutes := 0
		for _, entry := range l.Plan {
			minutes += entry.Minutes
			if r := entry.Round; r.StepID != "" && r.Step != l.Step(r.StepID) {
				t.Errorf("%s: %q has lost its step", l.Game.ID, entry.Title)
			}
		}
		if minutes != 45 {
			t.Errorf("the plan of %s takes %d minutes", l.Game.ID, minutes)
		}
	}
}
