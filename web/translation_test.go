package web_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"tiltyard/games/text"
)

var (
	latinWord = regexp.MustCompile(`\p{Latin}{2,}`)
	// notWords matches what a translator's file keeps from the English one: ids, arguments, markup and notes.
	notWords = regexp.MustCompile(`"description": *"(\\.|[^"])*"|"[\w.-]+" *:|(?m:^\s*[\w-]+:)|[{,] ?\w+:|\{\w+\}|<[^>]*>`)
)

// vocabulary has the words in Latin letters that a language's own files use.
func vocabulary(t *testing.T, language text.Language) map[string]bool {
	t.Helper()
	words := map[string]bool{}
	for folders := "../*/"; len(folders) < len("../*/*/*/*/*/*/"); folders += "*/" {
		names, err := filepath.Glob(folders + string(language) + ".*")
		must(t, err)
		for _, name := range names {
			content, err := os.ReadFile(name)
			must(t, err)
			for _, word := range latinWord.FindAllString(notWords.ReplaceAllString(string(content), " "), -1) {
				words[word] = true
			}
		}
	}
	return words
}

// foreignTexts lists what a page says with a word that is not in a vocabulary.
func (v *visitor) foreignTexts(known map[string]bool) (foreign []string) {
	v.t.Helper()
	for _, words := range v.texts() {
		for _, word := range latinWord.FindAllString(words, -1) {
			if !known[word] {
				foreign = append(foreign, strings.TrimSpace(words))
				break
			}
		}
	}
	return foreign
}

// notInTheHeadingFont lists the letters whose width depends on the font that stands behind it.
func (v *visitor) notInTheHeadingFont(letters string) []string {
	v.t.Helper()
	v.until(`[...document.fonts].some((font) => font.status === "loaded")`)
	return eval[[]string](v, `{
		const pen = document.createElement("canvas").getContext("2d");
		const width = (letter, behind) => { pen.font = "600 100px Fraunces, " + behind; return pen.measureText(letter).width };
		[...new Set(%q)].filter((letter) => width(letter, "serif") !== width(letter, "monospace")) }`, letters)
}

// cutInTheMasthead tries each title of a JSON list in the place of a match's own.
func (v *visitor) cutInTheMasthead(titles string) []string {
	v.t.Helper()
	v.wait("#connection[data-state=live]")
	return eval[[]string](v, `{
		const heading = document.querySelector(".masthead h1"), link = heading.firstChild, own = link.textContent;
		const cut = %s.filter((title) => {
			link.textContent = title;
			return heading.scrollWidth > heading.clientWidth || link.getClientRects().length > 2;
		});
		link.textContent = own;
		cut }`, titles)
}

func TestAGameALessonAndARoundHaveNoEnglish(t *testing.T) {
	t.Parallel()
	for _, language := range text.Offered()[1:] {
		t.Run(string(language), func(t *testing.T) {
			t.Parallel()
			c, known := newClass(t), vocabulary(t, language)
			if len(c.teacher.foreignTexts(known)) < 50 {
				t.Fatal("an English page is not noticed")
			}
			read := func(readers ...*visitor) {
				t.Helper()
				for _, v := range readers {
					v.speaks(language)
					for _, words := range v.foreignTexts(known) {
						t.Errorf("%s says %q", v.location(), words)
					}
					if eval[bool](v, "document.documentElement.scrollWidth > innerWidth") || v.touch && eval[int](v, "innerWidth") != 360 {
						t.Errorf("%s is wider than the screen", v.location())
					}
				}
			}

			v := newPhone(t, c.site)
			v.reduceMotion()
			v.asksFor(string(language))
			v.open("/")
			read(v)
			if lacking := v.notInTheHeadingFont(strings.Join(slices.Collect(maps.Keys(known)), "")); len(lacking) > 0 {
				t.Errorf("the heading font lacks %q", lacking)
			}
			titles := eval[string](v, `JSON.stringify([...document.querySelectorAll(".game h2")].map((title) => title.textContent))`)
			v.follow(`[data-game="nim"] .game-picture`)
			v.turn(0)
			if cut := v.cutInTheMasthead(titles); len(cut) > 0 {
				t.Errorf("a phone cuts the titles %q", cut)
			}
			v.press("#hint")
			v.wait("#hints li")
			for ply := 0; v.count(".nim-slot:not(.gone)") > 0; ply += 2 {
				v.turn(ply)
				read(v)
				v.press(winningStone(v))
				v.press(".nim-take")
				v.wait(fmt.Sprintf(`#result, .your-turn #stage[data-ply="%d"]`, ply+2))
			}
			v.wait("#review > p:not(.note)")
			read(v)

			v.touch = false // a mouse plays a move with one press
			v.do("turning to a laptop", chromedp.EmulateViewport(1280, 900))
			v.open("/learn")
			read(v)
			v.follow(".learn-resume")
			v.takeLesson(learnCourse[0], func() { read(v) })
			read(v)

			// The student's browser and the projector's ask for English.
			c.teacher.switchTo(language)
			c.teacher.fill("#class-language", string(language))
			c.teacher.wait(fmt.Sprintf(`#class-language [value="%s"][selected]`, language))
			wall, ana := c.projector(), c.student("Ana")
			read(c.teacher, wall, ana)
			c.start(`kind: "solo", game: "nim", params: {piles: [2]}, against: "optimal"`, wall, ana)
			ana.wait(".your-turn .board")
			read(c.teacher, wall, ana)
			ana.takeStones("1 2")
			wall.sees(".progress b", "1")
			c.command(`{do: "end"}`)
			wall.wait(".ranks")
			c.teacher.wait("#standings li")
			read(c.teacher, wall, ana)
		})
	}
}
