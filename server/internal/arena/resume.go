package arena

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Interrupted finds the run that a plan is to go on with: the latest of those listed that has its entrants, and its
// name if it has one, and is not finished. A plan that has no seeds yet is taken to have that run's.
func (p Plan) Interrupted(runs []Run) (Run, error) {
	alike := func(r Run) bool { return slices.Equal(r.Entrants, p.Entrants) && (p.Name == "" || p.Name == r.Name) }
	i := slices.IndexFunc(runs, func(r Run) bool { return alike(r) && r.State != Finished })
	if i < 0 {
		if i = slices.IndexFunc(runs, alike); i >= 0 {
			return Run{}, fmt.Errorf("there is nothing to go on with: %s has played all its seeds", runs[i].Title())
		}
		return Run{}, errors.New("there is nothing to go on with: no interrupted run has these entrants and this name")
	}
	if why := p.differsFrom(runs[i]); why != "" {
		return Run{}, fmt.Errorf("%s cannot go on, since %s", runs[i].Title(), why)
	}
	return runs[i], nil
}

// differsFrom says why the rest of a run would not be played as its start was, or gives "".
func (p Plan) differsFrom(r Run) string {
	switch {
	case r.record.Rules != p.Game.Version, r.HasProgram() && r.TimeLimit == 0:
		return "another release began it"
	case r.paramsText() != p.paramsText():
		return "it has the parameters " + r.paramsText()
	case p.Seeds != nil && !slices.Equal(r.Seeds, p.Seeds):
		return "it has the seeds " + r.Seeds.Short()
	case p.Seeds != nil && !slices.Equal(r.Inputs, p.Inputs):
		return "it has other inputs"
	case r.Budget != p.Budget:
		return "its strategies have another budget"
	case r.TimeLimit != p.TimeLimit:
		return fmt.Sprint("it has the time limit ", r.TimeLimit)
	}
	for _, file := range slices.Sorted(maps.Keys(r.Checksums)) {
		if r.Checksums[file] != p.Checksums[file] {
			return file + " has changed, and one run must not mix two versions"
		}
	}
	// Changes that were not committed then may well be what has been committed since.
	if r.HasProgram() && r.Commit != "" && !strings.HasSuffix(r.Commit, "-dirty") && !strings.HasPrefix(p.Commit, r.Commit) {
		return "it began at the commit " + r.ShortCommit() + ", and one run must not mix two versions"
	}
	return ""
}
