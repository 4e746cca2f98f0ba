package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"unicode"

	"tiltyard/games/plain"
	"tiltyard/server/internal/arena"
)

// maxSeedsFile has room for 100,000 seeds of 20 digits.
const maxSeedsFile = 4 << 20

// readSeedsFlag takes a list of seeds, or else the name of a file of them.
func readSeedsFlag(con console, flag string) (arena.Seeds, error) {
	seeds, err := arena.ParseSeeds(flag)
	if err == nil {
		return seeds, nil
	}
	info, missing := os.Stat(flag)
	switch {
	case missing == nil && info.IsDir():
		return nil, fmt.Errorf("%s is a folder, and --seeds takes a list or a file; a folder of input files goes after --inputs", flag)
	case missing != nil && strings.ContainsFunc(flag, unicode.IsLetter) && strings.ContainsAny(flag, `./\`):
		return nil, fmt.Errorf("--seeds: %w", missing)
	case missing != nil && flag != "-":
		return nil, err
	}
	text, err := readTextFile(con, flag, maxSeedsFile)
	if err != nil {
		return nil, err
	}
	if seeds, err = parseSeedsFile(text); err != nil {
		return nil, fmt.Errorf("%s: %w", flag, err)
	}
	return seeds, nil
}

// parseSeedsFile reads a seed or a range on each line, or one line that lists them all. Several lines of several
// numbers are refused, since the others may be settings, or the thousands of one number.
func parseSeedsFile(text string) (arena.Seeds, error) {
	var lists []arena.Seeds
	var crowded error
	lines := 0
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		line, _, _ = strings.Cut(plain.Text(line), "#")
		items := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;"`, r) })
		if len(items) == 0 || lines == 0 && len(items) == 1 && slices.Contains([]string{"seed", "seeds"}, strings.ToLower(items[0])) {
			continue
		}
		if len(items) > 1 && crowded == nil {
			crowded = fmt.Errorf("line %d is %s: write one seed or range on each line, in plain digits", i+1, plain.Quote(line))
		}
		if lines++; crowded != nil && (lines > 1 || plain.Grouped(strings.Trim(line, `" `))) {
			return nil, crowded
		}
		for _, item := range items {
			list, err := arena.ParseSeeds(item)
			if err != nil {
				return nil, fmt.Errorf("line %d: %w", i+1, err)
			}
			lists = append(lists, list)
		}
	}
	if lists == nil {
		return nil, errors.New("it lists no seeds")
	}
	return arena.JoinSeeds(lists)
}
