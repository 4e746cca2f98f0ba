package classes

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/a-h/templ"
)

func TestAPageIsSentEachPartWhenItChangesAndOnlyThen(t *testing.T) {
	list := func(names []string) templ.Component { return templ.Raw(names[0] + "é\"") }
	ann, bob := drawn("a", list, []string{"ann"}), drawn("b", list, []string{"bob"})
	for way, known := range map[string]ledger{"socket": {versions: map[string]any{}}, "poll": {map[string]any{}, digest}} {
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

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
