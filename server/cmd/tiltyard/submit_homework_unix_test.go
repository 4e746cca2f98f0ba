//go:build unix

package main

import (
	"fmt"
	"os"
	"testing"
)

// A program that is the strategy itself is exactly level with it, whichever seeds it meets.
func TestASubmittedProgramIsEnteredAsHomework(t *testing.T) {
	s := newSchool(t)
	for game, strategy := range map[string]string{"nim": "optimal", "candy": "rule"} {
		set := s.post("/assignments", fmt.Sprintf(`{"bots":true,"game":%q,"against":%q,"seeds":2,"entries":1,"due":"2099-01-01T08:00:00Z"}`, game, strategy))
		page, killed := fmt.Sprint("/homework/", set.ID), map[string]func(){"Game 1": func() { s.restart(os.Kill) }}
		s.shows(s.submit(page+"/1", "--name Ana", builtIn(game, strategy), killed), "Connected again.", "This entry scores 50.0. Entries left: 0.")
		s.shows(s.submit(page, "--name Ana", builtIn(game, strategy), nil), "no entry left")
	}
}
