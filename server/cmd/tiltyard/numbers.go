package main

import (
	"fmt"
	"reflect"
	"strconv"
	"time"

	"github.com/alecthomas/kong"

	"tiltyard/games/plain"
)

// typedNumbers has flags read their numbers and durations as people type them. By itself kong would refuse 200,000,
// and take 010 for 8.
func typedNumbers(k *kong.Kong) error {
	mapper := kong.MapperFunc(func(ctx *kong.DecodeContext, target reflect.Value) error {
		token, err := ctx.Scan.PopValue("number")
		if err != nil {
			return err
		}
		text := plain.Number(token.String())
		if target.Type() == reflect.TypeFor[time.Duration]() {
			d, err := time.ParseDuration(text)
			if err != nil {
				return fmt.Errorf("expected a duration such as 200ms or 2s, but got %.40q", text)
			}
			target.SetInt(int64(d))
			return nil
		}
		n, err := strconv.ParseInt(text, 10, target.Type().Bits())
		if err != nil {
			return fmt.Errorf("expected a whole number of at most %d bits, but got %.40q", target.Type().Bits(), text)
		}
		target.SetInt(n)
		return nil
	})
	for _, number := range []any{0, int64(0), time.Duration(0)} {
		if err := kong.TypeMapper(reflect.TypeOf(number), mapper).Apply(k); err != nil {
			return err
		}
	}
	return nil
}
