package arena

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"tiltyard/games"
)

// MaxInputs is the most input files in one run.
const MaxInputs = 10_000

// Input is a contest's input file, which is played in place of a seed's deal.
type Input struct {
	Name string `json:"name"`
	// Text is in the form that the game writes, so that one deal has one text. It is empty for a file that holds just
	// what its seed deals, which is then played as that seed, and pairs with runs on seeds.
	Text string `json:"text,omitempty"`
}

// WithInputs has a plan play files as they were read. Files that are all named by numbers, as in 0007.txt, take those
// for their seeds, and only, unless it is nil, chooses among them. Others are numbered from 0 in the order given.
func (p Plan) WithInputs(files []Input, only Seeds) (Plan, error) {
	numbers, numbered := inputNumbers(files)
	order := indexes(len(files))
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(numbers[a], numbers[b]) })
	if only != nil {
		if !numbered {
			return p, errors.New("seeds can choose among inputs only if each file is named by a number of its own, as in 0007.txt")
		}
		order = order[:0]
		for place := range only.Len() {
			i := slices.Index(numbers, only.At(place))
			if i < 0 {
				return p, fmt.Errorf("no input file has the number %d", only.At(place))
			}
			order = append(order, i)
		}
	}
	p.Seeds, p.Inputs = nil, nil
	names := map[string]string{} // by text
	for _, i := range order {
		text, err := p.ownText(files[i].Text, numbers[i])
		if err != nil {
			return p, fmt.Errorf("%s: %w", files[i].Name, err)
		}
		if twin, ok := names[text]; ok && text != "" {
			return p, fmt.Errorf("%s and %s hold the same input, which would count as two independent ones", twin, files[i].Name)
		}
		names[text] = files[i].Name
		p.Seeds, p.Inputs = p.Seeds.with(numbers[i], numbers[i]), append(p.Inputs, Input{files[i].Name, text})
	}
	return p, nil
}

// inputNumbers reports false if it had to number the files itself.
func inputNumbers(files []Input) (numbers []uint64, own bool) {
	seen := map[uint64]bool{}
	for _, file := range files {
		if n, err := strconv.ParseUint(strings.TrimSuffix(file.Name, path.Ext(file.Name)), 10, 64); err == nil && !seen[n] {
			numbers, seen[n] = append(numbers, n), true
		}
	}
	if len(numbers) == len(files) {
		return numbers, true
	}
	numbers = numbers[:0]
	for i := range files {
		numbers = append(numbers, uint64(i))
	}
	return numbers, false
}

// ownText checks a file, and makes its [Input.Text].
func (p Plan) ownText(file string, seed uint64) (string, error) {
	params, deal, err := p.inputDeal(cmp.Or(file, "\n")) // no text at all would stand for seed 0
	if err != nil {
		return "", err
	}
	first, err := p.startFrom(params, deal)
	if err != nil {
		return "", err
	}
	text, ok := first.Input()
	if !ok {
		return "", fmt.Errorf("%s has no input files that the arena can play", p.Game.ID)
	}
	if dealt, err := p.Game.Start(p.Params, games.Deal{Seed: seed}); err == nil {
		if its, _ := dealt.Input(); its == text {
			return "", nil
		}
	}
	return text, p.Game.CheckLength(first)
}

// inputDeal reads an input. That of a duel is a position, which is all in the parameters.
func (p Plan) inputDeal(text string) (games.Params, games.Deal, error) {
	if p.Game.CanPaste() {
		params, err := p.Game.Paste(text)
		return params, games.Deal{}, err
	}
	return p.Params, games.Deal{Input: text}, nil
}

// Deal is what is played on one of the plan's seeds.
func (p Plan) Deal(seed uint64) (games.Params, games.Deal, error) {
	if p.Inputs != nil {
		if text := p.Inputs[p.Seeds.place(seed)].Text; text != "" {
			return p.inputDeal(text)
		}
	}
	return p.Params, games.Deal{Seed: seed}, nil
}

// inputName is the name of the file that is played at a place, or "" in a run on seeds.
func (p Plan) inputName(place int) string {
	if p.Inputs == nil {
		return ""
	}
	return p.Inputs[place].Name
}

// maxScore is a score that nobody can pass on any of the plan's deals.
func (p Plan) maxScore() int64 {
	most := p.Game.MaxScore(p.Params)
	for _, input := range p.Inputs {
		if params, _, err := p.inputDeal(input.Text); input.Text != "" && err == nil {
			most = max(most, p.Game.MaxScore(params))
		}
	}
	return most
}

// dealKey is equal for equal deals, in plans of one game with the same parameters. A file's name is no part of it.
type dealKey struct {
	seed uint64
	text string
}

func (p Plan) dealKey(place int) dealKey {
	if p.Inputs != nil && p.Inputs[place].Text != "" {
		return dealKey{text: p.Inputs[place].Text}
	}
	return dealKey{seed: p.Seeds.At(place)}
}

// places finds the first so many deals by their keys.
func (p Plan) places(count int) map[dealKey]int {
	places := make(map[dealKey]int, count)
	for place := range count {
		places[p.dealKey(place)] = place
	}
	return places
}
