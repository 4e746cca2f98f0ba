// Package plan is a teacher's own material: her plans, the positions and questions in them, the file that holds one,
// and the [Library] that keeps them. A class runs copies of a plan's activities, so nothing here knows of classes.
//
// A plan is saved while it is being written. So there are two tests of an activity: Check refuses what no editor would
// make, and Lacks says what is still missing before a class can do it.
package plan

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"tiltyard/games"
	"tiltyard/games/plain"
	"tiltyard/games/text"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/tournament"
)

// The limits of a plan.
const (
	MaxActivities = 500
	MaxMinutes    = 600
	MaxChoices    = 8
	MaxSeeds      = 10   // games that a student's bot plays
	maxLine       = 300  // characters of a title, a question or a choice
	maxText       = 5000 // characters of any other text
	idLength      = 8
)

// Plan is a list of activities, of any games. Its texts are plain, and stay as they were typed.
type Plan struct {
	Title      string
	Activities []Activity
}

// Activity is one entry of a plan. It may hold settings that its kind has no use for, so that a change of kind loses
// nothing.
type Activity struct {
	ID      string              `json:"id,omitempty"` // stable within its plan: rounds hold on to it
	Title   string              `json:"title,omitempty"`
	Minutes games.Int           `json:"minutes,omitempty"`
	Kind    lesson.ActivityKind `json:"kind"`
	Game    string              `json:"game"`
	Step    string              `json:"step,omitempty"` // of the game's lesson, which a question or a talk shows in place of Own
	Against string              `json:"against,omitempty"`
	Level   games.Int           `json:"level,omitempty"`
	Seeds   games.Int           `json:"seeds,omitempty"`
	Swiss   games.Int           `json:"swiss,omitempty"` // the rounds of a tournament; 0 for all against all
	Own

	// The teacher's notes, which no student sees.
	Say           string `json:"say,omitempty"`
	Look          string `json:"look,omitempty"`
	Misconception string `json:"misconception,omitempty"`
}

// TitleText is the plan's title, or stands in for one.
func (p Plan) TitleText() text.Message {
	if strings.TrimSpace(p.Title) == "" {
		return messages.Get("untitled")
	}
	return text.Of(p.Title)
}

// Minutes is how long the whole plan takes.
func (p Plan) Minutes() (sum int) {
	for _, a := range p.Activities {
		sum += int(a.Minutes)
	}
	return sum
}

// Find is the index of the activity with an id, or -1.
func (p Plan) Find(id string) int {
	return slices.IndexFunc(p.Activities, func(a Activity) bool { return a.ID == id })
}

// Insert adds an activity at an index, under a new id, which it returns.
func (p *Plan) Insert(at int, a Activity) string {
	a.ID = newActivityID()
	p.Activities = slices.Insert(p.Activities, at, a)
	return a.ID
}

// newActivityID is never a number, which older rounds hold in place of an id.
func newActivityID() string { return "a" + match.NewID()[:idLength-1] }

// Remove takes away the activity at an index.
func (p *Plan) Remove(at int) { p.Activities = slices.Delete(p.Activities, at, at+1) }

// NewActivity is what the editor starts from.
func NewActivity(game *games.Game, kind lesson.ActivityKind) Activity {
	a := Activity{Minutes: 5, Kind: kind, Game: game.ID}
	if kind != lesson.PuzzleActivity { // a puzzle without settings has the game's own mix of them
		a.Position = FirstPosition(game)
	}
	return a
}

// Variant is the game as the activity's settings make it.
func (a Activity) Variant(game *games.Game) games.Variant {
	var params games.Params
	if a.Position != nil && a.Step == "" {
		params, _ = game.Params(a.Position.Params) // they have been checked
	}
	return game.Variant(params)
}

// Move takes the activity at one index to another, or as near to it as the plan goes.
func (p *Plan) Move(from, to int) {
	a := p.Activities[from]
	p.Remove(from)
	p.Activities = slices.Insert(p.Activities, max(0, min(to, len(p.Activities))), a)
}

// TitleText is the activity's title, or else what its kind is called.
func (a Activity) TitleText() text.Message {
	if strings.TrimSpace(a.Title) == "" {
		return KindTitle(a.Kind)
	}
	return text.Of(a.Title)
}

// KindTitle heads an activity that has no title of its own.
func KindTitle(kind lesson.ActivityKind) text.Message { return messages.Get("title." + string(kind)) }

// KindName is the kind in a word.
func KindName(kind lesson.ActivityKind) text.Message { return messages.Get("kind." + string(kind)) }

// CheckKind refuses a kind that there is none of.
func CheckKind(kind lesson.ActivityKind) error {
	all := lesson.ActivityKinds()
	if slices.Contains(all, kind) {
		return nil
	}
	return messages.Err("no-kind", "kinds", text.Commas(all[:len(all)-1]), "last", all[len(all)-1], "typed", plain.Quote(string(kind)))
}

// Suits reports whether a game can be used in a kind of activity.
func Suits(game *games.Game, kind lesson.ActivityKind) bool {
	return (kind != lesson.PairsActivity || len(game.Seats) == 2) && (kind != lesson.PuzzleActivity || game.HasPuzzles())
}

// KindsFor lists the kinds that a game suits.
func KindsFor(game *games.Game) []lesson.ActivityKind {
	return slices.DeleteFunc(lesson.ActivityKinds(), func(kind lesson.ActivityKind) bool { return !Suits(game, kind) })
}

// TakesStep reports whether an activity of a kind can name a lesson's step.
func TakesStep(kind lesson.ActivityKind, step *lesson.Step) bool {
	return kind == lesson.TalkActivity || kind == lesson.QuestionActivity && step.Question()
}

// Check refuses an activity that cannot be kept. It deals the activity's position, and so may think.
func (l *Library) Check(a Activity) error {
	game, err := l.Game(a.Game)
	if err = cmp.Or(err, CheckKind(a.Kind)); err != nil {
		return err
	}
	switch step := l.Step(a.Game, a.Step); {
	case !Suits(game, a.Kind):
		return messages.Err("kind-unfit", "game", game.TitleText(), "kind", KindName(a.Kind))
	case a.Step != "" && step == nil:
		return messages.Err("no-step", "game", game.ID, "typed", plain.Quote(a.Step))
	case a.Step != "" && !TakesStep(a.Kind, step):
		return messages.Err("step-unfit", "typed", plain.Quote(a.Step))
	}
	if a.Against != "" {
		_, err = game.Player(a.Against)
	}
	return cmp.Or(err,
		checkNumber("minutes", a.Minutes, MaxMinutes), checkNumber("level", a.Level, games.PuzzleLevels), CheckGames(a.Seeds, a.Swiss),
		checkText("title", a.Title, maxLine), checkText("say", a.Say, maxText), checkText("look", a.Look, maxText),
		checkText("misconception", a.Misconception, maxText), a.Check(game))
}

// Lacks says what must be added before a class can do the activity. It is zero if nothing must.
func (a Activity) Lacks() text.Message {
	if a.Step != "" {
		return text.Message{}
	}
	return a.Own.Lacks(a.Kind)
}

// CheckGames refuses a number of seeds, or of Swiss rounds, that bots cannot play. Either may be 0.
func CheckGames(seeds, swiss games.Int) error {
	return cmp.Or(checkNumber("seeds", seeds, MaxSeeds), checkNumber("swiss", swiss, tournament.MaxSwiss))
}

// checkNumber lets 0 stand for a number that was left out.
func checkNumber(field string, n, most games.Int) error {
	if n < 0 || n > most {
		return messages.Err("number."+field, "most", most)
	}
	return nil
}

func checkText(field, typed string, most int) error {
	switch length := utf8.RuneCountInString(typed); {
	case length > most:
		return messages.Err("text.long", "field", messages.Get("field."+field), "length", length, "most", most)
	case !utf8.ValidString(typed) || strings.Contains(typed, "\x00"):
		return messages.Err("text.not-text", "field", messages.Get("field."+field))
	}
	return nil
}
