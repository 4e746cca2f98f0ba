package gametest

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"reflect"
	"testing"

	"tiltyard/games"
)

const transcriptFile = "testdata/transcript.jsonl"

// transcript is one game as an earlier build saw it. It pins the deal, the rules and the view's JSON, but no strategy.
type transcript struct {
	Params json.RawMessage `json:"params"`
	Seed   uint64          `json:"seed,string"`
	Moves  []string        `json:"moves"`
	Scores []int64         `json:"scores"`
	First  any             `json:"first"` // the spectator's view before any move
	Last   any             `json:"last"`  // the all-seeing view at the end
}

func (s Suite) checkTranscript(t *testing.T) {
	file, err := os.Open(transcriptFile)
	if errors.Is(err, fs.ErrNotExist) {
		s.writeTranscript(t)
		t.Fatalf("wrote %s; commit it and run the tests again", transcriptFile)
	}
	must(t, err)
	defer func() { must(t, file.Close()) }()
	for decoder, first := json.NewDecoder(file), true; first || decoder.More(); first = false {
		var want, got transcript
		must(t, decoder.Decode(&want))
		params, err := s.Game.Params(want.Params)
		must(t, err)
		must(t, json.Unmarshal([]byte(asJSON(t, s.transcribe(t, params, want.Seed, want.Moves))), &got))
		if !reflect.DeepEqual(want.Scores, got.Scores) || !within(want.First, got.First) || !within(want.Last, got.Last) {
			t.Errorf("stored matches would no longer open as they were played\nwant %.2000s\ngot  %.2000s", asJSON(t, want), asJSON(t, got))
		}
	}
}

// within reports whether the JSON value got has all that want has. Objects may have gained fields.
func within(want, got any) bool {
	switch want := want.(type) {
	case map[string]any:
		object, ok := got.(map[string]any)
		for key, value := range want {
			ok = ok && within(value, object[key])
		}
		return ok
	case []any:
		list, ok := got.([]any)
		ok = ok && len(list) == len(want)
		for i, value := range want {
			ok = ok && within(value, list[i])
		}
		return ok
	}
	return want == got
}

func (s Suite) transcribe(t *testing.T, params games.Params, seed uint64, moves []string) transcript {
	t.Helper()
	positions := s.replay(t, params, games.Deal{Seed: seed}, moves)
	last := positions[len(moves)]
	return transcript{[]byte(asJSON(t, params)), seed, moves, last.Scores(), positions[0].View(games.Nobody), last.Reveal()}
}

func (s Suite) writeTranscript(t *testing.T) {
	t.Helper()
	var lines []byte
	for _, preset := range s.Game.Presets {
		params, err := s.Game.Params([]byte(preset.Params))
		must(t, err)
		game := s.play(t, params, games.Deal{Seed: seeds[0]}, script{player: s.player(t, games.Best), interrupt: true})
		lines = append(lines, asJSON(t, s.transcribe(t, params, seeds[0], game.moves))+"\n"...)
	}
	must(t, os.MkdirAll("testdata", 0o750))
	must(t, os.WriteFile(transcriptFile, lines, 0o600))
}
