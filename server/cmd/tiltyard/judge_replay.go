package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"

	"tiltyard/games"
	"tiltyard/server/internal/judge"
	"tiltyard/server/internal/match"
)

// saveJudged writes a game as a replay file. A program that was at fault before the end has resigned in it.
func saveJudged(name string, t judge.Trial, game judge.Played) error {
	best, err := t.Game.Player(games.Best)
	if err != nil {
		return err
	}
	words := make([]string, len(t.Command))
	for i, word := range t.Command {
		words[i] = filepath.Base(word) // a replay gets passed on, and folders say more than its author may want
	}
	played := match.Played{
		Game: t.Game, Params: t.Params, Deal: game.Deal,
		Seats: []string{match.ProgramName(strings.Join(words, " ")), best.Name()}[:len(t.Game.Seats)],
	}
	for _, move := range game.Moves {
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
