package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"tiltyard/games"
	"tiltyard/server/internal/judge"
	"tiltyard/server/internal/match"
)

// judgedGame is a trial's game on one deal, before its first move.
func judgedGame(t judge.Trial, deal games.Deal) (match.Played, error) {
	best, err := t.Game.Player(games.Best)
	if err != nil {
		return match.Played{}, err
	}
	seats := []string{match.ProgramName(programTitle(t.Command)), best.Name()}[:len(t.Game.Seats)]
	return match.Played{Game: t.Game, Params: t.Params, Deal: deal, Seats: seats}, nil
}

// judgedExample is the game most worth looking at. A program that was at fault before the end has resigned in it.
func judgedExample(t judge.Trial, j judge.Judgement) (match.Played, error) {
	played, err := judgedGame(t, j.Example.Deal)
	played.Fault = string(j.Verdict)
	played.SetMoves(j.Example.Texts(), j.Notes)
	return played, err
}

// saveJudged writes a trial's example as a replay file.
func saveJudged(name string, t judge.Trial, j judge.Judgement) error {
	played, err := judgedExample(t, j)
	if err != nil {
		return err
	}
	r, err := played.Replay()
	if err != nil {
		return err
	}
	file, err := json.Marshal(r)
	if err != nil {
		return err
	}
	return os.WriteFile(name, append(file, '\n'), 0o666)
}

// programTitle names only the programs and files of a command, without their folders. A replay gets passed on, and
// any other word may be a secret.
func programTitle(command []string) string {
	var names []string
	for _, word := range command {
		_, notProgram := exec.LookPath(word)
		if _, notFile := os.Stat(word); notProgram == nil || notFile == nil {
			names = append(names, filepath.Base(word))
		}
	}
	return strings.Join(names, " ")
}
