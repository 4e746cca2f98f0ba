// Package workshop serves the page on which a heap game is invented. It stores nothing: a rule lives in its address.
package workshop

import (
	"cmp"
	"net/http"
	"net/url"
	"strconv"

	"github.com/go-chi/chi/v5"

	"tiltyard/games"
	"tiltyard/games/heaps"
	"tiltyard/games/heaps/grundy"
	"tiltyard/games/text"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/gameform"
	"tiltyard/server/internal/site/limit"
	"tiltyard/server/internal/site/request"
	"tiltyard/server/internal/think"
	pages "tiltyard/templates/workshop"
)

// Config is what the feature needs.
type Config struct {
	*request.Responder
	Limits *limit.Limits
	Pool   *think.Pool
}

type server struct{ Config }

// Mount adds the feature's route.
func Mount(r chi.Router, c Config) {
	s := &server{c}
	r.With(request.Compress, s.Limits.Slow).Get("/workshop", s.Handle(s.page))
}

// firstRule is what a first visit shows.
const firstRule = "1,3,4"

func (s *server) page(w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query()
	rule, err := ruleOf(query)
	if err != nil {
		page := pages.Workshop{Typed: query.Get("rule"), Problem: text.Of(err)}
		return request.WritePage(w, r, http.StatusUnprocessableEntity, pages.Page(s.Paths, page))
	}
	page := pages.Workshop{Typed: rule.String(), Rule: rule}
	err = s.Pool.Do(r.Context(), "workshop "+cmp.Or(request.VisitorToken(r), request.Address(r)), think.Play, func() error {
		if rule.Kind != grundy.Wythoff {
			page.Table = grundy.TableOf(rule)
		}
		page.Game, page.Puzzles = s.gameOf(r, rule, query.Get("sizes")), puzzlesOf(rule)
		return nil
	})
	if err != nil {
		return err
	}
	return request.WritePage(w, r, http.StatusOK, pages.Page(s.Paths, page))
}

// ruleOf reads the rule that was typed, or else the one that was ticked.
func ruleOf(query url.Values) (grundy.Rule, error) {
	if !query.Has(pages.Ticked) {
		return grundy.Parse(cmp.Or(query.Get("rule"), firstRule))
	}
	var takes []grundy.Take
	for _, ticked := range query[pages.TakeInput] {
		count, _ := strconv.ParseInt(ticked, 10, 64) // what is no number is 0, which Taking refuses
		take := grundy.Take{Count: count}
		for _, leaves := range query[pages.LeaveInput(count)] {
			bit, _ := strconv.Atoi(leaves)
			take.Leaves |= grundy.Leaves(bit) & grundy.Anything
		}
		takes = append(takes, take)
	}
	return grundy.Taking(takes)
}

// gameOf sets a game up as its link will. Without sizes it deals some that the first player can win.
func (s *server) gameOf(r *http.Request, rule grundy.Rule, sizes string) pages.Game {
	g := pages.Game{Sizes: sizes}
	params, start, err := startOf(rule, sizes)
	if err == nil && params.Text("sizes") == "" {
		g.Sizes = start.View(0).Value().(heaps.View).Sizes()
		params, start, err = startOf(rule, g.Sizes)
	}
	if err == nil {
		err = heaps.Game.CheckLength(start)
	}
	if g.Problem = text.Of(err); err == nil {
		g.Won = heaps.Game.Gauge(start.View(0)).Leader == 0
		g.Link = s.Absolute(r, "/play/heaps?"+gameform.Query(match.Link{Game: heaps.Game, Params: params, Against: "optimal"}))
	}
	return g
}

func startOf(rule grundy.Rule, sizes string) (games.Params, games.Position, error) {
	params, err := heaps.Game.TypedParams(map[string]string{"rules": rule.String(), "sizes": sizes})
	if err != nil {
		return params, games.Position{}, err
	}
	start, err := heaps.Game.Start(params, games.Deal{})
	return params, start, err
}

// puzzlesOf is the path of the easiest puzzles that a rule has, or "" if it has none.
func puzzlesOf(rule grundy.Rule) string {
	params, _, err := startOf(rule, "")
	for level := 1; err == nil && level <= games.PuzzleLevels; level++ {
		if _, err := heaps.Game.Puzzle(level, 0, params); err == nil {
			return "/learn/heaps/puzzles/" + strconv.Itoa(level) + "?" + url.Values{"rules": {rule.String()}}.Encode()
		}
	}
	return ""
}
