package gametest

import (
	"testing"

	"tiltyard/games"
)

// script says how a test game is played.
type script struct {
	player    games.Player
	threads   int
	forget    bool // drop the memo after each move, as a restart does
	interrupt bool // let a random hand make a third of the moves, as a person taking turns with auto-play does
}

type record struct {
	moves     []string
	positions []games.Position
	snapshots []string // of each position, taken when it was new
}

func (r record) last() games.Position { return r.positions[len(r.moves)] }

func snapshot(t *testing.T, p games.Position) string {
	t.Helper()
	return asJSON(t, []any{p.Turn(), p.Scores(), p.View(games.Nobody), p.Reveal()})
}

func (s Suite) play(t *testing.T, params games.Params, deal games.Deal, how script) record {
	t.Helper()
	position, err := s.Game.Start(params, deal)
	must(t, err)
	var r record
	random, memos := s.player(t, "random"), make([]any, len(s.Game.Seats))
	for ply := 0; ; ply++ {
		r.positions, r.snapshots = append(r.positions, position), append(r.snapshots, snapshot(t, position))
		if len(position.Scores()) != len(memos) {
			t.Fatalf("there are %d scores for %d seats", len(position.Scores()), len(memos))
		}
		if position.Over() || ply == games.MaxPlies {
			return r
		}
		seat, player := position.Turn(), how.player
		thinking := games.Thinking{Memo: memos[seat], Budget: s.budget(how.threads), Rand: deal.Dice(ply), Explain: true}
		interrupted := how.interrupt && thinking.Rand.IntN(3) == 0
		if interrupted {
			player, thinking.Memo = random, nil
		}
		decision, err := player.Choose(position.View(seat), thinking)
		must(t, err)
		if len(decision.Reasons) > 0 && decision.Reasons[0] != '{' {
			t.Fatalf("the reasons of %s are not a JSON object: %s", player.Name(), decision.Reasons)
		}
		if !interrupted && !how.forget {
			memos[seat] = decision.Memo
		}
		next, stored, err := position.Play(decision.Move)
		if err != nil || stored != decision.Move {
			t.Fatalf("seed %d, after %q: %s played %q, which came back as %q, %v",
				deal.Seed, r.moves, player.Name(), decision.Move, stored, err)
		}
		if snapshot(t, position) != r.snapshots[ply] {
			t.Fatalf("seed %d: choosing or playing %q changed the position at ply %d", deal.Seed, stored, ply)
		}
		position, r.moves = next, append(r.moves, stored)
	}
}

// replay returns the positions that the moves lead through, the first one included.
func (s Suite) replay(t *testing.T, params games.Params, deal games.Deal, moves []string) []games.Position {
	t.Helper()
	position, err := s.Game.Start(params, deal)
	must(t, err)
	positions := []games.Position{position}
	for _, move := range moves {
		position, _, err = position.Play(move)
		must(t, err)
		positions = append(positions, position)
	}
	return positions
}
