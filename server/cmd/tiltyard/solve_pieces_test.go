package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// writePieces makes the contest's folder from a picture, in which piece n belongs in place 65 − n.
func writePieces(t *testing.T, ink func(x, y int) bool) string {
	t.Helper()
	folder := t.TempDir()
	err := os.Mkdir(filepath.Join(folder, "pieces"), 0o700)
	for place := range 64 {
		var text []byte
		for at := range 32 * 32 {
			mark := byte('.')
			if ink(place%8*32+at%32, place/8*32+at/32) {
				mark = '#'
			}
			if text = append(text, mark); at%32 == 31 {
				text = append(text, '\n')
			}
		}
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, "pieces", fmt.Sprint(64-place, ".txt")), text, 0o600))
	}
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

func solveWith(t *testing.T, args ...string) (out, warning string, err error) {
	var stdout, stderr strings.Builder
	err = run(t.Context(), append([]string{"solve"}, args...), console{strings.NewReader(""), &stdout, &stderr})
	return stdout.String(), stderr.String(), err
}

func TestSolveRestoresASignFromAFolderOrAZip(t *testing.T) {
	rings := func(x, y int) bool { return ((x-90)*(x-90)+(y-150)*(y-150)+x*y/2+60*x)/450%5 == 0 }
	folder, scratch := writePieces(t, rings), t.TempDir()
	zipped, out := filepath.Join(scratch, "sign.zip"), filepath.Join(scratch, "sign.png")
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	if err := errors.Join(archive.AddFS(os.DirFS(folder)), archive.Close(), os.WriteFile(zipped, file.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
	for _, input := range []string{folder, zipped} {
		got, warning, err := solveWith(t, "signboard", input, "--out", out)
		if err != nil || warning != "" || !strings.HasPrefix(got, "64 63 62 61 60 59 58 57\n56 ") {
			t.Fatalf("%s: got %q, %q, %v", input, got, warning, err)
		}
		saved, err := os.ReadFile(out)
		picture, undecoded := png.Decode(bytes.NewReader(saved))
		if err := errors.Join(err, undecoded, os.Remove(out)); err != nil {
			t.Fatal(err)
		}
		for at := range 256 * 256 {
			if red, _, _, _ := picture.At(at%256, at/256).RGBA(); (red == 0) != rings(at%256, at/256) {
				t.Fatalf("%s: the picture is wrong at %d, %d", input, at%256, at/256)
			}
		}
	}
	if _, _, err := solveWith(t, "nim", folder); err == nil || !strings.Contains(err.Error(), "one file, not a folder") {
		t.Errorf("nim: got %v", err)
	}
}

func TestSolveSaysOnStderrThatItIsUnsure(t *testing.T) {
	// Each piece has a dash of its own in the middle, and nothing at its edges.
	dashes := func(x, y int) bool { return y%32 == 12+y/32 && x%32 >= 12 && x%32 <= 12+x/32 }
	got, warning, err := solveWith(t, "signboard", writePieces(t, dashes))
	if err != nil || len(strings.Fields(got)) != 64 || !strings.Contains(warning, "unsure") {
		t.Errorf("got %q, %q, %v", got, warning, err)
	}
}
