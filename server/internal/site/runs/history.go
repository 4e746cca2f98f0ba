package runs

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/go-chi/chi/v5"

	"tiltyard/games/text"
	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/request"
	"tiltyard/templates/layout"
	pages "tiltyard/templates/runs"
)

// historyCookie holds the [arena.HistoryKey].
const historyCookie = "tiltyard-history"

const (
	recentRuns  = 8  // cards
	trendLength = 30 // versions
)

func readerOf(r *http.Request) arena.Reader {
	reader := arena.Reader{Token: request.VisitorToken(r)}
	if cookie, err := r.Cookie(historyCookie); err == nil {
		reader.Key = cookie.Value
	}
	return reader
}

// acceptKey moves the key from the link that the command prints to a cookie, so that it stays out of the address bar.
func (s *server) acceptKey(w http.ResponseWriter, r *http.Request) error {
	key := chi.URLParam(r, "key")
	if ok, err := s.Arena.IsHistoryKey(r.Context(), key); err != nil {
		return err
	} else if !ok {
		return refusal.New(refusal.NotFound, messages.Get("history.wrong-key"))
	}
	s.SetCookie(w, historyCookie, key)
	if board := catalog.Board(r.URL.Query().Get("game")); board != nil {
		return s.Redirect(w, r, "/arena?game="+board.Game.ID)
	}
	return s.Redirect(w, r, "/arena")
}

// historyQuery opens the arena's page on the history that a run is in.
func historyQuery(run arena.Run) string {
	return "?" + url.Values{"game": {run.Game.ID}, "history": {run.ID}}.Encode()
}

// addRuns gives the arena's page the reader's runs: one history in full, and a card for each other one and each run
// that is in none.
func (s *server) addRuns(r *http.Request, page *pages.Setup) error {
	runs, err := s.Arena.Recent(r.Context(), readerOf(r), nil)
	if err != nil {
		return err
	}
	groups, query := arena.Histories(runs), r.URL.Query()
	var shown []arena.Run
	if page.Problem == "" && (len(groups) > 0 || query.Has("game")) {
		game := page.Board.Game
		if !query.Has("game") {
			game = groups[0][0].Game
		}
		own, err := s.Arena.Recent(r.Context(), readerOf(r), game) // they go further back than those of all games
		if err != nil {
			return err
		}
		histories := arena.Histories(own)
		if shown = arena.HistoryWith(histories, query.Get("history")); shown == nil && len(histories) > 0 {
			shown = histories[0]
		}
	}
	if shown != nil {
		history, err := s.Arena.History(r.Context(), shown)
		if err != nil {
			return err
		}
		page.History = historyCard(history)
	}
	for _, run := range runs {
		card, group := heading(run), arena.HistoryWith(groups, run.ID)
		switch {
		case len(page.Runs) == recentRuns:
			return nil
		case group == nil:
		case group[0].ID != run.ID, shown != nil && shown[0].ID == run.ID:
			continue
		case len(group) > 1:
			card.HistoryQuery, card.State = historyQuery(run), messages.Get("history.count", "count", len(group))
		}
		page.Runs = append(page.Runs, card)
	}
	return nil
}

func historyCard(h arena.History) *pages.History {
	latest := h.Versions[len(h.Versions)-1]
	card := &pages.History{Heading: heading(latest.Run), Measure: measureOf(latest.Run)}
	card.Facts = settingFacts(latest.Run)
	if latest.Run.Duel() {
		card.Facts = append(card.Facts, messages.Get("history.opponents", "names", text.List(entrantNames(latest.Run)[1:])))
	}
	if card.Title = messages.Get("history.command"); !latest.Run.FromCommand() {
		card.Title = entrantNames(latest.Run)[0]
	}
	for _, v := range slices.Backward(h.Versions) {
		row := pages.Version{
			ID: v.ID, Name: v.Name, Note: v.Note, Commit: v.ShortCommit(), When: layout.Ago(time.Since(v.Created)),
			Seeds: text.Of(v.Done), Mean: h.Value(v.Mean), Best: v.Best, OtherSeeds: v.OtherSeeds,
		}
		if v.State != arena.Finished {
			row.Seeds = messages.Get("history.part", "done", v.Done, "all", v.Run.Seeds.Len())
		}
		if v.Faults > 0 {
			row.Faults = messages.Get("history.faults", "count", v.Faults)
		}
		if v.Time != nil {
			row.Slowest, row.Slow, card.Timed = v.Time.Slowest(), arena.NearLimit(v.Time.SlowestMS, v.Time.LimitMS), true
		}
		if c := v.Change; c != nil {
			row.Change, row.From, row.Finding = h.Change(c.Difference), messages.Get("history.from", "run", c.Name), c.Finding()
			row.Mark, row.Lead, row.Query = c.Mark(), leadOf(c), choice{against: v.PreviousID}.query()
		}
		card.Versions, card.Mixed = append(card.Versions, row), card.Mixed || v.OtherSeeds
	}
	card.Trend = trend(h)
	return card
}

// trend charts the versions that played the same seeds, if there are several.
func trend(h arena.History) *pages.Curve {
	versions := h.Trend(trendLength)
	if versions == nil {
		return nil
	}
	var estimates []estimate
	for _, v := range versions {
		estimates = append(estimates, estimate{v.Mean, v.Interval})
	}
	scale, peak := scaleFor(estimates), slices.IndexFunc(versions, func(v arena.Version) bool { return v.Best })
	curve := &pages.Curve{Axis: scale.ticks(!versions[0].Run.Game.Points)}
	every := (len(versions) + 4) / 5 // a phone has room for five names
	for i, v := range versions {
		stop := pages.Stop{Span: scale.span(estimates[i]), Value: h.Value(v.Mean), Peak: i == peak}
		if stop.At = 0.08 + 0.84*float64(i)/float64(len(versions)-1); (len(versions)-1-i)%every == 0 {
			stop.Label = text.Of(abridged(v.Name))
		}
		curve.Stops = append(curve.Stops, stop)
	}
	return curve
}

// abridged fits a name under a chart.
func abridged(name string) string {
	if short := fmt.Sprintf("%.7s", name); short != name {
		return fmt.Sprintf("%.6s…", name)
	}
	return name
}
