package site

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/site/request"
)

// enterNim plays an entry a request at a time, as a page behind a proxy does, and returns the last message.
func (c *lessonClass) enterNim(student int, query string) string {
	c.t.Helper()
	for body := "{}"; ; {
		var reply struct{ Messages []json.RawMessage }
		must(c.t, json.Unmarshal([]byte(c.page(c.tokens[student], "POST /class/{code}/bot/poll?"+query, body).body), &reply))
		var last struct {
			Turn *struct {
				Ply  int
				View struct{ Piles []int }
			}
		}
		message := reply.Messages[len(reply.Messages)-1]
		if must(c.t, json.Unmarshal(message, &last)); last.Turn == nil {
			return string(message)
		}
		body = fmt.Sprintf(`{"message":{"ply":%d,"move":%q}}`, last.Turn.Ply, bestAtNim(last.Turn.View.Piles))
	}
}

// bestAtNim leaves a nim-sum of 0. Where it cannot, it takes a whole pile, which keeps the game short.
func bestAtNim(piles []int) string {
	sum := 0
	for _, stones := range piles {
		sum ^= stones
	}
	if i := slices.IndexFunc(piles, func(stones int) bool { return stones^sum < stones }); i >= 0 {
		return fmt.Sprint(i+1, " ", piles[i]-(piles[i]^sum))
	}
	return fmt.Sprint(slices.Index(piles, slices.Max(piles))+1, " ", slices.Max(piles))
}

func TestABotIsHomeworkWithATableAndAMark(t *testing.T) {
	t.Parallel()
	class := newClient(t).newClass("Anastasia", "Bartholomew")
	homework := class.set(nextWeek, `"bots":true,"game":"nim","against":"optimal","seeds":2`)
	const task = "/join/{code}/homework/1/1"
	class.sees(class.tokens[1], task, "Write a bot: Nim", "You have 5 entries left.", "Nobody has entered", `data-round="1"`)
	if said := class.enterNim(2, "homework=1&task=0&student=1&entry=1"); !strings.Contains(said, "Another student") {
		t.Errorf("a page that another student left open is told %s", said)
	}
	if said := class.enterNim(1, "homework=1&task=0&student=1&entry=1"); said != `{"done":true}` {
		t.Fatalf("the entry ends with %s", said)
	}
	class.sees(class.tokens[1], task, "Your score is 50.0 out of 100.", `data-round="2"`)
	class.sees(class.tokens[2], task, "Anastasia", "You have 5 entries left.")
	class.want("GET "+homework, class.tokens[1], "", http.StatusOK,
		`"bots":{"against":"optimal","games":4,"entry":2,"entries_left":4,"entries":[{"played":4,"score":50}],`+
			`"table":[{"place":1,"name":"Anastasia","you":true,"played":4,"score":50}]}`)

	class.page(class.Token, "POST /class/{code}/homework/1", "do=hide-names")
	class.sees(class.tokens[2], task, "!Anastasia", "A classmate")
	class.want("GET "+homework, class.tokens[2], "", http.StatusOK, `"table":[{"place":1,"played":4,"score":50}]`)
	class.sees(class.Token, "/class/{code}/homework/1", "Show the names", "!A classmate", "!Print a worksheet")

	class.sees(class.Token, "/class/{code}/progress", `aria-label="50.0 out of 100">50.0<`)
	class.sees(class.Token, "/class/{code}/progress/1", "50.0 out of 100", "!went wrong")
	class.sees(class.Token, "/class/{code}/progress/1/1", "Entry 1", "Result: 50.0 out of 100")
	class.sees(class.Token, "/class/{code}/progress/1/2", "!Entry 1")
	book, err := excelize.OpenReader(strings.NewReader(class.page(class.Token, "GET /class/{code}/results.xlsx", "").body))
	must(t, err)
	defer func() { must(t, book.Close()) }()
	marks, err := book.GetRows("Marks")
	must(t, err)
	answers, err := book.GetRows("Answers")
	if must(t, err); fmt.Sprint(marks[3:], answers[1][6:9]) != "[[Anastasia 0 0 0 50] [Bartholomew 0 0 0]] [  50.0 out of 100]" {
		t.Errorf("the gradebook has %q and %q", marks, answers)
	}

	p := newProofreader(t)
	for path, token := range map[string]string{task: class.tokens[1], "/class/{code}/homework/1": class.Token, "/class/{code}/progress/1/1": class.Token} {
		p.read(class.stranger().send("GET "+strings.ReplaceAll(path, "{code}", class.Code), "", "", "Cookie", request.CookieName+"="+token, "Accept-Language", "en-XA"))
	}

	class.page(class.Token, "POST /class/{code}/homework/1", "do=due&due=2020-01-01T08:00")
	class.sees(class.tokens[2], task, "The final table", `!id="hand-in"`)
	class.sees(class.tokens[2], "/join/{code}/homework", "nothing to do", "!You can still do it")
}

func TestEveryGameCanBeSetForBotsByTheForm(t *testing.T) {
	t.Parallel()
	class := newClient(t).newClass("Ana")
	form := class.sees(class.Token, "/class/{code}/homework", `!value="nim classic"`, "Small box (editor only)", "!Random piles (editor only)")
	const fields = "what=bots&due=2099-01-01T08:00&bots="
	for i, game := range catalog.Games() {
		_, menu, _ := strings.Cut(form, `id="bots"`)
		_, preset, _ := strings.Cut(menu, `value="`+game.ID+" ")
		preset, _, _ = strings.Cut(preset, `"`)
		class.page(class.Token, "POST /class/{code}/homework", fields+game.ID+"+"+preset+"&entries=%EF%BC%93&against-"+game.ID+"=random")
		class.sees(class.tokens[1], fmt.Sprint("/join/{code}/homework/", i+1), "You have 3 entries left.", "opponent=random")
	}
	for _, entries := range []string{"", "0", "21", "many"} {
		if a := class.page(class.Token, "POST /class/{code}/homework", fields+"nim+dealt&entries="+entries); !strings.Contains(a.body, "from 1 to 20 entries") {
			t.Errorf("%q entries get %d", entries, a.StatusCode)
		}
	}
}
