package remote_test

import (
	"bytes"
	"compress/zlib"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image/color"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"tiltyard/games"
	"tiltyard/games/candy"
	"tiltyard/games/lottery"
	"tiltyard/games/nim"
	"tiltyard/games/signboard"
	"tiltyard/games/twopiles"
	"tiltyard/server/internal/remote"
	"tiltyard/server/internal/think"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// bot is a line whose other end answers each turn with a function of its ply. An empty answer is silence.
type bot struct {
	answer func(ply int) string
	heard  []string
}

func moving(move func(ply int) string) *bot {
	return &bot{answer: func(ply int) string { return fmt.Sprintf(`{"ply":%d,"move":%q}`, ply, move(ply)) }}
}

func (b *bot) Send(message any) error {
	text, err := json.Marshal(message)
	b.heard = append(b.heard, string(text))
	return err
}

func (b *bot) Receive(ctx context.Context) ([]byte, error) {
	var last struct{ Turn struct{ Ply int } }
	if err := json.Unmarshal([]byte(b.heard[len(b.heard)-1]), &last); err != nil {
		return nil, err
	}
	if answer := b.answer(last.Turn.Ply); answer != "" {
		return []byte(answer), nil
	}
	<-ctx.Done()
	return nil, ctx.Err()
}

func seriesOf(t *testing.T, game *games.Game, params string) remote.Series {
	t.Helper()
	p, err := game.Params([]byte(params))
	must(t, err)
	return remote.Series{Game: game, Params: p, Pool: think.NewPool(1), Budget: games.Budget{Playouts: 100}}
}

func player(t *testing.T, game *games.Game, name string) games.Player {
	t.Helper()
	p, err := game.Player(name)
	must(t, err)
	return p
}

func playAll(t *testing.T, s remote.Series, line remote.Line, setups ...remote.Setup) (results []remote.Played) {
	t.Helper()
	must(t, s.Play(t.Context(), line, setups, func(r remote.Played) error {
		results = append(results, r)
		return nil
	}))
	return results
}

func TestAlwaysTiltingForwardScoresTheContestsKnownFigure(t *testing.T) {
	var setups []remote.Setup
	for seed := range uint64(100) {
		setups = append(setups, remote.Setup{Deal: games.Deal{Seed: seed}})
	}
	var total int64
	for _, r := range playAll(t, seriesOf(t, candy.Game, ""), moving(func(int) string { return "F" }), setups...) {
		total += r.Scores[0]
	}
	if total != 14_405_275 {
		t.Errorf("seeds 0 to 99 score %d", total)
	}
}

func TestAnOpponentPlaysAsItDoesInABatch(t *testing.T) {
	s, random := seriesOf(t, twopiles.Game, `{"size":12,"max":99}`), player(t, twopiles.Game, "random")
	for seed := range uint64(20) {
		setup := remote.Setup{Deal: games.Deal{Seed: seed}, Seat: int(seed % 2), Opponent: random}
		var view games.View
		s.Watch = func(now remote.Moment) error {
			view = now.View
			return nil
		}
		got := playAll(t, s, moving(func(ply int) string {
			decision, err := random.Choose(view, games.Thinking{Rand: setup.Deal.Dice(ply)})
			must(t, err)
			return decision.Move
		}), setup)[0]
		want, err := s.Game.Run(s.Params, setup.Deal, []games.Player{random, random}, s.Budget)
		must(t, err)
		if !slices.Equal(got.Scores, want.Scores) || len(got.Moves) != want.Plies {
			t.Errorf("seed %d: %v in %d plies, and a batch gives %+v", seed, got.Scores, len(got.Moves), want)
		}
	}
}

func TestTheBotIsNeverToldTheDeal(t *testing.T) {
	// A bot that never looks into a vase must hear the very same turns on any deal.
	var turns [2]string
	for i, seed := range []uint64{8_765_432_109_876, 1_234_567_890_123} {
		line := moving(func(int) string { return "1 100" })
		playAll(t, seriesOf(t, lottery.Game, ""), line, remote.Setup{Deal: games.Deal{Seed: seed}})
		if len(line.heard) != 101 || len(line.heard[0]) > len(`{"start":{"dice":4294967295}}`) {
			t.Fatalf("%d messages, starting with %s", len(line.heard), line.heard[0])
		}
		turns[i] = strings.Join(line.heard[1:], "\n")
	}
	if turns[0] != turns[1] {
		t.Error("the turns differ between two deals")
	}
}

func TestAFaultLosesItsGameAndNoOther(t *testing.T) {
	// The bot is ahead by 9 to 1 when it fails.
	s := seriesOf(t, twopiles.Game, `{"a":[9],"b":[1,1,1]}`)
	answers := []string{
		`"move":"A"`, `"move":"A"`,
		`"move":"A"`, `"fault":"crashed"`,
		`"move":"A"`, `"fault":"time-limit"`,
		`"move":"A"`, `"move":"b"`,
	}
	line := &bot{answer: func(ply int) (answer string) {
		answer, answers = fmt.Sprintf(`{"ply":%d,%s}`, ply, answers[0]), answers[1:]
		return answer
	}}
	var got []string
	for _, r := range playAll(t, s, line, slices.Repeat([]remote.Setup{{Opponent: player(t, s.Game, "greedy")}}, 4)...) {
		got = append(got, fmt.Sprintf("%v %d %s %s", r.Scores, len(r.Moves), r.Fault, r.Reason.AsError()))
	}
	want := []string{"[0 2] 2 illegal-move stack A is empty", "[0 2] 2 crashed ", "[0 2] 2 time-limit ", "[10 2] 4  "}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestALineThatMakesNoSenseEndsTheSeries(t *testing.T) {
	s := seriesOf(t, nim.Game, "")
	s.Patience = time.Millisecond
	for answer, want := range map[string]error{
		``:                                 remote.ErrSilent,
		`1 1`:                              remote.ErrGarbled,
		`{"move":"1 1"}`:                   remote.ErrGarbled,
		`{"ply":1,"move":"1 1"}`:           remote.ErrGarbled,
		`{"ply":0}`:                        remote.ErrGarbled,
		`{"ply":0,"fault":"illegal-move"}`: remote.ErrGarbled,
	} {
		setups := []remote.Setup{{Opponent: player(t, s.Game, "random")}}
		err := s.Play(t.Context(), &bot{answer: func(int) string { return answer }}, setups, func(remote.Played) error { return nil })
		if !errors.Is(err, want) {
			t.Errorf("%s gives %v", answer, err)
		}
	}
}

func TestThePictureArrivesPixelForPixel(t *testing.T) {
	s, line := seriesOf(t, signboard.Game, `{"grid":3}`), moving(func(int) string { return "done" })
	playAll(t, s, line, remote.Setup{})
	var first struct {
		Start struct {
			Picture struct {
				Width, Height int
				Deflated      []byte
			}
		}
	}
	must(t, json.Unmarshal([]byte(line.heard[0]), &first))
	sent := first.Start.Picture
	inflated, err := zlib.NewReader(bytes.NewReader(sent.Deflated))
	must(t, err)
	pixels, err := io.ReadAll(inflated)
	must(t, err)
	if sent.Width != 255 || sent.Height != 255 || len(pixels) != 4*255*255 {
		t.Fatalf("%d × %d in %d bytes", sent.Width, sent.Height, len(pixels))
	}
	position, err := s.Game.Start(s.Params, games.Deal{})
	must(t, err)
	picture := s.Game.Picture(position.View(0))
	for i := range len(pixels) / 4 {
		got := color.RGBA{pixels[4*i], pixels[4*i+1], pixels[4*i+2], pixels[4*i+3]}
		if want := color.RGBAModel.Convert(picture.At(i%sent.Width, i/sent.Width)); got != want {
			t.Fatalf("pixel %d is %v, not %v", i, got, want)
		}
	}
}
