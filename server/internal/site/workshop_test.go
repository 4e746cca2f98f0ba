package site

import (
	"fmt"
	"html"
	"math/rand/v2"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"
)

func TestTheWorkshopSaysOnlyWhatIsKnown(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for query, want := range map[string]string{
		"ticked&take=2&take=1&leave1=1&leave1=2&leave1=4&leave2=1&leave2=2&leave2=4&leave3=1": "<h2>Kayles</h2>",
		"rule=0.165":                   "Period 1,550, from size 5,181 on. This is proved.",
		"rule=squares":                 "The sizes up to 16,384 prove no period.",
		"rule=1,3,4&sizes=14":          "the perfect player will win",
		"rule=kayles&sizes=401":        "at most 400",
		"rule=1,3,4&sizes=1000000":     "more than 2000 moves",
		"rule=10000&sizes=%3Cb%3Ex%22": "&lt;b&gt;x",
	} {
		c.want("GET /workshop?"+query, "", "", http.StatusOK, want)
	}
	for query, want := range map[string]string{
		"ticked": "has no moves", "ticked&take=x&leave0=3": "from 1 to 10000", "ticked&take=40&leave40=4": "at most 32", "rule=%3Cb%3E": "&lt;b&gt;",
	} {
		c.want("GET /workshop?"+query, "", "", http.StatusUnprocessableEntity, want)
	}
	if page := c.want("GET /workshop?rule=1", "", "", http.StatusOK, ""); strings.Contains(page.body, `id="puzzles"`) {
		t.Error("no move matters when a move takes 1, yet puzzles are offered")
	}
}

func TestEachKnownGameOfTheWorkshopLeadsToAGameAndPuzzles(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	examples := regexp.MustCompile(`href="/yard(/workshop\?[^"]+)"`).FindAllStringSubmatch(c.want("GET /workshop", "", "", http.StatusOK, "").body, -1)
	if len(examples) < 7 {
		t.Fatalf("there are only %d examples", len(examples))
	}
	for _, example := range examples {
		page := c.want("GET "+example[1], "", "", http.StatusOK, "you can win").body
		title := regexp.MustCompile(`<h2>([^<]+)</h2>`).FindStringSubmatch(page)[1]
		game := regexp.MustCompile(`/play/heaps\?[^"]+`).FindString(page)
		c.want("GET "+html.UnescapeString(game), "", "", http.StatusOK, "<title>"+title)
		level, rules, _ := strings.Cut(regexp.MustCompile(`/learn/heaps/puzzles/[^"]+`).FindString(page), "?")
		c.want("GET "+level+"/1?"+rules, "", "", http.StatusOK, "heaps-tray")
	}
}

// BenchmarkWorkshop asks for a rule that the server has not seen, with so many numbers ticked at random.
func BenchmarkWorkshop(b *testing.B) {
	c, dice := newClient(b), rand.New(rand.NewPCG(1, 2))
	for _, digits := range []int{4, 12} {
		b.Run(fmt.Sprint(digits), func(b *testing.B) {
			var slowest time.Duration
			for b.Loop() {
				code, start := "0.", time.Now()
				for range digits {
					code += fmt.Sprint(1 + dice.IntN(7))
				}
				c.want("GET /workshop?rule="+code, "", "", http.StatusOK, "")
				slowest = max(slowest, time.Since(start))
			}
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
		})
	}
}
