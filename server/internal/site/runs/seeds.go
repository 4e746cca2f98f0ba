package runs

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"tiltyard/games/text"
	"tiltyard/server/internal/arena"
	pages "tiltyard/templates/runs"
)

// seedsAtOnce is how many rows of the table of seeds are on one page. The default seeds fit.
const seedsAtOnce = 200

// choice is what a reader has chosen on a run's page. It is all in the address, so that Back returns to it.
type choice struct {
	against string // a run's id, in place of the one that it was made against
	entrant int
	sort    string // a column, with "-" before it for the highest first
	page    int    // from 1
}

// readChoice takes whatever makes no sense for the default.
func readChoice(query url.Values, run arena.Run) choice {
	c := choice{against: query.Get("against")}
	if n, err := strconv.Atoi(query.Get("entrant")); err == nil && n >= 0 && n < len(run.Entrants) {
		c.entrant = n
	}
	if _, ok := orders[strings.TrimPrefix(query.Get("sort"), "-")]; ok {
		c.sort = query.Get("sort")
	}
	c.page, _ = strconv.Atoi(query.Get("page"))
	return c
}

// query is "" for the defaults, and else starts with "?".
func (c choice) query() string {
	values := url.Values{}
	for name, value := range map[string]string{"against": c.against, "entrant": strconv.Itoa(c.entrant), "sort": c.sort, "page": strconv.Itoa(c.page)} {
		if value != "" && value != "0" {
			values.Set(name, value)
		}
	}
	return strings.TrimSuffix("?"+values.Encode(), "?")
}

// orders has the columns that sort, each from the lowest.
var orders = map[string]func(a, b arena.SeedRow) int{
	"seed":   func(a, b arena.SeedRow) int { return cmp.Compare(a.Seed, b.Seed) },
	"score":  func(a, b arena.SeedRow) int { return cmp.Compare(a.Score, b.Score) },
	"change": func(a, b arena.SeedRow) int { return cmp.Compare(a.Change(), b.Change()) },
	"time":   func(a, b arena.SeedRow) int { return cmp.Compare(a.MS, b.MS) },
}

func sortRows(rows []arena.SeedRow, sort string) {
	column, falling := strings.CutPrefix(sort, "-")
	order := orders[column]
	slices.SortStableFunc(rows, func(a, b arena.SeedRow) int {
		switch {
		case column == "change" && a.Other == nil && b.Other != nil: // a seed with no change to show is last either way
			return 1
		case column == "change" && a.Other != nil && b.Other == nil:
			return -1
		case falling:
			return order(b, a)
		}
		return order(a, b)
	})
}

// seedTable lists one entrant's seeds beside those of another, which may be nil.
func (r report) seedTable(c choice, own arena.Results, other *arena.Results) *pages.SeedTable {
	rows := own.Rows(other)
	table := &pages.SeedTable{
		Paired: other != nil, Timed: slices.ContainsFunc(rows, func(row arena.SeedRow) bool { return row.MS >= 0 }),
		Opens: hasReplays(r.run, c.entrant),
		Query: choice{against: c.against, entrant: c.entrant}.query(), About: messages.Get("seeds.about"),
	}
	sort, seedTitle := cmp.Or(c.sort, "seed"), messages.Get("seeds.seed")
	if r.Inputs {
		seedTitle = messages.Get("seeds.input")
	}
	var otherName text.Message
	if other != nil {
		sort, otherName = cmp.Or(c.sort, "change"), r.names[other.Entrant]
		if other.Run.ID != r.ID {
			otherName = text.Of(other.Run.Title())
		}
		table.About = messages.Get("seeds.about-pair", "other", otherName)
	}
	if !table.Opens {
		table.About = messages.Get("seeds.no-moves")
	}
	if r.run.Duel() {
		table.About = text.Join(messages.Get("seeds.duel"), table.About)
	}
	if r.Done > len(rows) {
		table.About = text.Join(table.About, messages.Get("seeds.first-only", "count", len(rows)))
	}
	column := func(first string, title text.Message) {
		name := strings.TrimPrefix(first, "-")
		shown, next := pages.Column{ID: name, Title: title}, choice{against: c.against, entrant: c.entrant, sort: first}
		switch sort {
		case name:
			shown.Sort, next.sort = "ascending", "-"+name
		case "-" + name:
			shown.Sort, next.sort = "descending", name
		}
		shown.Query = next.query()
		table.Columns = append(table.Columns, shown)
	}
	column("seed", seedTitle)
	column("score", messages.Get("seeds.score"))
	if table.Paired {
		table.Columns = append(table.Columns, pages.Column{ID: "other", Title: otherName})
		column("change", messages.Get("seeds.change"))
	}
	if table.Timed {
		column("-time", messages.Get("seeds.time"))
	}
	if len(r.names) > 1 {
		for i, name := range r.names {
			table.Entrants = append(table.Entrants, pages.Link{Text: name, Query: choice{against: c.against, entrant: i, sort: c.sort}.query(), Current: i == c.entrant})
		}
	}
	sortRows(rows, sort)
	for _, row := range turnTo(table, c, rows) {
		table.Rows = append(table.Rows, r.seedRow(c.entrant, row))
	}
	return table
}

// hasReplays is false for a bot from the editor, which stores no moves, and for whoever meets it in a duel.
func hasReplays(run arena.Run, entrant int) bool {
	return run.FromCommand() || !run.HasProgram() || !run.Duel() && run.Entrants[entrant].Strategy != ""
}

// turnTo cuts out the chosen page, and gives the table its links to those on either side.
func turnTo(table *pages.SeedTable, c choice, rows []arena.SeedRow) []arena.SeedRow {
	last := (len(rows)-1)/seedsAtOnce + 1
	page := min(max(c.page, 1), last)
	from, to := (page-1)*seedsAtOnce, min(page*seedsAtOnce, len(rows))
	if last > 1 {
		table.Range = messages.Get("seeds.range", "from", from+1, "to", to, "all", len(rows))
	}
	if c.page = page - 1; page > 1 {
		table.Before = c.query()
	}
	if c.page = page + 1; page < last {
		table.After = c.query()
	}
	return rows[from:to]
}

func (r report) seedRow(entrant int, row arena.SeedRow) pages.SeedRow {
	shown := pages.SeedRow{Seed: fmt.Sprint(row.Seed), Name: arena.SeedName(row.Seed, row.Input), Score: r.SeedScore(row.Score)}
	if row.Verdict != arena.Accepted {
		shown.Verdict = row.VerdictText()
	}
	if row.Other != nil {
		shown.Other, shown.Change, shown.Lead = r.SeedScore(row.Other.Score), r.SeedChange(row.Change()), cmp.Compare(row.Change(), 0)
	}
	if row.MS >= 0 {
		shown.Time = arena.Milliseconds(row.MS)
		shown.Slow = r.run.Entrants[entrant].Strategy == "" && arena.NearLimit(row.MS, r.run.TimeLimit.Milliseconds())
	}
	return shown
}
