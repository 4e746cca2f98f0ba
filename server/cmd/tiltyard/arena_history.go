package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math"
	"net/url"
	"slices"
	"strings"

	"tiltyard/games"
	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/store"
)

// historyURL has the key that lets a browser list the database's runs from the command line.
func historyURL(ctx context.Context, db *store.Store, site *url.URL, game *games.Game) (string, error) {
	key, err := arena.HistoryKey(ctx, db)
	return fmt.Sprintf("%s/arena/history/%s?game=%s", site, key, game.ID), err
}

// historyOf is the history that a stored run is in, or nil if it is in none.
func historyOf(ctx context.Context, db *store.Store, game *games.Game, id string) (*arena.History, error) {
	runs, err := arena.CommandRuns(ctx, db, game)
	group := arena.HistoryWith(arena.Histories(runs), id)
	if group == nil {
		return nil, err
	}
	history, err := arena.ReadHistory(ctx, db, group)
	return &history, err
}

// printHistories is all that --history does. The latest comes last, next to the prompt.
func (c arenaCommand) printHistories(ctx context.Context, con console, db *store.Store, site *url.URL, game *games.Game) error {
	runs, err := arena.CommandRuns(ctx, db, game)
	if err != nil {
		return err
	}
	link, err := historyURL(ctx, db, site, game)
	if err != nil {
		return err
	}
	type entry struct {
		Params games.Params `json:"params"`
		arena.History
	}
	entries, t := []entry{}, new(arenaText)
	for _, group := range slices.Backward(arena.Histories(runs)) {
		history, err := arena.ReadHistory(ctx, db, group)
		if err != nil {
			return err
		}
		entries = append(entries, entry{group[0].Params, history})
		t.row(describeGame(group[0].Plan) + describeOpponents(group[0].Plan))
		t.history(history, len(history.Versions))
		t.row()
	}
	if c.JSON {
		return json.NewEncoder(con.out).Encode(map[string]any{"game": game.ID, "url": link, "histories": entries})
	}
	if len(entries) == 0 {
		t.row(fmt.Sprintf("%s has no run of %s with a program or a name.", db, game.ID))
	} else {
		t.row(fmt.Sprintf("With a server on %s, this link shows all these runs:\n%s", db, link))
	}
	return t.print(con.out)
}

func describeOpponents(p arena.Plan) string {
	if !p.Duel() {
		return ""
	}
	var names []string
	for _, e := range p.Entrants[1:] {
		names = append(names, e.Name)
	}
	return ", against " + strings.Join(names, ", ")
}

// history is a table of the latest versions, and the trend.
func (t *arenaText) history(h arena.History, latest int) {
	shown := h.Versions[max(len(h.Versions)-latest, 0):]
	t.row()
	t.row("run", "when", "commit", "seeds", measureHeading(shown[0].Run.Game), "change", "failed", "slowest", "note")
	for _, v := range shown {
		seeds, mean, change, faults, slowest := fmt.Sprint(v.Done), h.Value(v.Mean).String(), "", "", ""
		if v.State != arena.Finished {
			seeds += fmt.Sprint("/", v.Run.Seeds.Len())
		}
		if v.OtherSeeds {
			seeds += "*"
		}
		if v.Best {
			mean += " best"
		}
		if v.Change != nil {
			change = strings.TrimSpace(fmt.Sprintf("%s %s from %s", v.Change.Mark(), h.Change(v.Change.Difference), v.Change.Name))
		}
		if v.Faults > 0 {
			faults = fmt.Sprint(v.Faults)
		}
		if v.Time != nil {
			slowest = v.Time.Slowest().String()
		}
		t.row(v.Name, v.Created.Format("Jan _2 15:04"), cmp.Or(v.ShortCommit(), "-"), seeds, mean, cmp.Or(change, "-"), cmp.Or(faults, "-"), cmp.Or(slowest, "-"), v.Note)
	}
	if line := trend(h); line != "" {
		t.row(line)
	}
	var key []string
	for _, part := range [][2]string{{"▲", "▲ better"}, {"▼", "▼ worse"}, {"▽", "▽ a big drop that may be luck"}} {
		if slices.ContainsFunc(shown, func(v arena.Version) bool { return v.Change != nil && v.Change.Mark() == part[0] }) {
			key = append(key, part[1])
		}
	}
	if len(shown) > 1 {
		key = append(key, "a change is paired on common seeds, and may be luck if it has no mark")
	}
	if slices.ContainsFunc(shown, func(v arena.Version) bool { return v.OtherSeeds }) {
		key = append(key, "* other seeds, so not in the trend")
	}
	if key != nil {
		t.row("(" + strings.Join(key, "; ") + ")")
	}
}

// trendLength is how many versions a trend has room for on a line.
const trendLength = 50

// trend draws the means of the versions that played the same seeds, if there are several.
func trend(h arena.History) string {
	var means []float64
	for _, v := range h.Trend(trendLength) {
		means = append(means, v.Mean)
	}
	if means == nil {
		return ""
	}
	low, high, levels := slices.Min(means), slices.Max(means), []rune("▁▂▃▄▅▆▇█")
	var line []rune
	for _, mean := range means {
		line = append(line, levels[int(math.Round(float64(len(levels)-1)*(mean-low)/cmp.Or(high-low, 1)))])
	}
	return fmt.Sprintf("trend: %s  (lowest %s, highest %s)", string(line), h.Value(low), h.Value(high))
}
