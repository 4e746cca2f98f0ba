package main

import (
	"errors"
	"fmt"
	"strconv"

	"tiltyard/games/heaps/grundy"
)

type grundyCommand struct {
	Rule string `arg:"" help:"A subtraction set such as 1,3,4, an octal code such as 0.77, or nim, kayles, dawson, squares or grundy."`
	Upto int64  `default:"100" placeholder:"N" help:"The largest size, at most 1,000,000. The default is ${default}."`
	JSON bool   `help:"Print the values and the period as one JSON object."`
}

func (c grundyCommand) Run(con console) error {
	rule, err := grundy.Parse(c.Rule)
	switch {
	case err != nil:
		return err
	case rule.Kind == grundy.Wythoff:
		return errors.New(`wythoff has two sizes, so its values are not one row: give "tiltyard solve heaps" a line such as "wythoff 3 5"`)
	case c.Upto < 0 || c.Upto > grundy.MaxSearched:
		return fmt.Errorf(`--upto must be from 0 to %d, not %d; for larger heaps use "tiltyard solve heaps"`, grundy.MaxSearched, c.Upto)
	}
	// A period's proof may need more values than were asked for.
	table, err := grundy.Reach(rule, max(c.Upto, grundy.Horizon))
	if err != nil {
		return err
	}
	if c.JSON {
		_, err = con.out.Write(grundyJSON(table, c.Upto))
		return err
	}
	var rows []byte
	for size := range c.Upto + 1 {
		rows = append(strconv.AppendInt(rows, size, 10), ' ')
		rows = append(strconv.AppendInt(rows, table.Value(size), 10), '\n')
	}
	if _, err := con.out.Write(rows); err != nil {
		return err
	}
	switch {
	case table.Period > 0:
		_, err = fmt.Fprintf(con.err, "The period is %d, from size %d on. The sizes up to %d prove it.\n", table.Period, table.From, table.Witness())
	case rule.Kind == grundy.Nim:
		_, err = fmt.Fprintln(con.err, "There is no period: a heap's value is its size.")
	default:
		_, err = fmt.Fprintf(con.err, "No period is proved by the sizes up to %d.\n", table.Searched())
	}
	return err
}

// grundyJSON writes the numbers itself, since for a million of them encoding/json takes far longer than finding them.
func grundyJSON(table *grundy.Table, upto int64) []byte {
	out := append(make([]byte, 0, 2*upto+64), `{"values":[`...)
	for size := range upto + 1 {
		out = append(strconv.AppendInt(out, table.Value(size), 10), ',')
	}
	if out = out[:len(out)-1]; table.Period == 0 {
		return append(out, `],"period":null,"from":null}`+"\n"...)
	}
	return fmt.Appendf(out, `],"period":%d,"from":%d}`+"\n", table.Period, table.From)
}
