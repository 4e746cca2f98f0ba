package classroom

import (
	"cmp"
	"context"

	"tiltyard/games"
	"tiltyard/server/internal/remote"
	"tiltyard/server/internal/think"
)

// botSeries is the games that a student's bot has left to play, in a round or as homework, and how they are stored.
type botSeries struct {
	game     *games.Game
	params   games.Params
	openings *remote.Openings // nil unless other bots play the same deals
	left     []remote.Setup
	begun    []string // the moves of the first, if it was cut short

	halted   func() error               // says why no more may be played, and is asked at every move
	score    func(remote.Played) error  // stores a game's result
	report   func(remote.Played) error  // hears of a game once that is stored, but not of its deal
	cutShort func(moves []string) error // stores a game that has not ended
}

// playSeries must be called within a run. A bot that has seen a deal could do better a second time, so a game that is
// cut short has its moves stored, and goes on from there.
func (r *Room) playSeries(ctx context.Context, line remote.Line, s botSeries) error {
	if len(s.left) > 0 {
		s.left[0].Begun = s.begun
	}
	var unfinished []games.Decision
	series := remote.Series{
		Game: s.game, Params: s.params, Openings: s.openings, Pool: r.school.config.Pool, Owner: r.id, Priority: think.Study, Budget: botBudget,
		Watch: func(now remote.Moment) error {
			unfinished = now.Moves
			return cmp.Or(context.Cause(ctx), s.halted())
		},
	}
	err := series.Play(ctx, line, s.left, func(game remote.Played) error {
		if err := s.score(game); err != nil {
			return err
		}
		unfinished, game.Deal = nil, games.Deal{}
		return s.report(game)
	})
	if err != nil {
		err = cmp.Or(context.Cause(ctx), err)
	}
	if len(unfinished) == 0 {
		return err
	}
	moves := make([]string, len(unfinished))
	for i, move := range unfinished {
		moves[i] = move.Move
	}
	// A failure to store the moves comes first: the bot must not be shown a position that it could go back from.
	return cmp.Or(s.cutShort(moves), err)
}
