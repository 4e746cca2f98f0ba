package classroom

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"tiltyard/games"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
)

const (
	maxRounds = 100
	// MaxSeeds is the most games that students' bots play in a round.
	MaxSeeds = 10
)

var titles = map[Kind]string{
	Solo: "Everybody plays", Pairs: "In pairs", Vote: "The class plays by vote", Question: "A question", Puzzle: "A puzzle",
	Bots: "Your bots play", Talk: "Look at the board",
}

// start ends the latest round, and begins the next. A round that cannot be played is refused before anything ends.
func (r *Room) start(ctx context.Context, cmd Command) error {
	last := len(r.class.Load().rounds)
	switch {
	case cmd.Round != nil && int(*cmd.Round) == last-1:
		return nil // the command came again, or from two devices
	case cmd.Round != nil && int(*cmd.Round) != last:
		return errOtherRound
	case last == maxRounds:
		return refusal.Newf(refusal.Forbidden, "a class has at most %d rounds: save its results, and make a new one", maxRounds)
	}
	next, err := r.design(ctx, cmd)
	if err != nil {
		return err
	}
	next.Number = last + 1
	game, err := r.school.host.Game(next.Game)
	if err != nil {
		return err
	}
	begin := func(c *class) error { return c.begin(next, game, cmd.Seconds) }
	if err := begin(r.class.Load().clone()); err != nil {
		return err
	}
	if next.Kind == Solo || next.Kind == Pairs || next.Kind == Bots {
		if err := match.Admit(ctx, len(r.class.Load().Students)); err != nil {
			return err
		}
	}
	if _, err := r.school.prepare(r.id, &next); err != nil {
		return err
	}
	if err := r.endRound(ctx, last); err != nil {
		return err
	}
	return r.edit(ctx, func(c *class) error {
		if len(c.rounds) != last {
			return nil
		}
		return begin(c)
	})
}

// endRound returns once a round has its results, so that the next cannot overwrite its answers.
func (r *Room) endRound(ctx context.Context, number int) error {
	err := r.edit(ctx, func(c *class) error {
		if len(c.rounds) == number {
			c.end()
		}
		return nil
	})
	if err != nil {
		return err
	}
	return r.settle()
}

func (c *class) begin(r round, game *games.Game, seconds games.Int) error {
	r.Rehearsal = slices.ContainsFunc(c.Students, simulated)
	if r.Kind == Solo || r.Kind == Vote {
		r.Closed = len(r.Opening)
	}
	if r.Kind == Solo {
		r.Lockstep = game.Chance && c.settings.Lockstep
		r.Practice = game.Chance && !r.Lockstep
	}
	// Where a move chooses what part of the deal is seen, seats on one deal could pool what they see, even in lockstep.
	r.OwnDeals = game.Chance && !game.Abreast && (r.Lockstep && !r.Known || r.Kind == Bots)
	r.OwnLateDeals = r.Kind == Bots
	if r.Kind == Pairs {
		order := slices.DeleteFunc(rand.Perm(len(c.Students)), func(i int) bool { return vacant(c.Students[i]) })
		for i := 1; i < len(order); i += 2 {
			r.Pairs = append(r.Pairs, [2]int{c.Students[order[i-1]].ID, c.Students[order[i]].ID})
		}
	}
	r.Practice = r.Practice || r.Known && (r.Kind == Solo || r.Kind == Pairs)
	c.rounds = append(c.rounds, r)
	c.settings.Show, c.settings.PausedAt = ShowRound, 0
	return c.setTimer(seconds)
}

// design makes the round that a command describes, on a fresh secret deal.
func (r *Room) design(ctx context.Context, cmd Command) (next round, err error) {
	next = round{DealID: match.NewID(), Seed: match.Seed(match.SecretSeed())}
	if cmd.Student != 0 {
		return r.replay(next, int(cmd.Student), int(cmd.Ply))
	}
	game, err := r.school.host.Game(cmd.Game)
	if err != nil {
		return next, err
	}
	l := r.school.Lesson(game.ID)
	if cmd.Entry != 0 {
		if cmd.Entry < 1 || int(cmd.Entry) > len(l.Plan) {
			return next, refusal.Newf(refusal.Invalid, "the plan of %s has entries 1 to %d", game.ID, len(l.Plan))
		}
		entry := l.Plan[cmd.Entry-1]
		next.Title, next.Entry = entry.Title.String(), int(cmd.Entry)
		planned := entry.Activity
		cmd = Command{Kind: Kind(planned.Kind), Step: planned.StepID, Preset: planned.Preset, Against: planned.Against, Level: games.Int(planned.Level)}
	}
	if titles[cmd.Kind] == "" {
		return next, refusal.Newf(refusal.Invalid, "a round's kind is solo, pairs, vote, question, puzzle, bots or talk, not %.40q", cmd.Kind)
	}
	step := l.Step(cmd.Step)
	if cmd.Step != "" && step == nil {
		return next, refusal.Newf(refusal.Invalid, "the lesson of %s has no step %.40q", game.ID, cmd.Step)
	}
	next.Kind, next.Game, next.Title = cmd.Kind, game.ID, cmp.Or(next.Title, titles[cmd.Kind])
	switch cmd.Kind {
	case Question, Talk:
		if next.Step = cmd.Step; cmd.Kind == Question && (step == nil || !step.Question()) {
			return next, refusal.Newf(refusal.Invalid, "a question takes one of the steps of the lesson that ask something")
		}
		return next, nil
	case Puzzle:
		if next.Level = int(cmp.Or(cmd.Level, 1)); !game.HasPuzzles() || cmd.Level < 0 || cmd.Level > games.PuzzleLevels {
			return next, refusal.Newf(refusal.Invalid, "puzzles have the levels 1 to %d, and only the games that are solved have them", games.PuzzleLevels)
		}
		return next, nil
	}
	err = r.school.config.Pool.Do(ctx, r.id, think.Play, func() error { return designGame(&next, game, step, cmd) })
	return next, err
}

// designGame fills in a round in which the game itself is played.
func designGame(r *round, game *games.Game, step *lesson.Step, cmd Command) error {
	params, err := paramsOf(game, step, cmd)
	if err != nil {
		return refusal.Wrap(refusal.Invalid, err)
	}
	if r.Params, err = params.MarshalJSON(); err != nil {
		return err
	}
	if len(game.Seats) > 1 {
		opponent, err := game.Player(cmp.Or(cmd.Against, game.Opponent))
		if err != nil {
			return refusal.Wrap(refusal.Invalid, err)
		}
		r.Against = opponent.Name()
		first, err := match.ClassSetup{Game: game, Params: params, Deal: store.Deal{Seed: uint64(r.Seed)}}.Start()
		if err != nil {
			return err
		}
		if err := game.CheckLength(first); err != nil {
			return refusal.Wrap(refusal.Invalid, err)
		}
	}
	switch {
	case r.Kind == Pairs && len(game.Seats) != 2:
		return refusal.Newf(refusal.Invalid, "%s is a game for one, so it cannot be played in pairs", game.Title)
	case r.Kind == Bots:
		if r.Seeds = int(cmp.Or(cmd.Seeds, MaxSeeds)); cmd.Seeds < 0 || cmd.Seeds > MaxSeeds {
			return refusal.Newf(refusal.Invalid, "bots play from 1 to %d seeds", MaxSeeds)
		}
		_, err := match.ClassSetup{Game: game, Params: params, Deal: store.Deal{Seed: uint64(r.Seed)}}.Start()
		return err
	case step != nil:
		r.Opening, r.Seat = step.Board.Moves, step.Seat()
		if !redealable(game, step, uint64(r.Seed)) {
			r.Seed, r.Known = match.Seed(step.Board.Seed), true
		}
	}
	return nil
}

func paramsOf(game *games.Game, step *lesson.Step, cmd Command) (games.Params, error) {
	switch {
	case step != nil:
		return step.Board.Params, nil
	case cmd.Params != nil:
		return game.Params(cmd.Params)
	}
	for _, preset := range game.Presets {
		if cmd.Preset == "" || preset.ID == cmd.Preset {
			return game.Params([]byte(preset.Params))
		}
	}
	return games.Params{}, fmt.Errorf("%s has no preset %.40q", game.ID, cmd.Preset)
}

// redealable reports whether a step is still the same task on another seed: a whole game for one, or a position that
// owes nothing to its seed.
func redealable(game *games.Game, step *lesson.Step, seed uint64) bool {
	if len(game.Seats) == 1 && len(step.Board.Moves) == 0 {
		return true
	}
	position, err := game.Start(step.Board.Params, games.Deal{Seed: seed})
	if err == nil {
		position, err = lesson.After(position, step.Board.Moves)
	}
	shown := func(p games.Position) []byte {
		text, _ := p.Reveal().MarshalJSON() // every view is JSON
		return text
	}
	return err == nil && bytes.Equal(shown(position), shown(step.Board.Position))
}

// replay makes a vote of the position in which a student stood at a ply of the last round or, after such a vote, of the
// round that it came from.
func (r *Room) replay(next round, student, ply int) (round, error) {
	c, st := r.current()
	if st != nil && st.source != nil {
		st = st.source
	}
	if st == nil || !c.rounds[st.number-1].Over {
		return next, refusal.Newf(refusal.Stale, "a student's position can be put to the vote only once its round is over")
	}
	b, seat := r.boardOf(st, holder(student))
	if b == nil || ply < 0 || ply >= b.Plies() || int(b.view().Entry(ply).Seat) != seat {
		return next, refusal.Newf(refusal.Invalid, "that student made no move at ply %d", ply)
	}
	last := &c.rounds[st.number-1]
	next.Source, next.SourceStudent = last.Number, student
	next.Kind, next.Title, next.Game, next.Params = Vote, "Find a better move", last.Game, last.Params
	next.Seed, next.Known, next.Seat, next.Entry = match.Seed(last.seedFor(store.Student{ID: student})), true, seat, last.Entry
	if len(st.game.Seats) > 1 {
		strongest, err := st.game.Player(games.Best)
		if err != nil {
			return next, err
		}
		next.Against = strongest.Name()
	}
	for _, entry := range b.view().Log()[:ply] {
		next.Opening = append(next.Opening, entry.Move)
	}
	return next, nil
}
