package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"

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
	values := make([]int64, c.Upto+1)
	for size := range values {
		values[size] = table.Value(int64(size))
	}
	if c.JSON {
		return printGrundyJSON(con, table, values)
	}
	out := bufio.NewWriter(con.out)
	for size, value := range values {
		fmt.Fprintln(out, size, value)
	}
	if err := out.Flush(); err != nil {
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

func printGrundyJSON(con console, table *grundy.Table, values []int64) error {
	answer := struct {
		Values []int64 `json:"values"`
		Period *int64  `json:"period"`
		From   *int64  `json:"from"`
	}{Values: values}
	if table.Period > 0 {
		answer.Period, answer.From = &table.Period, &table.From
	}
	return json.NewEncoder(con.out).Encode(answer)
}
