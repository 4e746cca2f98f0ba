package site

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/match"
	"tiltyard/templates/boards"
)

// samplePlies is enough for most strategies to give each kind of reason that they have.
const samplePlies = 12

// gameSample is the start of a game between strategies: well-formed input for the fuzzer to spoil.
type gameSample struct {
	game      *games.Game
	params    games.Params
	positions []games.Position // one more than the moves
	moves     []match.Entry
}

var samples sync.Map

func sampleOf(t testing.TB, game *games.Game) *gameSample {
	t.Helper()
	if s, ok := samples.Load(game); ok {
		return s.(*gameSample)
	}
	params, err := game.Params([]byte(game.Presets[0].Params))
	position, startErr := game.Start(params, games.Deal{})
	if err = cmp.Or(err, startErr); err != nil {
		t.Fatal(err)
	}
	s := &gameSample{game: game, params: params, positions: []games.Position{position}}
	for ply := 0; ply < samplePlies && !position.Over(); ply++ {
		seat, strategies := position.Turn(), game.Strategies()
		player, _ := game.Player(strategies[len(strategies)-1-ply%len(strategies)].ID) // the game has just named it
		thinking := games.Thinking{Budget: games.Budget{Playouts: 2000}, Rand: games.Deal{}.Dice(ply), Explain: true}
		d, err := player.Choose(position.View(seat), thinking)
		if err == nil {
			position, _, err = position.Play(d.Move)
		}
		if err != nil {
			t.Fatal(err)
		}
		s.positions = append(s.positions, position)
		s.moves = append(s.moves, match.Entry{Move: d.Move, Seat: games.Int(seat), By: match.ByStrategy, Strategy: player.Name(), Reasons: d.Reasons})
	}
	samples.Store(game, s)
	return s
}

func (s *gameSample) replay() match.Replay {
	params, _ := s.params.MarshalJSON() // they were marshalled when they were checked
	last := s.positions[len(s.moves)]
	r := match.Replay{
		Format: "tiltyard-replay", Version: 1, Game: s.game.ID, Rules: games.Int(s.game.Version), Params: params, Seed: new(match.Seed),
		Moves: append([]match.Entry{}, s.moves...), Ending: match.Unfinished, Scores: match.Exact(last.Scores()),
	}
	for range s.game.Seats {
		r.Seats = append(r.Seats, "random")
	}
	if last.Over() {
		r.Ending = match.Finished
	}
	return r
}

var numeral = regexp.MustCompile(`-?\d[\d.]*`)

// spoilt is a text, and the same with each of its first numbers at each extreme. Changing bytes seldom gets that far.
func spoilt(text string, numbers int) []string {
	all := []string{text}
	for _, at := range numeral.FindAllStringIndex(text, numbers) {
		for _, extreme := range []string{"-1", "0", "1000", "9223372036854775807", "-9223372036854775808", "1.7e308", "null"} {
			all = append(all, text[:at[0]]+extreme+text[at[1]:])
		}
	}
	return all
}

// boardAt lets the fuzzer choose a game. Stored findings name it by its id, which outlasts a change to the list.
func boardAt(id string) *boards.Board {
	return cmp.Or(catalog.Board(id), catalog.Boards[len(id)%len(catalog.Boards)])
}

func plainScene(game *games.Game, position games.Position) boards.Scene {
	return boards.Scene{View: position.View(position.Turn()), ID: "fuzz", Names: slices.Repeat([]text.Message{text.You}, len(game.Seats)), Active: !position.Over()}
}

func jsonOf(t testing.TB, value any) string {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// wantStorable checks for what a text column of PostgreSQL refuses.
func wantStorable(t *testing.T, text string) {
	t.Helper()
	if !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
		t.Fatalf("%q was accepted, and cannot be stored as text", text)
	}
}

// maxRefusal is more than any explanation needs, and less than a message that repeats a long input.
const maxRefusal = 1000

// refusedWell reports whether there is an error, and checks that it is fit to show.
func refusedWell(t *testing.T, err error) bool {
	t.Helper()
	if err == nil {
		return false
	}
	if message := err.Error(); message == "" || len(message) > maxRefusal {
		t.Fatalf("refused with %q", message)
	}
	return true
}
