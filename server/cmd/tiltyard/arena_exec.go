package main

import (
	"context"
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"time"

	"github.com/kballard/go-shellquote"

	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/judge"
)

// arenaReferee has the judge play the games of the plan's first entrants, which are these commands.
func arenaReferee(plan arena.Plan, commands [][]string) (_ arena.Referee, err error) {
	sides := make([]judge.Side, len(plan.Entrants))
	for i, entrant := range plan.Entrants {
		if i < len(commands) {
			sides[i].Command = commands[i]
		} else if sides[i].Player, err = plan.Game.Player(entrant.Strategy); err != nil {
			return nil, err
		}
	}
	return func(ctx context.Context, seed uint64, lineup arena.Lineup) (arena.Played, error) {
		params, deal, err := plan.Deal(seed)
		if err != nil {
			return arena.Played{}, err
		}
		setup := judge.Setup{Game: plan.Game, Params: params, Deal: deal, Budget: plan.Budget, TimeLimit: plan.TimeLimit}
		for _, entrant := range lineup {
			setup.Sides = append(setup.Sides, sides[entrant])
		}
		began := time.Now()
		played, err := judge.Play(ctx, setup)
		o := arena.Played{Scores: played.Scores, Moves: played.Moves, MoveNotes: played.Notes}
		for seat, wall := range played.Walls {
			if setup.Sides[seat].Command == nil {
				wall = max(time.Since(began)-played.Wall, 0)
			}
			o.MS = append(o.MS, wall.Milliseconds())
		}
		if played.Verdict != judge.Accepted {
			o.Note = arena.Note{Verdict: string(played.Verdict), Seat: played.Seat, Detail: played.Cause}
			o.Stderr = endOfStderr(played.Report)
		} else if played.Stopped {
			o.Verdict = arena.Unfinished
		}
		return o, err
	}, nil
}

var (
	// quoted matches the parts of a command that a shell takes as they are. Between double quotes $ and ` are not such.
	quoted = regexp.MustCompile(`(?s)\\.|'[^']*'|"(\\.|[^"\\$\x60])*"`)
	// shellSyntax matches what a shell would act on in the rest: operators, expansions, comments and assignments.
	shellSyntax = regexp.MustCompile(`[|&;<>()$\x60*?[\n]|(^|\s)[~#]|^\w+=`)
)

// arenaWords splits a command as a shell would, and refuses one that a shell would do more with. A program that is
// missing is refused now too, before a run is stored for it.
func arenaWords(command string) ([]string, error) {
	words, err := shellquote.Split(command)
	if err == nil && len(words) == 0 {
		return nil, fmt.Errorf("--exec %q names no program", command)
	}
	if found := shellSyntax.FindString(quoted.ReplaceAllString(strings.TrimSpace(command), "-")); err == nil && found != "" {
		return nil, fmt.Errorf("--exec %q has %q, which takes a shell, and no shell reads it. "+
			"Quote it to pass it to the program, or ask for a shell: --exec %s",
			command, strings.TrimLeft(found, " \t"), throughShell(command))
	}
	if err == nil {
		_, err = exec.LookPath(words[0])
	}
	if err != nil {
		return nil, fmt.Errorf("--exec %q: %w", command, err)
	}
	return words, nil
}

// throughShell is what to type after --exec for sh to read a command.
func throughShell(command string) string {
	escape := strings.NewReplacer(`\`, `\\`, `"`, `\"`, `$`, `\$`, "`", "\\`")
	return `"` + escape.Replace("sh -c "+shellquote.Join(command)) + `"`
}
