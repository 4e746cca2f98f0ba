package lesson

import (
	"errors"
	"strconv"

	"tiltyard/games/plain"
	"tiltyard/games/text"
)

// Table is the row of numbers that a [Fill] asks for. Its columns are numbered from 0.
type Table struct {
	Values       []int
	Given        int          // how many of them are filled in already
	Above, Below text.Message `yaml:"-"` // what the columns' numbers are, and what the values are
	Why          []Prose      `yaml:"-"` // for each blank, how to work it out
}

// FirstWrong is the first blank, counted from 0, in which the right value was not typed. Later values rest on earlier
// ones, so it is the one to mend. It reports false if all are right.
func (t Table) FirstWrong(typed []string) (int, bool) {
	for blank, value := range t.Values[t.Given:] {
		if blank >= len(typed) || plain.Number(typed[blank]) != strconv.Itoa(value) {
			return blank, true
		}
	}
	return 0, false
}

func (t *Table) prepare() error {
	if t.Given < 0 || t.Given >= len(t.Values) {
		return errors.New("its table needs more values than are given")
	}
	return nil
}
