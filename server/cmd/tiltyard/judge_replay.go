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

// saveJudged writes a game as a replay file. A program that was at fault before the end has resigned in it.
func saveJudged(name string, t judge.Trial, j judge.Judgement) error {
	best, err := t.Game.Player(games.Best)
	if err != nil {
		return err
	}
	played := match.Played{
		Game: t.Game, Params: t.Params, Deal: j.Example.Deal, Fault: string(j.Verdict),
		Seats: []string{match.ProgramName(programTitle(t.Command)), best.Name()}[:len(t.Game.Seats)],
	}
	for _, move := range j.Example.Texts() {
		played.Moves = append(played.Moves, match.Entry{Move: move})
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
