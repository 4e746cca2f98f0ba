package boards_test

import (
	"context"
	"fmt"
	"html"
	"regexp"
	"strings"
	"testing"

	"github.com/a-h/templ"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/templates/boards"
	"tiltyard/templates/boards/candy"
	"tiltyard/templates/boards/lottery"
	"tiltyard/templates/boards/signboard"
)

var (
	// The letters A and B alone are moves. A missing message shows as its id, which is plain too.
	plainWord = regexp.MustCompile(`[A-Za-z]{2,}|[C-Za-z]`)
	tag       = regexp.MustCompile(`<[^>]*>`)
	label     = regexp.MustCompile(` (?:aria-label|title)=(?:"([^"]*)"|'([^']*)')`)
)

// readable is what a person sees or hears of some markup.
func readable(markup string) string {
	var words strings.Builder
	for _, found := range label.FindAllStringSubmatch(markup, -1) {
		fmt.Fprintln(&words, found[1], found[2])
	}
	return html.UnescapeString(words.String() + tag.ReplaceAllString(markup, " "))
}

func TestBoardsSayNothingThatIsNotInACatalogue(t *testing.T) {
	all := exactExtremes()
	for board := range all {
		for _, preset := range board.Game.Presets {
			all[board] = append(all[board], preset.Params)
		}
	}
	// The maths of the games of chance is slow, so theirs are small.
	all[candy.Board] = []string{`{"size":4}`}
	all[lottery.Board] = []string{`{"vases":2,"players":4}`, `{"vases":3,"players":7}`, `{"vases":8,"players":12}`}
	all[signboard.Board] = []string{`{"grid":3}`}
	for board, setups := range all {
		t.Run(board.Game.ID, func(t *testing.T) {
			for _, params := range setups {
				for _, strategy := range []string{"random", games.Best} {
					proofreadGame(t, board, start(t, board, params), strategy)
				}
			}
		})
	}
}

// proofreadGame plays a game, or the start of a long one, and writes all that its board can say in the pseudo-language.
func proofreadGame(t *testing.T, board *boards.Board, position games.Position, strategy string) {
	ctx := text.WithLanguage(t.Context(), text.Pseudo)
	player, err := board.Game.Player(strategy)
	must(t, err)
	for ply := range 20 {
		thinking := games.Thinking{Rand: games.Deal{}.Dice(ply), Budget: games.Budget{Playouts: 500}, Explain: true}
		names := []text.Message{text.You, text.Of("Ž"), text.You}[ply/2%2:]
		s := boards.Scene{View: position.View(position.Turn()), Names: names, Active: !position.Over()}
		s.Maths, err = board.Game.Maths(s.View, thinking)
		must(t, err)
		revealed := boards.Scene{View: position.Reveal(), Names: names}
		proofread(ctx, t, board.Cover, board.Draw(s), board.Explain(s), board.Draw(revealed))
		proofread(ctx, t, spoken(ctx, board.Tell(s).Said), spoken(ctx, board.Tell(s).Ask), spoken(ctx, board.Tell(revealed).Said))
		proofread(ctx, t, spoken(ctx, board.Tell(s).Goal))
		for _, tip := range board.Guide(s) {
			proofread(ctx, t, spoken(ctx, tip.Text))
		}
		if position.Over() {
			return
		}
		decision, err := player.Choose(s.View, thinking)
		must(t, err)
		proofread(ctx, t, spoken(ctx, board.Name(decision.Move)), board.Why(s, decision.Move, decision.Reasons))
		position, _, err = position.Play(decision.Move)
		must(t, err)
	}
}

func spoken(ctx context.Context, m text.Message) templ.Component {
	return templ.Raw(html.EscapeString(m.In(ctx)))
}

func proofread(ctx context.Context, t *testing.T, components ...templ.Component) {
	t.Helper()
	for _, c := range components {
		words := readable(render(ctx, t, c))
		if at := plainWord.FindStringIndex(words); at != nil {
			t.Fatalf("this is in no catalogue: %.80q", words[at[0]:])
		}
	}
}

func TestTextInMarkupIsEscaped(t *testing.T) {
	const words = `<b> & "it's"`
	markup := render(t.Context(), t, boards.MarkupFunc(func(m boards.Markup) boards.Markup {
		return m.Raw("<p title='").Text(words).Raw("'>").Text(words).Raw("</p>")
	}))
	if got := readable(markup); strings.Count(got, words) != 2 {
		t.Errorf("%s reads as %q", markup, got)
	}
}
