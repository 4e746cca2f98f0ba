package judge

import "tiltyard/games"

// Played is one game, as far as it went.
type Played struct {
	Deal  games.Deal
	Moves []string // in their stored form
	End   games.Position
}

// Stopped reports whether the game reached games.MaxPlies before its end.
func (p *Played) Stopped() bool { return len(p.Moves) == games.MaxPlies && !p.End.Over() }

// score is the first seat's.
func (p *Played) score() int64 { return p.End.Scores()[0] }

func (p *Played) play(move string) error {
	next, stored, err := p.End.Play(move)
	if err == nil {
		p.Moves, p.End = append(p.Moves, stored), next
	}
	return err
}

// think makes a strategy's move, with the dice that games.Game.Run gives it.
func (p *Played) think(player games.Player, mind *games.Thinking) error {
	mind.Rand = p.Deal.Dice(len(p.Moves))
	decision, err := player.Choose(p.End.View(p.End.Turn()), *mind)
	if err != nil {
		return err
	}
	mind.Memo = decision.Memo
	return p.play(decision.Move)
}
