package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tiltyard/games"
)

// maxContestFile is the most that a replay can hold as its input. The largest contest's, of twopiles, is 10 KiB.
const maxContestFile = 64 << 10

type scoreCommand struct {
	Game   string `arg:"" help:"The game."`
	Input  string `arg:"" help:"The contest's input file, or - for stdin."`
	Output string `arg:"" help:"What a program printed for it, or - for stdin."`
}

func (c scoreCommand) Run(con console) error {
	game, err := findGame(c.Game, (*games.Game).CanScore)
	if err != nil {
		return err
	}
	if c.Input == "-" && c.Output == "-" {
		return errors.New("only one of the input and the output can come from stdin")
	}
	input, err := readContestFile(con, c.Input)
	if err != nil {
		return err
	}
	output, err := readContestFile(con, c.Output)
	if err != nil {
		return err
	}
	params, err := game.Params(nil)
	if err != nil {
		return err
	}
	start, err := game.Start(params, inputDeal(input))
	if err != nil {
		return fmt.Errorf("the input, %s: %w", c.Input, err)
	}
	// An invalid output scores 0, as in the contest, so a script that sums the scores still gets its line.
	score, invalid := scoreOutput(game, start, output)
	if invalid != nil {
		invalid = fmt.Errorf("the output, %s: %w", c.Output, invalid)
	}
	_, err = fmt.Fprintf(con.out, "Score = %d\n", score)
	return errors.Join(invalid, err)
}

func scoreOutput(game *games.Game, position games.Position, output string) (int64, error) {
	moves, err := game.ReadMoves(strings.NewReader(output))
	if err != nil {
		return 0, err
	}
	for i, move := range moves {
		if position, _, err = position.Play(move); err != nil {
			return 0, fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	return position.Scores()[0], nil
}

// inputDeal keeps an empty file from standing for seed 0.
func inputDeal(input string) games.Deal { return games.Deal{Input: cmp.Or(input, "\n")} }

func readContestFile(con console, name string) (string, error) {
	return readTextFile(con, name, maxContestFile)
}

// readTextFile reads a file, or stdin for "-", as UTF-8 or whatever a byte-order mark says.
func readTextFile(con console, name string, most int) (string, error) {
	in := con.in
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return "", err
		}
		defer func() { _ = file.Close() }() // it was only read
		in = file
	}
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(in, unicode.BOMOverride(transform.Nop)), int64(most)+1))
	if len(text) > most {
		return "", fmt.Errorf("%s is too long: a contest's file may have at most %d KiB", name, most>>10)
	}
	return string(text), err
}
