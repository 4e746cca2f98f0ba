package match

import "tiltyard/games"

// Forfeit scores a game that a program's fault has cut short. Its seat gets 0, so failing while ahead is no way to win.
// In a duel for points the other seat gets what the best play on both sides would have brought it, or an opponent's
// crash would pull its mean down.
func Forfeit(game *games.Game, position games.Position, seat int) ([]int64, error) {
	best, err := game.Player(games.Best)
	if err != nil {
		return nil, err
	}
	var memos [2]any
	for ply := 0; game.Points && len(game.Seats) == 2 && !position.Over() && ply < games.MaxPlies; ply++ {
		turn := position.Turn()
		decision, err := best.Choose(position.View(turn), games.Thinking{Memo: memos[turn]})
		if err != nil {
			return nil, err
		}
		if position, _, err = position.Play(decision.Move); err != nil {
			return nil, err
		}
		memos[turn] = decision.Memo
	}
	scores := make([]int64, len(game.Seats))
	for i, score := range position.Scores() {
		if i != seat {
			scores[i] = max(score, 1)
		}
	}
	return scores, nil
}
