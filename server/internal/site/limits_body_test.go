package site

import (
	"bytes"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"strings"
	"testing"

	"tiltyard/games"
	"tiltyard/templates/fields"
)

// costlyBody is a request that is cheap to send, and would take much memory to build.
type costlyBody struct{ name, path, kind, body, refusal string }

func costlyBodies() (all []costlyBody) {
	repeat := func(item string, n int) string { return strings.TrimSuffix(strings.Repeat(item+",", n), ",") }
	replay := func(params, moves string) string {
		return `{"format":"tiltyard-replay","version":1,"game":"nim","rules":1,"seed":"1","seats":["human","human"],"params":` +
			params + `,"moves":[` + moves + `]}`
	}
	move := func(seat, reasons int) string {
		return fmt.Sprintf(`{"move":"1 1","seat":%d,"by":"person","reasons":{"x":"%s"}}`, seat, strings.Repeat("x", reasons))
	}
	form := func(fields ...string) (kind, body string) {
		var out bytes.Buffer
		parts := multipart.NewWriter(&out)
		for i := 0; i < len(fields); i += 2 {
			_ = parts.WriteField(fields[i], fields[i+1]) // a buffer takes anything
		}
		_ = parts.Close()
		return parts.FormDataContentType(), out.String()
	}
	const piles, encoded = `{"piles":[2000]}`, "application/x-www-form-urlencoded"
	for _, c := range [][3]string{
		{"empty moves", replay(piles, repeat("{}", 1_390_000)), "a list of more than 2000 items"},
		{"much help", replay(piles, repeat(`{"help":[`+repeat(`""`, 650)+`]}`, 2000)), "more than 100000 names and values"},
		{"typed piles", replay(`{"piles":"`+strings.Repeat("1 ", 2_000_000)+`"}`, ""), "may have at most 64 KiB"},
		{"a long move", replay(piles, `{"by":"person","move":"`+strings.Repeat("1 ", 2_000_000)+`"}`), "may have at most 8 KiB"},
		{"long reasons", replay(piles, move(0, 4_000_000)), "may have at most 16 KiB"},
		{"many reasons", replay(piles, repeat(move(0, 1900)+","+move(1, 1900), 1000)), "at most 1 MiB in all"},
	} {
		kind, body := form("replay", c[1])
		all = append(all, costlyBody{c[0], "/api/v1/replays", encoded, c[1], c[2]}, costlyBody{c[0] + " in a form", "/watch/open", kind, body, c[2]})
	}
	kind, run := form("contest", "candy", "input", "1", "output", strings.Repeat("F\n", 2_000_000))
	return append(all,
		costlyBody{"a long output", "/watch/open", kind, run, "may have at most 64 KiB"},
		costlyBody{"seats", "/api/v1/matches", encoded, `{"game":"nim","seats":[` + repeat(`""`, 170_000) + `]}`, "more than 2000 items"},
		costlyBody{"piles", "/api/v1/matches", encoded, `{"game":"nim","params":{"piles":[` + repeat("1", 250_000) + `]}}`, "more than 2000 items"},
		costlyBody{"piles as text", "/play/nim", encoded, "preset=" + fields.OwnSettings + "&" + fields.Input(games.Field{Name: "piles"}) + "=" + strings.Repeat("1+", 250_000), "from 1 to 20"},
		costlyBody{"strategies", "/api/v1/arena", encoded, `{"game":"nim","strategies":[` + repeat(`""`, 170_000) + `]}`, "more than 2000 items"},
	)
}

func (b costlyBody) send(t testing.TB, c client) {
	response, err := c.http.Post(c.url+b.path, b.kind, strings.NewReader(b.body))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	if text, _ := io.ReadAll(response.Body); response.StatusCode != http.StatusUnprocessableEntity || !bytes.Contains(text, []byte(b.refusal)) {
		t.Errorf("%s gives %d %.300s, want %q", b.name, response.StatusCode, text, b.refusal)
	}
}

func TestCostlyBodiesAreRefusedByTheLimitThatTheyPass(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for _, b := range costlyBodies() {
		b.send(t, c)
	}
}

// BenchmarkRefusals counts all that is allocated for a request, the client's share included.
func BenchmarkRefusals(b *testing.B) {
	c := newClient(b)
	for _, body := range costlyBodies() {
		b.Run(body.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				body.send(b, c)
			}
		})
	}
}
