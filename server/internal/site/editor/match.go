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
	"tiltyard/games/text"
	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/remote"
	"tiltyard/server/internal/site/frame"
	"tiltyard/server/internal/site/gameform"
	"tiltyard/server/internal/site/request"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
	"tiltyard/templates/boards"
	"tiltyard/templates/table"
)

// editorDrawnSeeds bounds the seed of a match that names none. It is short, to be typed in again.
const editorDrawnSeeds = 1_000_000

// editorMatch plays one game with a frame for each ply, and keeps it as a replay.
func (s *server) editorMatch(w http.ResponseWriter, r *http.Request) error {
	return s.Sockets.OpenForBot(w, r, func(ctx context.Context, line remote.Line) (any, error) {
		plan, bout, err := readEditorMatch(r)
		if err != nil {
			return nil, err
		}
		opponent := plan.Entrants[1].Strategy
		table := editorTable{
			board: catalog.Board(plan.Game.ID), names: editorNames(plan.Game, bout.Seat, opponent),
			picture: s.editorPictureURL(plan.Game, plan.Params, bout.Deal.Seed),
		}
		series := s.editorSeries(r, plan, think.Play)
		series.Watch = func(now remote.Moment) error {
			if now.Turn == games.Nobody { // the last frame comes from the stored match, which may show the truth
				return nil
			}
			return editorShow(ctx, line, now.Ply, table.frame(now))
		}
		var done map[string]any
		err = series.Play(ctx, line, []remote.Setup{bout}, func(result remote.Played) error {
			m, err := s.Host.Record(ctx, editorPlayed(plan, result, request.Visitor(r)))
			if err != nil {
				return err
			}
			done = map[string]any{"url": s.Paths.Base + "/m/" + m.ID(), "result": editorResult(plan.Game, result)}
			if result.Fault != "" { // the position in which the bot failed stays in sight
				return nil
			}
			last := frame.Of(s.Paths, m.Now(request.Visitor(r)), true)
			last.Scene.ID, last.Scene.Picture = editorScene, table.picture // so that the pieces slide into it
			return editorShow(ctx, line, m.Plies(), last)
		})
		return done, err
	})
}

func readEditorMatch(r *http.Request) (plan arena.Plan, bout remote.Setup, err error) {
	board, form, err := gameform.Read(r)
	if err != nil {
		return plan, bout, err
	}
	seed, err := match.ParseSeed(cmp.Or(strings.TrimSpace(form.Get("seed")), strconv.Itoa(rand.IntN(editorDrawnSeeds))))
	if err != nil {
		return plan, bout, err
	}
	seat, err := strconv.Atoi(form.Get("seat"))
	if err != nil || seat < 0 || seat >= len(board.Game.Seats) {
		return plan, bout, refusal.Newf(refusal.Invalid, "%s has no seat %.40q", board.Game.Title, form.Get("seat"))
	}
	seeds, err := arena.ParseSeeds(strconv.FormatUint(uint64(seed), 10))
	if err == nil {
		plan, err = editorPlan(r, seeds, []string{form.Get("opponent")})
	}
	if err == nil {
		bout, err = editorBout(plan.Game, uint64(seed), arena.Fixture{Seat: seat, Opponent: form.Get("opponent")})
	}
	return plan, bout, err
}

func editorPlayed(plan arena.Plan, r remote.Played, owner match.Viewer) match.Played {
	p := match.Played{
		Game: plan.Game, Params: plan.Params, Deal: r.Deal, Origin: store.Origin{Kind: match.FromEditor}, Owner: owner,
		Fault: string(r.Fault),
		Seats: editorSeats(plan.Game, r.Seat, match.ProgramName(editorBot), plan.Entrants[1].Strategy),
	}
	for _, move := range r.Moves {
		p.Moves = append(p.Moves, match.Entry{Move: move.Move, Reasons: move.Reasons})
	}
	return p
}

func editorSeats[Name any](game *games.Game, seat int, bot, opponent Name) []Name {
	seats := slices.Repeat([]Name{opponent}, len(game.Seats))
	seats[seat] = bot
	return seats
}

func editorNames(game *games.Game, seat int, opponent string) []text.Message {
	return editorSeats(game, seat, text.Of(editorBot), frame.StrategyTitle(game, opponent))
}

func (s *server) editorPictureURL(game *games.Game, params games.Params, seed uint64) string {
	raw, _ := params.MarshalJSON() // they were marshalled when they were checked
	return fmt.Sprintf("%s/editor/%s/pictures/%d?params=%s", s.Paths.Base, game.ID, seed, url.QueryEscape(string(raw)))
}

// editorScene starts the ids of the pieces on the editor's board.
const editorScene = "bot"

// editorTable draws a game that is not a match yet.
type editorTable struct {
	board   *boards.Board
	names   []text.Message
	picture string
}

// frame draws a position in which somebody is to move.
func (t editorTable) frame(now remote.Moment) table.Frame {
	p := frame.Position{Game: t.board.Game, Turn: now.Turn, Scene: boards.Scene{View: now.View, ID: editorScene, Names: t.names, Picture: t.picture}}
	if len(t.names) > 1 {
		p.Scores = now.Scores
	} else if now.Scores[0] != 0 { // a plate would only take room from the board
		p.Headline = text.Of(t.names[0].String() + " has " + boards.Number(now.Scores[0]))
	}
	return p.Frame()
}

func editorShow(ctx context.Context, line remote.Line, ply int, f table.Frame) error {
	packed, err := frame.Pack(ctx, f)
	if err != nil {
		return err
	}
	packed.Ply, packed.Delay = ply, f.Board.Pace.Milliseconds()
	return line.Send(map[string]any{"frame": packed})
}
