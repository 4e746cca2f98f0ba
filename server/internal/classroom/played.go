package classroom

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/base32"
	"slices"
	"strings"
	"time"

	"tiltyard/games"
	"tiltyard/games/plain"
	"tiltyard/games/play"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/plan"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

// This file has what the kinds share in which the game itself is played.

// chooseGame fills in the game's parameters and the opponent, and refuses a game that cannot be played.
func (d *draft) chooseGame() error {
	params, err := d.params()
	if err != nil {
		return refusal.Wrap(refusal.Invalid, err)
	}
	if d.Params, err = params.MarshalJSON(); err != nil {
		return err
	}
	if len(d.game.Seats) == 1 {
		return nil
	}
	opponent, err := d.game.Player(cmp.Or(d.cmd.Against, d.game.Opponent))
	if err != nil {
		return refusal.Wrap(refusal.Invalid, err)
	}
	d.Against = opponent.Name()
	first, err := d.firstPosition()
	if err != nil {
		return err
	}
	return refusal.Wrap(refusal.Invalid, d.game.CheckLength(first))
}

func (d *draft) params() (games.Params, error) {
	switch {
	case d.step != nil:
		return d.step.Board.Params, nil
	case d.cmd.Params != nil:
		return d.game.Params(d.cmd.Params)
	}
	for _, preset := range d.game.Presets {
		if d.cmd.Preset == "" || preset.ID == d.cmd.Preset {
			return d.game.Params([]byte(preset.Params))
		}
	}
	return games.Params{}, messages.Err("start.no-preset", "game", d.game.ID, "typed", plain.Quote(d.cmd.Preset))
}

func (d *draft) firstPosition() (games.Position, error) {
	if d.ownStep {
		return d.step.Board.Position, nil
	}
	params, err := d.params()
	if err != nil {
		return games.Position{}, err
	}
	return match.ClassSetup{Game: d.game, Params: params, Deal: store.Deal{Seed: uint64(d.Seed)}}.Start()
}

// choosePosition is chooseGame for matches that begin at a step's position, if the command names a step.
func (d *draft) choosePosition() error {
	if err := d.chooseGame(); err != nil || d.step == nil {
		return err
	}
	d.Opening, d.Seat = d.step.Board.Moves, d.step.Seat()
	switch board := d.step.Board; {
	case d.ownStep: // her plan may serve several classes, so its secrets are none
		d.Seed, d.Input, d.Known = match.Seed(board.Seed), board.Input, plan.Hides(d.game, board.Position)
	case !redealable(d.game, d.step, uint64(d.Seed)):
		d.Seed, d.Known = match.Seed(board.Seed), true
	}
	return nil
}

// redealable reports whether a step is still the same task on another seed: a whole game for one, or a position that
// owes nothing to its seed.
func redealable(game *games.Game, step *lesson.Step, seed uint64) bool {
	if step.WholeGame() {
		return true
	}
	position, err := game.Start(step.Board.Params, games.Deal{Seed: seed})
	if err == nil {
		position, err = lesson.After(position, step.Board.Moves)
	}
	return err == nil && plan.SameView(position.Reveal(), step.Board.Position.Reveal())
}

func (r *round) matchSetup(live *liveRound) match.ClassSetup {
	return match.ClassSetup{
		Number: r.Number, Game: live.game, Params: live.params, Known: r.Known, Opening: r.Opening,
		Deal: store.Deal{ID: r.DealID, Seed: uint64(r.Seed), Input: r.Input},
	}
}

// inMatches is part of a kind that is played in matches.
type inMatches struct{}

func (inMatches) load(r *round, live *liveRound) error {
	start, err := r.matchSetup(live).Start()
	if err == nil {
		live.start = start.View(games.Nobody)
	}
	return err
}

// matchID is the same on every node and after every crash, so that no match is made twice. Nobody can guess it, since
// a deal's id is never shown.
func (r *round) matchID(holder string) string {
	sum := sha256.Sum256([]byte(r.DealID + " " + holder))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:])[:26])
}

// matchFor is the match in which a holder plays alone, or against the round's strategy.
func (at roundState) matchFor(holder string) match.ClassMatch {
	m := match.ClassMatch{ID: at.matchID(holder), Seats: slices.Repeat([]store.Seat{{Strategy: at.Against}}, len(at.live.game.Seats))}
	m.Seats[at.Seat] = store.Seat{Holder: holder}
	return m
}

// matchesFor gives a match to each of some students, unless they came when the round had ended.
func (at roundState) matchesFor(students []store.Student) (all []match.ClassMatch) {
	for _, s := range students {
		if at.Ended && at.late(s) {
			continue
		}
		m := at.matchFor(holder(s.ID))
		if at.OwnDeals {
			m.Deal = store.Deal{ID: at.matchID("the deal of " + holder(s.ID)), Seed: at.seedFor(s)}
		}
		all = append(all, m)
	}
	return all
}

// playMove plays a student's move in their own match at once.
func (at roundState) playMove(ctx context.Context, sent submission) error {
	m, _ := at.live.matchOf(holder(sent.student))
	if m == nil {
		return errRoundOver
	}
	_, err := at.room.school.host.Move(ctx, m.ID(), sent.from, sent.ply, sent.text)
	return err
}

// collectMove keeps a move for a holder's match until its turn closes.
func (at roundState) collectMove(ctx context.Context, sent submission, holder string) error {
	return at.collect(ctx, sent, func(r *round) (string, error) {
		switch m, seat := at.live.matchOf(holder); {
		case m == nil:
			return "", errTakesNoAnswers
		case sent.ply < r.Closed || sent.ply != m.Plies() || m.view().Turn != seat:
			return "", refusal.New(refusal.Stale, messages.Get("answer.turn-closed"))
		default:
			return m.Check(sent.text)
		}
	})
}

// direct makes a move on somebody's behalf, unless that ply has been played.
func (at roundState) direct(m *matchState, move store.Move) error {
	return at.room.school.host.Direct(at.room.life, m.Match, move)
}

// simulateMove has a simulated student choose a move for a holder's match, if it is that holder's turn.
func (at roundState) simulateMove(student int, holder, strategy string) error {
	m, seat := at.live.matchOf(holder)
	if m == nil || m.view().Turn != seat {
		return nil
	}
	if _, ok := at.answerOf(student, m.Plies()); ok {
		return nil
	}
	move, err := at.room.school.host.Suggest(m.Match, strategy)
	switch {
	case err != nil:
		return err
	case at.collects():
		return at.collectMove(at.room.life, submission{student: student, ply: m.Plies(), text: move}, holder)
	}
	return at.direct(m, store.Move{Text: move, Actor: match.ByPerson})
}

// gamesGoing counts the matches that are still being played for students who are in the lesson.
func (at roundState) gamesGoing(holderOf func(student int) string) int {
	going := map[string]bool{}
	for _, s := range at.class.Students {
		if m, _ := at.live.matchOf(holderOf(s.ID)); m != nil && !at.room.absent(s) && !m.view().Over() && !scoreIsFinal(*m.view()) {
			going[m.ID()] = true
		}
	}
	return len(going)
}

// statusIn is the status of a student who plays a seat of a match, which may not be there yet.
func (at roundState) statusIn(m *match.View, seat int, answered bool) Status {
	switch {
	case at.Ended:
		return Here
	case m == nil:
		return at.workingOrStuck(at.live.running())
	case m.Over():
		return Done
	case m.Turn != seat || answered:
		return Waiting
	}
	return at.workingOrStuck(min(at.live.running(), time.Since(m.Update)))
}

// matchEach is part of a kind in which each student has a seat of their own.
type matchEach struct{ inMatches }

func (matchEach) simulate(at roundState, s store.Student, strategy string) error {
	return at.simulateMove(s.ID, holder(s.ID), strategy)
}

func (matchEach) show(at roundState, v *View) {
	if v.Round.MapsMistakes = true; v.Role != StudentRole && !at.Ended {
		v.Round.Going = at.gamesGoing(holder)
	}
}

// showSeat is showStudent, given how a seat is graded.
func (matchEach) showSeat(at roundState, v *View, s *Student, grade func(match.View, int) Grade) {
	if s.Status = at.statusIn(s.Match, s.Seat, s.Answered); v.Role == TeacherRole && s.Match != nil && s.Match.Over() {
		s.MatchGrade = new(grade(*s.Match, s.Seat))
	}
}

func (matchEach) control(v *Round) {
	if v.offerEnd(); v.Going > 0 {
		v.EndWarning = messages.Get("end-warning.games", "count", v.Going)
	}
}

// scoreIsFinal reports whether a game has been played to its end, or to a last move that its contest does not ask for
// because it changes nothing.
func scoreIsFinal(v match.View) bool {
	return v.Ending == match.Finished || v.Ending != match.Resigned && v.Game.CanJudge() && v.Game.Protocol().Optional(v.Board) != ""
}

// gradeByOutcome grades a seat as won, lost or drawn.
func gradeByOutcome(v match.View, seat int) Grade {
	g, turns := Grade{Finish: Unfinished, Match: v.ID}, 0
	for _, entry := range v.Log() {
		if int(entry.Seat) != seat || entry.By == match.ByTeacher {
			continue
		}
		if turns++; slices.Contains(entry.Help, match.Missed) {
			g.Missed++
		}
		if slices.Contains(entry.Help, match.AutoPlay) {
			g.Unranked = StoodIn
		}
	}
	if 2*g.Missed > turns {
		g.Unranked = MissedMost
	}
	if slices.Contains(v.Marks, match.Undone) {
		g.Unranked = TookBack
	}
	g.Hinted = slices.Contains(v.Marks, match.Hinted) || slices.Contains(v.Marks, match.SawMaths)
	outcome := v.Outcome()
	if scoreIsFinal(v) {
		outcome = play.OutcomeOf(v.Scores)
	} else if !outcome.Decided() || len(v.Seats) == 1 { // who gives up a game for one leaves it unfinished
		return g
	}
	switch g.Score = float64(v.Scores[seat]); {
	case outcome.Won(seat):
		g.Finish, g.Points = Won, fullMarks
	case outcome.Lost(seat):
		g.Finish = Lost
	default:
		g.Finish, g.Points = Drew, fullMarks/2
	}
	return g
}

// gradeByScore is gradeByOutcome, except that a game for points is graded by those.
func gradeByScore(v match.View, seat int) Grade {
	g := gradeByOutcome(v, seat)
	if v.Game.Points && scoreIsFinal(v) {
		g.Finish, g.Points = Scored, 0
	}
	return g
}

// benchmarksOn has each strategy play a match's deal, up to a ply.
func (at roundState) benchmarksOn(m *matchState, until int, grade func(match.View, int) Grade) (all []Benchmark, err error) {
	host := at.room.school.host
	comparison, err := host.Benchmark(at.room.life, m.Match, at.Seat)
	for _, played := range comparison.Standings {
		its, err := host.Peek(at.room.life, played.ID)
		if err != nil {
			return nil, err
		}
		all = append(all, Benchmark{played.Strategy, grade(its.View(match.Viewer{}, min(until, its.Plies())), at.Seat)})
	}
	return all, err
}
