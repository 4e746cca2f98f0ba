package main

import (
	"strings"
	"testing"
	"time"

	"github.com/alecthomas/kong"
)

func TestFlagsReadNumbersAsTyped(t *testing.T) {
	var flags struct {
		Playouts *int64
		Jobs     int
		Budget   time.Duration `default:"1s"`
	}
	parser := kong.Must(&flags, kong.OptionFunc(typedNumbers))
	if _, err := parser.Parse([]string{"--playouts", "２００,000", "--jobs=010", "--budget", "２ｓ"}); err != nil {
		t.Fatal(err)
	}
	if *flags.Playouts != 200_000 || flags.Jobs != 10 || flags.Budget != 2*time.Second {
		t.Errorf("got %d playouts, %d jobs and %v", *flags.Playouts, flags.Jobs, flags.Budget)
	}
	if _, err := parser.Parse([]string{"--jobs=1,5"}); err == nil || !strings.Contains(err.Error(), `--jobs: expected a whole number`) {
		t.Errorf("--jobs=1,5 gives %v", err)
	}
}
