package editor

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"tiltyard/games"
	"tiltyard/games/plain"
	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/remote"
	"tiltyard/server/internal/site/frame"
	"tiltyard/server/internal/site/gameform"
	"tiltyard/server/internal/site/live"
	"tiltyard/server/internal/site/request"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
	"tiltyard/templates/boards"
	"tiltyard/templates/table"
)

// drawnSeeds bounds the seed of a match that names none. It is short, to be typed in again.
const drawnSeeds = 1_000_000

// playMatch plays one game with a frame for each ply, and keeps it as a replay.
func (s *server) playMatch(w http.ResponseWriter, r *http.Request) error {
	return s.Sockets.OpenForBot(w, r, live.UsualSilence, func(ctx context.Context, line remote.Line) (any, error) {
		plan, setup, err := readMatch(r)
		if err != nil {
			return nil, err
		}
		scene := s.scene(plan.Game, plan.Params, setup, plan.Entrants[1].Strategy)
		series := s.series(r, plan, think.Play)
		series.Watch = func(now remote.Moment) error {
			if now.Turn == games.Nobody { // the last frame comes from the stored match, which may show the truth
				return nil
			}
			return sendFrame(ctx, line, now.Ply, frameOf(plan.Game, scene, now))
		}
		var done map[string]any
		err = series.Play(ctx, line, []remote.Setup{setup}, func(result remote.Played) error {
			m, err := s.Host.Record(ctx, recordOf(plan, result, request.Visitor(r)))
			if err != nil {
				return err
			}
			done = map[string]any{"url": s.Paths.Base + "/m/" + m.ID(), "result": resultOf(ctx, plan.Game, result)}
			if result.Fault != "" { // the position in which the bot failed stays in sight
				return nil
			}
			last := frame.Of(s.Paths, m.Now(request.Visitor(r)), true)
			last.Scene.ID, last.Scene.Picture = scene.ID, scene.Picture // so that the pieces slide into it
			return sendFrame(ctx, line, m.Plies(), last)
		})
		return done, err
	})
}

func readMatch(r *http.Request) (plan arena.Plan, setup remote.Setup, err error) {
	board, form, err := gameform.Read(r)
	if err != nil {
		return plan, setup, err
	}
	seed, err := match.ParseSeed(cmp.Or(strings.TrimSpace(form.Get("seed")), strconv.Itoa(rand.IntN(drawnSeeds))))
	if err != nil {
		return plan, setup, err
	}
	seat, err := strconv.Atoi(form.Get("seat"))
	if err != nil || seat < 0 || seat >= len(board.Game.Seats) {
		return plan, setup, refusal.New(refusal.Invalid, messages.Get("no-seat", "game", board.Game.TitleText(), "seat", plain.Quote(form.Get("seat"))))
	}
	seeds, err := arena.ParseSeeds(strconv.FormatUint(uint64(seed), 10))
	if err == nil {
		plan, err = readPlan(r, seeds, []string{form.Get("opponent")})
	}
	if err == nil {
		setup, err = setupOf(plan.Game, uint64(seed), arena.Fixture{Seat: seat, Opponent: form.Get("opponent")})
	}
	return plan, setup, err
}

func recordOf(plan arena.Plan, r remote.Played, owner match.Viewer) match.Played {
	p := match.Played{
		Game: plan.Game, Params: plan.Params, Deal: r.Deal, Origin: store.Origin{Kind: match.FromEditor}, Owner: owner,
		Fault: string(r.Fault),
		Seats: bySeat(plan.Game, r.Seat, match.ProgramName(match.EditorBot), plan.Entrants[1].Strategy),
	}
	for _, move := range r.Moves {
		p.Moves = append(p.Moves, match.Entry{Move: move.Move, Reasons: move.Reasons})
	}
	return p
}

func bySeat[Name any](game *games.Game, seat int, bot, opponent Name) []Name {
	seats := slices.Repeat([]Name{opponent}, len(game.Seats))
	seats[seat] = bot
	return seats
}

// scene is what stays the same in every frame of a game that is not a match yet.
func (s *server) scene(game *games.Game, params games.Params, setup remote.Setup, opponent string) boards.Scene {
	raw, _ := params.MarshalJSON() // they were marshalled when they were checked
	return boards.Scene{
		ID: "bot", Names: bySeat(game, setup.Seat, frame.StrategyTitle(game, match.ProgramName(match.EditorBot)), frame.StrategyTitle(game, opponent)),
		Picture: fmt.Sprintf("%s/editor/%s/pictures/%d?params=%s", s.Paths.Base, game.ID, setup.Deal.Seed, url.QueryEscape(string(raw))),
	}
}

// frameOf draws a position in which somebody is to move.
func frameOf(game *games.Game, scene boards.Scene, now remote.Moment) table.Frame {
	p := frame.Position{Game: game, Scene: scene, Turn: now.Turn}
	p.View = now.View
	if len(game.Seats) > 1 {
		p.Scores = now.Scores
	} else if now.Scores[0] != 0 { // a plate would only take room from the board
		p.Headline = messages.Get("score-so-far", "score", now.Scores[0])
	}
	return p.Frame()
}

func sendFrame(ctx context.Context, line remote.Line, ply int, f table.Frame) error {
	packed, err := frame.Pack(ctx, f)
	if err != nil {
		return err
	}
	packed.Ply, packed.Delay = ply, f.Board.Pace.Milliseconds()
	return line.Send(map[string]any{"frame": packed})
}
