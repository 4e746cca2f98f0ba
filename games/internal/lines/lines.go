// Package lines holds what the games' line protocols have in common.
package lines

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"tiltyard/games"
	"tiltyard/games/internal/scan"
	"tiltyard/games/text"
)

// Of writes items on one line, with a space between each two.
func Of[T any](items []T) string { return strings.Trim(fmt.Sprint(items), "[]") + "\n" }

// duelTime leaves a slow language room to start, and to fill the largest table that any of the duels needs.
const duelTime = 5 * time.Second

// Duel is the protocol of a game of two seats without secrets. The judge sends a position in which the program is to
// move. Then they alternate, a move a line, and at the end the judge sends the result in place of a move.
type Duel[V, M any] struct {
	// Write and Read are the two sides of the opening position.
	Write func(V) string
	Read  func(*scan.Reader) (V, error)
	// Last is the text of the move that led to a position, and Words the number of words in any move.
	Last  func(V) string
	Words int
	// Won and Lost name the program's result, where "win" and "lose" do not.
	Won, Lost string

	Turn   func(V) int
	Parse  func(string) (M, error)
	Format func(M) string
	Play   func(V, M) (V, error)
	Scores func(V) []int64
}

// results are the words for a loss, a draw and a win.
func (d Duel[V, M]) results() []string {
	if d.Won == "" {
		return []string{"lose", "draw", "win"}
	}
	return []string{d.Lost, "draw", d.Won}
}

// Protocol is the judge's side.
func (d Duel[V, M]) Protocol() games.Protocol[V] {
	return games.Protocol[V]{
		Open: func(v V) (string, error) { return d.Write(v), nil }, Tell: d.tell, TimeLimit: duelTime,
	}
}

func (d Duel[V, M]) tell(v V, seat int) string {
	switch d.Turn(v) {
	case games.Nobody:
		scores := d.Scores(v)
		return d.results()[1+cmp.Compare(scores[seat], scores[1-seat])] + "\n"
	case seat:
		return d.Last(v) + "\n"
	}
	return ""
}

// Speak is the program's side.
func (d Duel[V, M]) Speak(in io.Reader, out io.Writer, newGame func() func(V) M) error {
	judge := scan.New(in)
	v, err := d.Read(judge)
	if err != nil {
		return err
	}
	for choose := newGame(); d.Turn(v) != games.Nobody; {
		move := choose(v)
		if v, err = d.Play(v, move); err != nil {
			return err
		}
		if _, err := fmt.Fprintln(out, d.Format(move)); err != nil {
			return err
		}
		word, err := judge.Word(text.Of("the judge's move or the result"))
		// After its own last move the program only waits for the result, so that the judge has a pipe to write it to.
		if d.Turn(v) == games.Nobody || slices.Contains(d.results(), word) {
			break
		}
		if err != nil {
			return err
		}
		if v, err = d.follow(judge, v, word); err != nil {
			return err
		}
	}
	return nil
}

// follow reads the rest of the judge's move, and plays it.
func (d Duel[V, M]) follow(judge *scan.Reader, v V, written string) (V, error) {
	for range d.Words - 1 {
		word, err := judge.Word(text.Of("the rest of the judge's move"))
		if err != nil {
			return v, err
		}
		written += " " + word
	}
	move, err := d.Parse(written)
	if err == nil {
		v, err = d.Play(v, move)
	}
	if err != nil {
		return v, judge.Errorf("the judge's move is illegal: %w", err)
	}
	return v, nil
}
