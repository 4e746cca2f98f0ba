package arena

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"tiltyard/games"
	"tiltyard/games/candy"
	"tiltyard/games/lottery"
	"tiltyard/games/nim"
	"tiltyard/games/play"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/store/storetest"
)

// made is the results of a program with these scores on some seeds.
func made(t *testing.T, game *games.Game, name, seeds string, scores ...float64) Results {
	t.Helper()
	run := planOf(t, game, "", seeds, "").Unplayed()
	run.ID, run.Name, run.Done, run.State = name, name, len(scores), Finished
	r := newResults(run, 0)
	for _, score := range scores {
		r.Seeds = append(r.Seeds, SeedResult{Score: score, Verdict: Accepted})
	}
	return r
}

func TestRunsArePairedBySeedAndNotByPlace(t *testing.T) {
	// Student's sleep data, in tenths and raised by 100. R's t.test gives 1.58, 0.7001 to 2.4599, and p = 0.002833.
	first := made(t, candy.Game, "v1", "0-9,77", 107, 84, 98, 88, 99, 134, 137, 108, 100, 120, 5000)
	second := made(t, candy.Game, "v2", "88,5-9,0-4", 9000, 144, 155, 116, 146, 134, 119, 108, 111, 101, 99)
	c := second.Against(first)
	if c.Seeds != 10 || c.Verdict != Better || math.Abs(c.Difference-15.8) > 1e-9 || math.Abs(c.P-0.002833) > 1e-6 ||
		math.Abs(c.Interval[0]-7.001) > 1e-3 || math.Abs(c.Interval[1]-24.599) > 1e-3 || c.Ahead != 9 || c.Level != 1 {
		t.Errorf("%+v, in %v", c, c.Interval)
	}
	if want := (SeedChange{Seed: 8, Score: 146, Was: 100, Change: 46}); len(c.Gains) != changesShown || c.Gains[0] != want || len(c.Losses) != 0 {
		t.Errorf("the gains are %v, and the losses %v", c.Gains, c.Losses)
	}
}

func TestAFindingClaimsNoMoreThanTheSeedsShowAndMissesNoBigDrop(t *testing.T) {
	earlier := made(t, candy.Game, "v1", "0-3", 6000, 7000, 6500, 7500)
	for want, scores := range map[string][]float64{
		"Worse than v1: 3,700 against 6,750, and that is more than luck. This is a drop of 45%.": {3500, 3800, 3600, 3900},
		"Behind v1: 3,000 against 6,000, but that may be luck. This is a drop of 50%.":           {3000},
		"Behind v1: 6,725 against 6,750, but that may be luck.":                                  {6100, 6800, 6500, 7500},
		"Ahead of v1: 6,510 against 6,500, but that may be luck.":                                {6010, 7010},
		"Level with v1 at 6,500, although some seeds differ.":                                    {7000, 6000},
		"The same as v1 on every common seed, with a mean of 6,500.":                             {6000, 7000},
	} {
		c := made(t, candy.Game, "v2", "0-3", scores...).Against(earlier)
		if got := c.Finding().String(); got != want {
			t.Errorf("got %s\nwant %s", got, want)
		}
		if c.Verdict == Unclear && c.Interval != nil && (c.Interval[0] > 0 || c.Interval[1] < 0) {
			t.Errorf("%s But its interval is %v", want, c.Interval)
		}
	}
}

func TestEqualProgramsAreSeldomCalledDifferent(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for game, draw := range map[*games.Game]func() float64{
		candy.Game:   func() float64 { return math.Round(600_000 + 80_000*random.NormFloat64()) },
		lottery.Game: func() float64 { return float64(random.IntN(2)) },
	} {
		a, b := made(t, game, "a", "0-49", make([]float64, 50)...), made(t, game, "b", "0-49", make([]float64, 50)...)
		called := 0
		for range 1000 {
			for i := range a.Seeds {
				a.Seeds[i].Score, b.Seeds[i].Score = draw(), draw()
			}
			if a.Against(b).Significant {
				called++
			}
		}
		if called < 10 || called > 70 {
			t.Errorf("%s: %d of 1,000 were called different, where up to 5%% should be", game.ID, called)
		}
	}
}

func TestRunsThatMeanDifferentThingsAreNotPaired(t *testing.T) {
	stored := func(p Plan) Run {
		r := p.Unplayed()
		r.Name, r.Done = "v1", p.Seeds.Len()
		return r
	}
	solo, duel := planOf(t, candy.Game, "", "0-9", ""), planOf(t, nim.Game, "", "0-9", "", "easy")
	older, cut, richer := stored(solo), stored(planOf(t, candy.Game, "", "20-29,0-9", "")), stored(duel)
	older.record.Rules--
	cut.Done = 4
	richer.Budget.Playouts++
	for want, c := range map[string]struct {
		own   Plan
		other Run
	}{
		"is a run of nim and not of candy":          {solo, stored(duel)},
		`parameters {"size":5} and not {"size":10}`: {solo, stored(planOf(t, candy.Game, `{"size":5}`, "0-9", ""))},
		"another release's rules":                   {solo, older},
		"v1 has 20-23, and this run has 0-9":        {solo, cut},
		"other opponents: hard":                     {duel, stored(planOf(t, nim.Game, "", "0-9", "", "hard"))},
		"another budget":                            {duel, richer},
	} {
		_, err := c.own.Unplayed().Pairs(c.other)
		refused(t, err, refusal.Invalid, want)
	}
}

// playVersion stores a run of a program whose score on a seed is so much more than the seed.
func playVersion(t *testing.T, db *store.Store, name, seeds string, level int64) Summary {
	t.Helper()
	plan := planOf(t, candy.Game, "", seeds, "")
	plan.Name, plan.TimeLimit = name, 2*time.Second
	s, err := Local{Plan: plan, Jobs: 2, Store: db, Referee: func(_ context.Context, seed uint64, _ Lineup) (Played, error) {
		return Played{Scores: []int64{level + int64(seed)}, MS: []int64{10 * int64(seed)}}, nil
	}}.Play(t.Context())
	must(t, err)
	time.Sleep(2 * time.Millisecond) // runs are ordered by the millisecond
	return s
}

func TestAHistoryPassesOverQuickTriesAndRemembersItsBest(t *testing.T) {
	t.Parallel()
	db := openStore(t, storetest.New(t))
	playVersion(t, db, "good", "0-19", 6000)
	playVersion(t, db, "try", "7", 9000)
	playVersion(t, db, "bad", "0-19", 3000)
	last := playVersion(t, db, "mended", "10-19,0-9", 4000)
	runs, err := CommandRuns(t.Context(), db, candy.Game)
	must(t, err)
	h, err := ReadHistory(t.Context(), db, Histories(runs)[0])
	must(t, err)
	var got []string
	for _, v := range h.Versions[1:] {
		got = append(got, fmt.Sprint(v.Name, " ", v.Change.Difference, " from ", v.Change.Name, " ", v.OtherSeeds, " ", v.Best))
	}
	if want := []string{"try 3000 from good true false", "bad -3000 from good false false", "mended 1000 from bad false false"}; !slices.Equal(got, want) || !h.Versions[0].Best {
		t.Errorf("got %q", got)
	}
	if c := h.Behind(last.ID, h.Versions[3].Change); c == nil || c.Name != "good" || c.Verdict != Worse {
		t.Errorf("the last is behind %+v", c)
	}
	if c := h.Behind(h.Versions[2].ID, h.Versions[2].Change); c != nil {
		t.Errorf("a drop is told twice: %+v", c)
	}
	for _, timing := range []*Timing{last.Entrants[0].Time, h.Versions[3].Time} {
		if timing.MeanMS != 95 || timing.SlowestSeed != 19 || timing.Slowest().String() != "190 of 2,000 ms" {
			t.Errorf("the times are %+v", timing)
		}
	}
}

func TestAGuestsRunIsPairedWithItsOwnersLastAndNobodyElses(t *testing.T) {
	t.Parallel()
	a := newArena(t)
	var runs []Run
	for _, owner := range []string{"ana", "ben", "ana"} {
		guest, err := a.Invite(t.Context(), owner, planOf(t, candy.Game, "", "0", ""))
		must(t, err)
		must(t, guest.Report(t.Context(), []Played{{Scores: []int64{5}}}))
		guest.Close()
		runs = append(runs, guest.Run)
	}
	if ben, ana := runs[1], runs[2]; ben.Name != "run-1" || ben.Against != "" || ana.Name != "run-2" || ana.Against != runs[0].ID {
		t.Errorf("Ben's is %s against %q, and Ana's second is %s against %q", ben.Name, ben.Against, ana.Name, ana.Against)
	}
}

func TestAResumedRunPlaysOnlyTheRestAndEndsAsAnUnbrokenOne(t *testing.T) {
	t.Parallel()
	db, plan := openStore(t, storetest.New(t)), planOf(t, candy.Game, `{"size":4}`, "0-29", "", "rule")
	plan.TimeLimit, plan.Checksums = time.Second, map[string]string{"bot.py": "a"}
	var asked []uint64
	local := func(stopAt uint64, stop func()) Local {
		return Local{Plan: plan, Jobs: 1, Store: db, Referee: func(ctx context.Context, seed uint64, _ Lineup) (Played, error) {
			if asked = append(asked, seed); seed == stopAt {
				stop()
			}
			o := Played{Scores: []int64{int64(seed * seed)}, MS: []int64{int64(seed)}}
			if seed%7 == 3 {
				o.Verdict = string(play.Crashed)
			}
			return o, ctx.Err()
		}}
	}
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	_, err := local(12, interrupt).Play(ctx)
	must(t, err)
	runs, err := CommandRuns(t.Context(), db, candy.Game)
	must(t, err)
	for want, change := range map[string]func(*Plan){
		"bot.py has changed": func(p *Plan) { p.Checksums = map[string]string{"bot.py": "b"} },
		"the time limit 1s":  func(p *Plan) { p.TimeLimit *= 2 },
		"the seeds 0-29":     func(p *Plan) { p.Seeds = p.Seeds.first(20) },
		"no interrupted run": func(p *Plan) { p.Name = "other" },
	} {
		changed := plan
		change(&changed)
		if _, err := changed.Interrupted(runs); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	run, err := plan.Interrupted(runs)
	must(t, err)
	var sheets [2]strings.Builder
	rest, whole := local(99, nil), local(99, nil)
	rest.Resume, rest.CSV, whole.CSV, asked = &run, &sheets[0], &sheets[1], nil
	got, err := rest.Play(t.Context())
	if must(t, err); got.ID != run.ID || len(asked) != 18 || asked[0] != 12 {
		t.Errorf("it went on as %s with %v", got.ID, asked)
	}
	if _, err := rest.Play(t.Context()); !errors.Is(err, errTakenOver) {
		t.Errorf("going on from the same place again gives %v", err)
	}
	want, err := whole.Play(t.Context())
	must(t, err)
	if sameResults(t, got, want); withoutTimes(&sheets[0]) != withoutTimes(&sheets[1]) || !strings.Contains(sheets[0].String(), "\n5,program,25,accepted,0,,5\n") {
		t.Errorf("the sheets are\n%s\n%s", &sheets[0], &sheets[1])
	}
}

func inputOf(t *testing.T, p Plan, name string, seed uint64) Input {
	t.Helper()
	first, err := p.start(seed)
	must(t, err)
	text, _ := first.Input()
	return Input{name, text}
}

func TestInputsArePairedByWhatTheyHoldAndReplayed(t *testing.T) {
	t.Parallel()
	a := newArena(t)
	for _, game := range []*games.Game{candy.Game, lottery.Game, nim.Game} {
		plan := planOf(t, game, "", "0-1", "random")
		with := func(files ...Input) Run {
			p, err := plan.WithInputs(files, nil)
			must(t, err)
			return a.playedHere(t, p, nil)
		}
		seeded, own := a.playedHere(t, plan, nil), inputOf(t, plan, "0000.txt", 500)
		first := with(own, inputOf(t, plan, "0001.txt", 1))
		second := with(inputOf(t, plan, "a.txt", 600), Input{"b.txt", strings.ReplaceAll(own.Text, "\n", " \r\n")})
		for _, other := range []Run{seeded, second} {
			if common, err := first.Pairs(other); common != 1 {
				t.Errorf("%s: %d deals are in common, %v", game.ID, common, err)
			}
		}
		_, err := second.Pairs(seeded)
		refused(t, err, refusal.Invalid, "no seed or input in common")
		ids, err := a.ReplayBeside(t.Context(), 1, Side{Run: &second}, Side{Run: &first})
		if must(t, err); len(ids) != 2 {
			t.Fatalf("%s: the replays are %v", game.ID, ids)
		}
		pair, err := a.config.Host.Pair(t.Context(), ids[0], ids[1], match.Viewer{})
		if must(t, err); pair.Parting != games.Nobody {
			t.Errorf("%s: one strategy plays one input in two ways", game.ID)
		}
		if _, err := plan.WithInputs([]Input{own, {"copy.txt", own.Text}}, nil); !strings.Contains(fmt.Sprint(err), "0000.txt and copy.txt hold the same") {
			t.Errorf("%s: twins give %v", game.ID, err)
		}
	}
}
