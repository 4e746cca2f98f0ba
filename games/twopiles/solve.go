package twopiles

import (
	"fmt"
	"io"
	"strings"

	"tiltyard/games"
	"tiltyard/games/internal/scan"
)

func readStacks(input io.Reader) (stacks [2][]int, err error) {
	in := scan.New(input)
	if stacks, err = scanStacks(in, 1); err != nil {
		return stacks, err
	}
	return stacks, in.End(messages.Get("input.last"))
}

func scanStacks(in *scan.Reader, least int64) (stacks [2][]int, err error) {
	for s := range stacks {
		size, err := in.Int(messages.Get("input.size", "stack", stack(s)), least, maxCoins)
		if err != nil {
			return stacks, err
		}
		stacks[s] = make([]int, size)
	}
	for s, coins := range stacks {
		for i := range coins {
			value, err := in.Int(messages.Get("input.coin"), 1, maxValue)
			if err != nil {
				return stacks, messages.Err("input.at-coin",
					"problem", err, "coin", games.Digits(i+1), "count", games.Digits(len(coins)), "stack", stack(s))
			}
			coins[i] = int(value)
		}
	}
	return stacks, nil
}

func solve(input io.Reader) (games.Solution, error) {
	stacks, err := readStacks(input)
	if err != nil {
		return games.Solution{}, err
	}
	return games.Solution{Text: fmt.Sprintln(outcome(stacks[stackA], stacks[stackB])[0])}, nil
}

func paste(input io.Reader) (map[string]string, error) {
	stacks, err := readStacks(input)
	typed := func(s stack) string { return strings.Trim(fmt.Sprint(stacks[s]), "[]") }
	return map[string]string{"a": typed(stackA), "b": typed(stackB)}, err
}
