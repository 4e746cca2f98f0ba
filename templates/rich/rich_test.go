package rich

import (
	"testing"
	"testing/fstest"

	"github.com/a-h/templ"

	"tiltyard/games/text"
)

func TestWhatPeopleTypedStaysText(t *testing.T) {
	bundle := text.NewBundle(fstest.MapFS{"messages/en.json": {Data: []byte(`{"won": "<b>{name}</b> {icon}"}`)}})
	for want, m := range map[string]text.Message{
		"<b>&lt;i&gt;</b> <svg></svg>": bundle.Get("won", "name", "<i>", "icon", templ.Raw("<svg></svg>")),
		"&lt;i&gt;":                    text.Of("<i>"),
	} {
		if got, err := templ.ToGoHTML(t.Context(), Text(m)); err != nil || string(got) != want {
			t.Errorf("got %s, want %s: %v", got, want, err)
		}
	}
}
