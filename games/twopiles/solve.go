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
	return stacks, in.End("the last coin of stack B")
}

func scanStacks(in *scan.Reader, least int64) (stacks [2][]int, err error) {
	for s := range stacks {
		size, err := in.Int(fmt.Sprintf("the size of stack %v", stack(s)), least, maxCoins)
		if err != nil {
			return stacks, err
		}
		stacks[s] = make([]int, size)
	}
	for s, coins := range stacks {
		for i := range coins {
			value, err := in.Int("a coin's value", 1, maxValue)
			if err != nil {
				return stacks, fmt.Errorf("%w (coin %d of %d in stack %v)", err, i+1, len(coins), stack(s))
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
