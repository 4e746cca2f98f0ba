// Package gametest is the suite that every game passes: it plays seeded games and holds them to the contract.
package gametest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tiltyard/games"
)

// Suite is what the tests need to know about a game beyond its definition.
type Suite struct {
	Game *games.Game
	// Params are JSON objects to test beside the presets, such as the extremes of the limits.
	Params []string
	// Illegal are moves that the first position of the first preset must refuse.
	Illegal []string
	// Twin, for a game with secrets, returns a deal that differs from the given one only in what a player who made
	// these moves cannot know. The two must then give equal views.
	Twin func(params games.Params, deal games.Deal, moves []string, dice *rand.Rand) games.Deal
	// Playouts is the budget of each game. It defaults to 2,000.
	Playouts int64
	// CoachPlies is the number of plies of a game, spread evenly, at which the coach is questioned. It defaults to 3,
	// which suits a slow coach. The gauge is read at every ply.
	CoachPlies int
}

// Run runs the suite. The game's transcript is testdata/transcript.jsonl in the calling package, and is written when
// it is missing.
func Run(t *testing.T, s Suite) {
	t.Helper()
	t.Run("info", s.checkInfo)
	if s.Game.Messages != nil {
		t.Run("descriptions", s.checkDescriptions)
		t.Run("complaints", s.checkComplaints)
	}
	t.Run("illegal moves", s.checkIllegal)
	t.Run("transcript", s.checkTranscript)
	t.Run("ladder", s.checkLadder)
	if s.Game.HasPuzzles() {
		t.Run("puzzles", s.checkPuzzles)
	}
	all := slices.Clone(s.Params)
	for _, preset := range s.Game.Presets {
		all = append(all, preset.Params)
	}
	for i, raw := range all {
		t.Run(fmt.Sprintf("%.40s", raw), func(t *testing.T) {
			params, err := s.Game.Params([]byte(raw))
			must(t, err)
			t.Run("rules", func(t *testing.T) { s.checkRules(t, params) })
			t.Run("coach", func(t *testing.T) { s.checkCoach(t, params) })
			variant := s.Game.Variant(params)
			s.checkMessages(t, append(variant.Rules, variant.Title)...)
			if s.Game.HasPuzzles() {
				t.Run("puzzles", func(t *testing.T) { s.checkPuzzlesLike(t, params, i >= len(s.Params)) })
			}
			for _, strategy := range s.Game.Strategies() {
				t.Run(strategy.ID, func(t *testing.T) { s.checkStrategy(t, params, strategy.ID) })
			}
		})
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func asJSON(t *testing.T, value any) string {
	t.Helper()
	raw, err := json.Marshal(value)
	must(t, err)
	return string(raw)
}

// seeds are long enough that their digits do not turn up in a view by chance.
var seeds = []uint64{8_675_309_123_456_789_012, 18_446_744_073_709_551_615, 3_141_592_653_589_793}

func (s Suite) checkInfo(t *testing.T) {
	g := s.Game
	if slices.Contains([]string{g.ID, g.Title, g.Tagline, g.Origin, g.Rules}, "") || g.Version < 1 || len(g.Seats) == 0 {
		t.Error("a game needs an id, a title, a tagline, an origin, rules, a version and a seat")
	}
	if len(g.Presets) == 0 {
		t.Error("a game needs a preset")
	}
	seen := map[string]bool{games.Best: true, "human": true}
	for i, strategy := range g.Strategies() {
		if seen[strategy.ID] || strategy.Title == "" || strategy.About == "" || (i == 0) != (strategy.ID == "random") {
			t.Errorf("strategy %d, %q: ids are unique and not reserved, random is first, and each is described", i, strategy.ID)
		}
		seen[strategy.ID] = true
	}
	_, err := g.Player(g.Opponent)
	must(t, err)
	defaults, err := g.Params(nil)
	must(t, err)
	_, err = g.Start(defaults, games.Deal{})
	must(t, err)
}

func (s Suite) checkIllegal(t *testing.T) {
	params, err := s.Game.Params([]byte(s.Game.Presets[0].Params))
	must(t, err)
	position, err := s.Game.Start(params, games.Deal{})
	must(t, err)
	nonsense := []string{"", "?", "-1 -1", "1 2 3 4 5", "\x00", "99999999999999999999 1", strings.Repeat("(9", 1<<16)}
	for _, move := range append(nonsense, s.Illegal...) {
		_, _, err := position.Play(move)
		if err == nil || len(err.Error()) > 300 {
			t.Errorf("%.40q should be refused in a short sentence; got %.300v", move, err)
		}
		s.checkError(t, err, move)
	}
}

// checkRules plays at random, and checks at each ply that nothing is changed in place and that nothing leaks.
func (s Suite) checkRules(t *testing.T, params games.Params) {
	again, err := s.Game.Params([]byte(asJSON(t, params)))
	if err != nil || asJSON(t, again) != asJSON(t, params) {
		t.Fatalf("the stored parameters %s came back as %s, %v", asJSON(t, params), asJSON(t, again), err)
	}
	random := s.player(t, "random")
	for _, seed := range seeds {
		deal := games.Deal{Seed: seed}
		game := s.play(t, params, deal, script{player: random})
		if shortest := game.positions[0].Shortest(); !game.last().Over() || int64(len(game.moves)) < shortest {
			t.Fatalf("seed %d: random play took %d plies; it must end, and in no fewer than %d", seed, len(game.moves), shortest)
		}
		if _, _, err := game.last().Play(game.moves[0]); err == nil {
			t.Errorf("seed %d: a move was accepted after the end", seed)
		}
		// A second line of play from each position would overwrite any history that the first one shares unsafely.
		for ply, position := range game.positions[:len(game.moves)] {
			other, err := random.Choose(position.View(position.Turn()), games.Thinking{Rand: games.Deal{}.Dice(ply)})
			must(t, err)
			_, _, err = position.Play(other.Move)
			must(t, err)
		}
		for ply, position := range s.replay(t, params, deal, game.moves) {
			if snapshot(t, position) != game.snapshots[ply] || snapshot(t, game.positions[ply]) != game.snapshots[ply] {
				t.Fatalf("seed %d: the position at ply %d was changed in place, or does not replay", seed, ply)
			}
		}
		s.checkSecrets(t, params, deal, game)
	}
}

func (s Suite) checkSecrets(t *testing.T, params games.Params, deal games.Deal, game record) {
	hides, twinsDiffer := false, false
	for ply := 0; ply < len(game.moves); ply += 1 + len(game.moves)/8 {
		position := game.positions[ply]
		hides = hides || asJSON(t, position.View(games.Nobody)) != asJSON(t, position.Reveal())
		twin := position
		if s.Twin != nil {
			twin = s.replay(t, params, s.Twin(params, deal, game.moves[:ply], deal.Dice(ply)), game.moves[:ply])[ply]
			twinsDiffer = twinsDiffer || asJSON(t, twin.Reveal()) != asJSON(t, position.Reveal())
		}
		for seat := games.Nobody; seat < len(s.Game.Seats); seat++ {
			if strings.Contains(asJSON(t, position.View(seat)), fmt.Sprint(deal.Seed)) {
				t.Fatalf("seat %d can see the seed at ply %d", seat, ply)
			}
			if !reflect.DeepEqual(position.View(seat), twin.View(seat)) {
				t.Fatalf("seed %d: at ply %d seat %d can tell the deal from its twin", deal.Seed, ply, seat)
			}
		}
	}
	if s.Twin != nil && hides && !twinsDiffer {
		t.Errorf("seed %d: Twin never changed a secret, so nothing was tested", deal.Seed)
	}
}

// checkStrategy checks that a strategy plays legally, repeats under a count of playouts, and needs no memo.
func (s Suite) checkStrategy(t *testing.T, params games.Params, name string) {
	player, deal := s.player(t, name), games.Deal{Seed: seeds[0]}
	game := s.play(t, params, deal, script{player: player})
	if threaded := s.play(t, params, deal, script{player: player, threads: 3}); !slices.Equal(threaded.moves, game.moves) {
		t.Errorf("the moves depend on more than the deal and the budget:\n%v\n%v", game.moves, threaded.moves)
	}
	result, err := s.Game.Run(params, deal, slices.Repeat([]games.Player{player}, len(s.Game.Seats)), s.budget(1))
	must(t, err)
	if result.Plies != len(game.moves) || !slices.Equal(result.Scores, game.last().Scores()) {
		t.Errorf("a batch gave %+v, but move by move it was %v in %d plies", result, game.last().Scores(), len(game.moves))
	}
	s.play(t, params, games.Deal{Seed: seeds[1]}, script{player: player, forget: true, interrupt: true})
	s.play(t, params, games.Deal{Seed: seeds[2]}, script{player: player, interrupt: true})
}

func (s Suite) player(t *testing.T, name string) games.Player {
	t.Helper()
	player, err := s.Game.Player(name)
	must(t, err)
	return player
}

func (s Suite) budget(threads int) games.Budget {
	return games.Budget{Playouts: cmp.Or(s.Playouts, 2000), Threads: threads}
}
