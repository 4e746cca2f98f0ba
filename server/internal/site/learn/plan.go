package learn

import (
	"cmp"
	"net/http"
	"net/url"

	"tiltyard/games"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/site/frame"
	"tiltyard/server/internal/site/request"
	"tiltyard/templates/fields"
	pages "tiltyard/templates/learn"
)

func (s *server) planPage(w http.ResponseWriter, r *http.Request) error {
	l, err := s.lessonOf(r)
	if err != nil {
		return err
	}
	plan, minute := make([]pages.Entry, len(l.Plan)), 0
	for i, entry := range l.Plan {
		plan[i] = pages.Entry{
			From: minute, To: minute + entry.Minutes, Title: entry.Title, Activity: activityLink(l.Game, entry.Activity),
			Say: entry.Say, Look: entry.Look, Misconception: entry.Misconception,
		}
		minute += entry.Minutes
	}
	return request.WritePage(w, r, http.StatusOK, pages.PlanPage(s.Paths, s.outline(l), plan))
}

// activityLink names an activity, and leads to the page that has its board.
func activityLink(game *games.Game, a lesson.Activity) pages.Link {
	link := pages.Link{Title: messages.Get("activity." + string(a.Kind))}
	if a.Against != "" {
		link.Title = messages.Get("against."+string(a.Kind), "strategy", frame.StrategyTitle(game, a.Against))
	}
	switch {
	case a.Kind == lesson.PuzzleActivity:
		link.Path = levelPath(game, a.Level)
	case a.Kind.ForBots():
		link.Path = "/editor/" + game.ID
	case a.Kind == lesson.PairsActivity || a.Preset != "", a.Against != "" && a.Step.Kind != lesson.Play:
		link.Path = "/play/" + game.ID + "?" + setupForm(game, a).Encode()
	case a.Step != nil:
		link.Path = lesson.StepPath(game, a.Step)
	}
	return link
}

// setupForm fills in the form for a match like an activity's.
func setupForm(game *games.Game, a lesson.Activity) url.Values {
	form := url.Values{"preset": {cmp.Or(a.Preset, fields.OwnSettings)}, "opponent": {cmp.Or(a.Against, fields.Alone)}}
	if a.Kind == lesson.PairsActivity {
		form.Set("opponent", fields.SameScreen)
	}
	if a.Step != nil {
		for _, field := range game.Fields {
			form.Set(fields.Input(field), a.Params.Text(field.Name))
		}
	}
	return form
}
