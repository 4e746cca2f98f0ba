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
	params, err := t.Params.MarshalJSON()
	if err != nil {
		return err
	}
	best, err := t.Game.Player(games.Best)
	if err != nil {
		return err
	}
	words := make([]string, len(t.Command))
	for i, word := range t.Command {
		words[i] = filepath.Base(word) // a replay gets passed on, and folders say more than its author may want
	}
	r := match.Replay{
		Format: "tiltyard-replay", Version: 1, Game: t.Game.ID, Rules: games.Int(t.Game.Version), Params: params,
		Input: game.Deal.Input, Seats: []string{match.ProgramName(strings.Join(words, " ")), best.Name()}[:len(t.Game.Seats)],
		Marks: []string{match.KnownDeal}, Moves: []match.Entry{}, Ending: match.Finished, Scores: match.Exact(game.End.Scores()),
	}
	if r.Input == "" {
		r.Seed = new(match.Seed(game.Deal.Seed))
	}
	for ply, seat := range game.Movers {
		r.Moves = append(r.Moves, match.Entry{Move: game.Moves[ply], Seat: games.Int(seat), By: match.ByStrategy, Strategy: r.Seats[seat]})
	}
	switch {
	case game.Stopped():
		r.Ending = match.Stopped
	case !game.End.Over():
		r.Ending, r.Resigner = match.Resigned, new(games.Int(0))
		if len(r.Seats) == 2 && !t.Game.Points {
			r.Scores[1] = 1
		}
	}
	file, err := json.Marshal(r)
	if err != nil {
		return err
	}
	return os.WriteFile(name, append(file, '\n'), 0o666)
}
