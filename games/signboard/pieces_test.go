package signboard

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image"
	"image/color"
	"io"
	"io/fs"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"tiltyard/games"
	"tiltyard/games/signboard/internal/trial"
)

// files is the content of each file, by its name.
type files map[string]string

func (f files) folder() fs.FS {
	folder := fstest.MapFS{}
	for name, content := range f {
		folder[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return folder
}

func (f files) zip() *bytes.Buffer {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		must(io.WriteString(must(archive.Create(name)), f[name]))
	}
	must(0, archive.Close())
	return &file
}

// with adds or replaces files, and without removes some.
func (f files) with(more files) files {
	f = maps.Clone(f)
	maps.Copy(f, more)
	return f
}

func (f files) without(names ...string) files {
	f = maps.Clone(f)
	maps.DeleteFunc(f, func(name, _ string) bool { return slices.Contains(names, name) })
	return f
}

// cut writes each piece of a sheet to a file whose name has its number.
func cut(sheet *image.RGBA, name string, write func(image.Image) string) files {
	f := files{}
	for i := range 64 {
		f[fmt.Sprintf(name, i+1)] = write(sheet.SubImage(image.Rect(0, 0, 32, 32).Add(image.Pt(i%8*32, i/8*32))))
	}
	return f
}

func inText(piece image.Image) string {
	var text []byte
	box := piece.Bounds()
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			red, _, _, _ := piece.At(x, y).RGBA()
			text = append(text, "#."[red>>15])
		}
		text = append(text, '\n')
	}
	return string(text)
}

func inPNG(piece image.Image) string { return string(asPNG(piece)) }

func samePixels(a, b image.Image) bool {
	side := a.Bounds().Dx()
	for at := range side * side {
		if x, y := at%side, at/side; color.RGBAModel.Convert(a.At(x, y)) != color.RGBAModel.Convert(b.At(x, y)) {
			return false
		}
	}
	return a.Bounds() == b.Bounds()
}

func drawn(grid int, seed uint64) state { return must(start(params{Grid: grid, Drawn: true}, seed)) }

func TestPiecesAreReadInEveryForm(t *testing.T) {
	sheet := drawn(contestGrid, 1).seen.sheet.Pixels
	text := func(change func(string) string) files {
		return cut(sheet, "pieces/%d.txt", func(piece image.Image) string { return change(inText(piece)) })
	}
	contest := cut(sheet, "signboard_t1/pieces/%d.txt", inText).with(cut(sheet, "signboard_t1/pieces/%d.png", inPNG))
	for name, f := range map[string]files{
		"the contest's": contest.with(files{"signboard_t1/design.png": inPNG(sheet)}),
		"from a Mac": contest.with(cut(sheet, "__MACOSX/signboard_t1/pieces/._%d.txt", inPNG)).with(cut(sheet, ".Trash/%d.txt", inPNG)).
			with(files{".DS_Store": "\x00", "signboard_t1/pieces/._1.txt": "\x00", "1.txt": "My notes"}),
		"a text lost, and its copy there": contest.without("signboard_t1/pieces/9.txt"),
		"the pieces' own folder":          cut(sheet, "%d.txt", inText),
		"only pictures":                   cut(sheet, "pieces/%d.png", inPNG),
		"padded names in capitals":        cut(sheet, "PIECES/%02d.TXT", inText),
		"from Windows":                    text(func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") }),
		"with no last newline":            text(strings.TrimSpace),
		"with spaces and blank lines":     text(func(s string) string { return strings.ReplaceAll(s, "\n", " \n\n") }),
		"in UTF-16": text(func(s string) string {
			return must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s))
		}),
	} {
		for form, folder := range map[string]fs.FS{"folder": f.folder(), "zip": must(unzip(f.zip().Bytes()))} {
			if got, err := readPieces(folder); err != nil || !samePixels(got, sheet) {
				t.Errorf("%s, as a %s: the sheet differs, with error %v", name, form, err)
			}
		}
	}
	shiftJIS := cut(sheet, "\x8a\xc5\x94\xc2\\pieces\\%d.txt", inText)
	if got, err := readPieces(must(unzip(shiftJIS.zip().Bytes()))); err != nil || !samePixels(got, sheet) {
		t.Errorf("a zip from Japanese Windows: the sheet differs, with error %v", err)
	}
}

func TestABadPieceIsNamed(t *testing.T) {
	sheet := drawn(contestGrid, 1).seen.sheet.Pixels
	text, pictures := cut(sheet, "pieces/%d.txt", inText), cut(sheet, "pieces/%d.png", inPNG)
	row, crowd := strings.Repeat(".", 32)+"\n", files{}
	for i := range maxFiles + 1 {
		crowd[fmt.Sprint("file", i)] = ""
	}
	seventh := func(content string) files { return text.with(files{"pieces/7.txt": content}) }
	first := func(width, height int) files {
		return pictures.with(files{"pieces/1.png": inPNG(image.NewGray(image.Rect(0, 0, width, height)))})
	}
	for want, f := range map[string]files{
		"there are no pieces":      {"design.png": inPNG(sheet)},
		"pieces/17.txt is missing": text.without("pieces/17.txt"),
		"2 of the 64 pieces are missing: pieces/2.png, pieces/64.png":     pictures.without("pieces/2.png", "pieces/64.png"),
		"63 of the 64 pieces are missing, among them 2.txt":               {"1.txt": ""},
		"there is a pieces/0.txt, but the pieces are numbered from 1":     text.with(files{"pieces/0.txt": ""}),
		"both pieces/07.txt and pieces/7.txt are piece 7":                 text.with(files{"pieces/07.txt": ""}),
		`both "other" and "pieces" hold pieces`:                           text.with(cut(sheet, "other/%d.txt", inText)),
		"pieces/7.txt: a piece has 32 rows, and this one has 0":           seventh(""),
		"pieces/7.txt: a piece has 32 rows, and this one has 31":          seventh(strings.Repeat(row, 31)),
		"pieces/7.txt: line 33: extra input":                              seventh(strings.Repeat(row, 33)),
		"pieces/7.txt: line 2: a row has 32 characters, and this one has": seventh(row + "#" + strings.Repeat(row, 31)),
		"pieces/7.txt: line 1: a row has only # for ink and . for paper":  seventh("o" + strings.Repeat(row, 32)[1:]),
		"pieces/7.txt: the file is over 256 KiB":                          seventh(strings.Repeat(row, 1<<14)),
		"pieces/7.txt: it is not an ordinary file":                        text.without("pieces/7.txt").with(files{"pieces/7.txt/x": ""}),
		"pieces/1.png: the picture is 32 × 31 pixels, and must be square": first(32, 31),
		"pieces/1.png: the picture is 16 × 16 pixels, and other pieces":   first(16, 16),
		"pieces/1.png: the picture is 256 × 256 pixels, and the limit is": first(256, 256),
		"pieces/3.png: the input is not a PNG":                            pictures.with(files{"pieces/3.png": row}),
		"over 4096 files":                                                 crowd,
	} {
		_, fromFolder := Game.SolveFolder(f.folder())
		_, fromZip := Game.Solve(f.zip())
		for _, err := range []error{fromFolder, fromZip} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
	}
	if _, err := Game.Solve(io.LimitReader(text.zip(), 3000)); err == nil || !strings.Contains(err.Error(), "the zip file is cut short") {
		t.Errorf("half a zip: got %v", err)
	}
}

// bottomless is a folder in which every file goes on for ever, as one in a zip bomb nearly does.
type bottomless struct{ fs.ReadDirFS }

type bottomlessFile struct{ fs.File }

func (b bottomless) Open(name string) (fs.File, error) {
	file, err := b.ReadDirFS.Open(name)
	return bottomlessFile{file}, err
}

func (bottomlessFile) Read(p []byte) (int, error) { return len(p), nil }

func TestAPieceIsNotReadPastItsLimit(t *testing.T) {
	folder := cut(image.NewRGBA(image.Rect(0, 0, 256, 256)), "%d.txt", inText).folder().(fs.ReadDirFS)
	if _, err := Game.SolveFolder(bottomless{folder}); err == nil || !strings.Contains(err.Error(), "1.txt: the file is over") {
		t.Errorf("got %v", err)
	}
}

func TestASignHasOneAnswerAsAFolderAZipAndASheet(t *testing.T) {
	whole := original(drawn(contestGrid, 3)).Pixels
	sheet, answer := trial.Shuffle(whole, rand.New(rand.NewPCG(4, 4)))
	pieces := cut(sheet.Pixels, "pieces/%d.txt", inText)
	for form, got := range map[string]games.Solution{
		"folder": must(Game.SolveFolder(pieces.folder())),
		"zip":    must(Game.Solve(pieces.zip())),
		"sheet":  must(Game.Solve(bytes.NewReader(asPNG(sheet.Pixels)))),
	} {
		if got.Text != answerText(answer) || got.Unsure || !samePixels(got.Picture, whole) {
			t.Errorf("%s: got\n%swant\n%sand unsure is %v", form, got.Text, answerText(answer), got.Unsure)
		}
	}
}
