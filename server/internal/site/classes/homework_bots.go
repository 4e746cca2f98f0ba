package classes

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/go-chi/chi/v5"

	"tiltyard/games"
	"tiltyard/games/plain"
	"tiltyard/games/text"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/remote"
	"tiltyard/server/internal/site/frame"
	"tiltyard/server/internal/site/request"
	pages "tiltyard/templates/classes"
)

// botChoices is what the form for homework offers for bots.
func botChoices() pages.BotChoices {
	choices := pages.BotChoices{UsualEntries: classroom.UsualEntries, MostEntries: classroom.MaxEntries}
	for _, game := range catalog.Games() {
		shown := pages.BotGame{Game: game}
		for _, preset := range classroom.DealtPresets(game) {
			shown.Presets = append(shown.Presets, pages.BotPreset(preset))
		}
		if shown.Presets != nil {
			choices.Games = append(choices.Games, shown)
		}
	}
	return choices
}

// botsIn reads those fields.
func botsIn(form url.Values, m *classroom.Material) {
	m.Game, m.Preset, _ = strings.Cut(form.Get("bots"), " ")
	// Left to itself, 0 would stand for the usual number.
	m.Bots, m.Against, m.Entries = true, form.Get("against-"+m.Game), games.Int(cmp.Or(number(plain.Number(form.Get("entries"))), -1))
}

// enterBot plays the entry that the query names.
func enterBot(ctx context.Context, r *http.Request, room *classroom.Room, student match.Viewer, line remote.Line) error {
	query := r.URL.Query()
	own, err := room.OpenHomework(ctx, student, number(query.Get("homework")))
	if err != nil {
		return err
	}
	// On a shared computer, a page that was left open must not spend the entries of whoever signs in next.
	if query.Has("student") && number(query.Get("student")) != own.StudentID() {
		return refusal.New(refusal.Stale, messages.Get("homework.bots.other-student"))
	}
	return own.PlayBot(ctx, number(query.Get("task")), number(query.Get("entry")), line, func(game classroom.EntryGame) error {
		result := resultOf(r, game.Played)
		result["played"], result["games"], result["points"] = game.Number, game.Of, game.Points
		return line.Send(map[string]any{"result": result})
	})
}

func ratingText(score float64) text.Message { return text.Of(text.Decimal(score, 1)) }

// botTableOf sets the students among the strategy that they are measured against.
func botTableOf(t classroom.BotTable) pages.BotTable {
	strategy := frame.StrategyTitle(t.Game, t.Against)
	all := []ranking{{pages.Row{Name: strategy, Grade: ratingText(classroom.LevelScore), Strategy: true}, classroom.LevelScore}}
	for _, student := range t.Rows {
		row := pages.Row{Name: text.Of(student.Name), Grade: ratingText(student.Score), Student: true, Own: student.Own}
		if student.Name == "" {
			row.Name, row.Student = messages.Get("name.classmate"), false
		}
		if student.Played < t.Games {
			row.Note = messages.Get("homework.bots.played", "played", student.Played, "count", t.Games)
		}
		all = append(all, ranking{row, student.Score})
	}
	return pages.BotTable{
		Title: t.Title, Strategy: strategy, Duel: len(t.Game.Seats) > 1, Games: t.Games, Entries: t.Entries, NamesHidden: t.NamesHidden, Rows: ranked(all),
	}
}

func botWorkOf(work *classroom.BotWork) *pages.BotWork {
	if work == nil {
		return nil
	}
	shown := &pages.BotWork{Games: work.Games, Left: work.Left, Next: work.Next}
	for _, entry := range work.Entries {
		shown.Entries = append(shown.Entries, pages.BotEntry{Begun: entry.Begun, Played: entry.Played, Score: ratingText(entry.Score)})
	}
	return shown
}

// botTaskPage is taskPage for a bot.
func (s *server) botTaskPage(w http.ResponseWriter, r *http.Request, own *classroom.Copy, task int, e classroom.Exercise) error {
	table, err := own.Table(r.Context(), task)
	if err != nil {
		return err
	}
	page := pages.BotTask{
		OwnTask: s.taskOf(own, task, e), Table: botTableOf(table), Setting: e.Game.Variant(e.Params).Title,
		Query:    fmt.Sprintf("homework=%d&task=%d&student=%d", own.ID, task, own.StudentID()),
		Practice: practicePath(e.Game, e.Params, e.Against),
		Program:  programPath(chi.URLParam(r, "code"), e.Game, e.Params, fmt.Sprintf("?homework=%d&task=%d", own.ID, task+1)),
	}
	if preset, ok := e.Game.PresetOf(e.Params); ok {
		page.Setting = preset.TitleText()
	}
	return request.WritePage(w, r, http.StatusOK, pages.BotTaskPage(s.Paths, page))
}

type botsJSON struct {
	Against     string         `json:"against"`
	Games       int            `json:"games"`
	Entry       int            `json:"entry,omitempty"`
	EntriesLeft int            `json:"entries_left"`
	Entries     []botEntryJSON `json:"entries"`
	Table       []botPlaceJSON `json:"table"`
}

type botEntryJSON struct {
	Played int     `json:"played"`
	Score  float64 `json:"score"`
}

type botPlaceJSON struct {
	Place int    `json:"place"`
	Name  string `json:"name,omitempty"`
	You   bool   `json:"you,omitempty"`
	botEntryJSON
}

func describeBots(r *http.Request, own *classroom.Copy, task int, work classroom.BotWork) (*botsJSON, error) {
	table, err := own.Table(r.Context(), task)
	j := &botsJSON{Against: table.Against, Games: work.Games, Entry: work.Next, EntriesLeft: work.Left, Entries: []botEntryJSON{}, Table: []botPlaceJSON{}}
	for _, entry := range work.Entries {
		j.Entries = append(j.Entries, botEntryJSON{entry.Played, entry.Score})
	}
	for _, row := range table.Rows {
		ahead := slices.IndexFunc(table.Rows, func(other classroom.BotRow) bool { return other.Score == row.Score })
		j.Table = append(j.Table, botPlaceJSON{ahead + 1, row.Name, row.Own, botEntryJSON{row.Played, row.Score}})
	}
	return j, err
}
