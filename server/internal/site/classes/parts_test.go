package classes

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/a-h/templ"

	"tiltyard/games/text"
	"tiltyard/server/internal/lesson"
	pages "tiltyard/templates/classes"
	"tiltyard/templates/rich"
)

func TestAPageIsSentEachPartWhenItChangesAndOnlyThen(t *testing.T) {
	list := func(names []string) templ.Component { return templ.Raw(names[0] + "é\"") }
	ann, bob := drawn("a", list, []string{"ann"}), drawn("b", list, []string{"bob"})
	for way, known := range map[string]sentParts{"socket": {versions: map[string]any{}}, "poll": {map[string]any{}, digest}} {
		for i, step := range []struct {
			parts []part
			want  string
		}{
			{[]part{ann, bob}, `[{"id":"a","html":"anné\""},{"id":"b","html":"bobé\""}]`},
			{[]part{drawn("a", list, []string{"ann"}), bob}, `null`},
			{[]part{drawn("a", list, []string{"amy"})}, `[{"id":"a","html":"amyé\""}]`},
			{[]part{blank("a", 1), bob}, `[{"id":"a","html":"","data":1},{"id":"b","html":"bobé\""}]`},
		} {
			changed, err := known.update(t.Context(), step.parts, new(bytes.Buffer))
			must(t, err)
			if got, err := json.Marshal(changed); err != nil || string(got) != step.want {
				t.Errorf("by %s, step %d sent %s, %v", way, i, got, err)
			}
		}
	}
}

func TestAPollIsSentALessonsTextWhenItChanges(t *testing.T) {
	known := sentParts{map[string]any{}, digest}
	for _, words := range []string{"first", "second"} {
		task := pages.Task{Text: proseOf(lesson.Paragraph(text.Of(words)))}
		changed, err := known.update(t.Context(), []part{drawn("task", pages.TaskText, task)}, new(bytes.Buffer))
		must(t, err)
		if len(changed) != 1 || !bytes.Contains(changed[0].HTML, []byte(words)) {
			t.Errorf("for the %s text it was sent %v", words, changed)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAPollInAnotherLanguageIsSentEveryPartAgain(t *testing.T) {
	known, parts := sentParts{map[string]any{}, digest}, []part{drawn("a", rich.Text, text.You)}
	for _, language := range text.Languages() {
		ctx := text.WithLanguage(t.Context(), language)
		changed, err := known.update(ctx, parts, new(bytes.Buffer))
		must(t, err)
		if len(changed) != 1 || string(changed[0].HTML) != text.You.In(ctx) {
			t.Errorf("in %s it was sent %v", language, changed)
		}
	}
}
