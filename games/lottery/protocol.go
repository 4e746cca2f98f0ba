package lottery

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"tiltyard/games/internal/scan"
	"tiltyard/games/text"
)

// The contest's size. Its protocol has no way to name another.
const (
	contestVases   = 20
	contestPlayers = 100
)

var errRefused = errors.New("the judge answered -1: it refused the last move")

// speak is the contestant's side of the contest's protocol. It returns after its last move without reading on, since
// the judge says nothing more and may be waiting for the program to exit.
func speak(in io.Reader, out io.Writer, newGame func() func(View) move) error {
	judge := judge{scan.New(in)}
	cases, err := judge.number("the number of cases", 0, math.MaxInt32)
	if err != nil {
		return err
	}
	for i := range cases {
		if err := judge.playCase(out, newGame); err != nil {
			return fmt.Errorf("case %d: %w", i+1, err)
		}
	}
	return nil
}

type judge struct{ in *scan.Reader }

// number reads a number from low to high, where the judge may also have sent its refusal.
func (j judge) number(what string, low, high int) (int, error) {
	word, err := j.in.Word(text.Of(what))
	if err != nil {
		return 0, err
	}
	if word == "-1" {
		return 0, j.in.Wrap(errRefused)
	}
	n, err := scan.Integer(word, text.Of(what), int64(low), int64(high))
	if err != nil {
		return 0, j.in.Wrap(err)
	}
	return int(n), nil
}

func (j judge) playCase(out io.Writer, newGame func() func(View) move) error {
	var choose func(View) move
	for v := (View{Vases: contestVases, Players: contestPlayers, Day: 1}); v.Day <= v.Players; {
		day, err := j.number("the day", 1, v.Players)
		if err != nil {
			return err
		}
		if day != v.Day {
			return j.in.Errorf("day %d should come next, not day %d", v.Day, day)
		}
		if choose == nil {
			choose = newGame() // only now, so that waiting for a case to begin is not charged to it
		}
		m := choose(v)
		if _, err := fmt.Fprintf(out, "%d %d\n", m.vase, m.token); err != nil {
			return err
		}
		var seen []int
		if m.token == 0 {
			if seen, err = j.contents(v, m.vase); err != nil {
				return err
			}
		}
		v = v.after(m, seen)
	}
	return nil
}

// contents reads the answer to a look.
func (j judge) contents(v View, vase int) ([]int, error) {
	count, err := j.number("the number of tokens in the vase", 0, 2*v.Day-1)
	if err != nil {
		return nil, err
	}
	seen := make([]int, count)
	for i := range seen {
		if seen[i], err = j.number("a token", 1, v.Players); err != nil {
			return nil, err
		}
	}
	slices.Sort(seen)
	if err := v.admits(vase, seen); err != nil {
		return nil, j.in.Wrap(err)
	}
	return seen, nil
}

// admits checks that a look could show these tokens today, since strategies count on a view that some deal explains.
func (v View) admits(vase int, seen []int) error {
	vases := v.Knowledge()
	known, fresh := vases[vase-1], slices.Clone(seen)
	for _, token := range slices.Concat(known.Forged, known.Seen) {
		i := slices.Index(fresh, token)
		if i < 0 {
			return fmt.Errorf("token %d has gone from vase %d", token, vase)
		}
		fresh = slices.Delete(fresh, i, i+1)
	}
	for i, token := range fresh {
		found := slices.ContainsFunc(vases, func(other Vase) bool { return slices.Contains(other.Seen, token) })
		if found || token <= known.LookedOn || token > v.Day || slices.Contains(fresh[:i], token) {
			return fmt.Errorf("token %d cannot have come into vase %d by day %d", token, vase, v.Day)
		}
	}
	return nil
}
