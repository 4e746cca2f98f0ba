// Package lottery is Pottery Lottery, from Round 2 of Google Code Jam 2019: a game of hidden tokens and forged ones.
package lottery

import (
	"bytes"
	"embed"
	"fmt"
	"io"
	"math"
	"slices"

	"tiltyard/games"
	"tiltyard/games/internal/scan"
)

const (
	maxVases   = 30
	maxPlayers = 300
)

//go:embed rules lesson starters/editor.*
var files embed.FS

// Game is Pottery Lottery.
var Game = games.Define(games.Definition[params, state, View, move]{
	Info: games.Info{
		ID:       "lottery",
		Files:    files,
		Messages: messages,
		Version:  1,
		Seats:    []string{"player"},
		Fields: []games.Field{
			{Name: "vases", Kind: games.Integer, Default: "20", Min: 2, Max: maxVases},
			{Name: "players", Kind: games.Integer, Default: "100", Min: 2, Max: maxPlayers},
		},
		Presets: []games.Preset{
			{ID: "small", Params: `{"vases":6,"players":24}`},
			{ID: "contest", Params: `{"vases":20,"players":100}`},
		},
		Opponent: games.Best,
		Ladder:   []string{"random", "stuff", "hybrid"}, // foresight loses too seldom to be beaten
		Chance:   true,
	},
	Start:      start,
	Load:       load,
	Turn:       turn,
	Parse:      parse,
	Format:     func(m move) string { return fmt.Sprintf("%d %d", m.vase, m.token) },
	Play:       play,
	View:       func(s state, _ int) View { return s.seen },
	Reveal:     reveal,
	Scores:     scores,
	Strategies: strategies(),
	Contest:    contest,
	Speak:      speak,
	Coach:      coach,
})

type params struct {
	Vases   int `json:"vases"`
	Players int `json:"players"`
}

type state struct {
	seen  View
	drops []byte // the vase that each other player's token goes into; token 1 is first
}

// move forges a token into a vase, both counted from 1. Token 0 looks into the vase instead.
type move struct{ vase, token int }

func begin(p params, drops []byte) state {
	return state{seen: View{Vases: p.Vases, Players: p.Players, Day: 1}, drops: drops}
}

func start(p params, seed uint64) (state, error) {
	stream, drops := games.NewStream(seed), make([]byte, p.Players-1)
	for i := range drops {
		drops[i] = byte(1 + stream.Below(p.Vases))
	}
	return begin(p, drops), nil
}

// load reads a deal written out: the vase of each other player's token, in order.
func load(p params, input io.Reader) (state, error) {
	in, drops := scan.New(input), make([]byte, p.Players-1)
	for i := range drops {
		vase, err := in.Int(messages.Get("input.vase", "token", i+1), 1, int64(p.Vases))
		if err != nil {
			return state{}, err
		}
		drops[i] = byte(vase)
	}
	return begin(p, drops), in.End(messages.Get("input.last", "token", len(drops)))
}

func turn(s state) int {
	if s.seen.Day > s.seen.Players {
		return games.Nobody
	}
	return 0
}

func parse(text string) (move, error) {
	words, ok := scan.Pair(text)
	if !ok {
		return move{}, messages.Err("illegal.form")
	}
	vase, err := scan.Integer(words[0], messages.Get("move.vase"), math.MinInt32, math.MaxInt32)
	if err != nil {
		return move{}, err
	}
	token, err := scan.Integer(words[1], messages.Get("move.token"), math.MinInt32, math.MaxInt32)
	return move{int(vase), int(token)}, err
}

func play(s state, m move) (state, error) {
	v := s.seen
	switch {
	case m.vase < 1 || m.vase > v.Vases:
		return s, messages.Err("illegal.no-vase", "vase", games.Digits(m.vase), "last", v.Vases)
	case m.token < 0 || m.token > v.Players:
		return s, messages.Err("illegal.no-token", "token", games.Digits(m.token), "last", v.Players)
	case v.Day == v.Players && m.token != v.Players:
		return s, messages.Err("illegal.last-day", "token", v.Players)
	}
	var tokens []int
	if m.token == 0 {
		tokens = s.contents(m.vase)
	}
	s.seen = v.after(m, tokens)
	return s, nil
}

// contents lists the tokens now in a vase, ascending. Today's token has already been dropped.
func (s state) contents(vase int) []int {
	tokens := make([]int, 0, 12)
	for dropped, token := s.drops[:min(s.seen.Day, len(s.drops))], 0; ; {
		skipped := bytes.IndexByte(dropped[token:], byte(vase))
		if skipped < 0 {
			break
		}
		token += skipped + 1
		tokens = append(tokens, token)
	}
	for n := s.seen.Last; n != nil; n = n.before {
		if n.Vase == vase && n.Token != 0 {
			tokens = append(tokens, n.Token)
		}
	}
	slices.Sort(tokens)
	return tokens
}

func reveal(s state) View {
	s.seen.Opened = open(s)
	return s.seen
}

func scores(s state) []int64 {
	if turn(s) == games.Nobody && open(s).Ending == Won {
		return []int64{1}
	}
	return []int64{0}
}
