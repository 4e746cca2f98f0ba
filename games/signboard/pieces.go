package signboard

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"io"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tiltyard/games/internal/scan"
	"tiltyard/games/text"
)

const (
	contestPieces = contestGrid * contestGrid
	textSide      = contestSide / contestGrid

	maxPieceBytes = 256 << 10 // twice what the largest piece takes with 16 bits of colour and alpha
	maxFiles      = 4096
	maxDepth      = 4 // how many folders deep the pieces are looked for
)

var (
	pieceName    = regexp.MustCompile(`(?i)^(\d{1,9})\.(txt|png)$`)
	errManyFiles = fmt.Errorf("there are over %d files to look through: give the folder of pieces alone", maxFiles)
)

// unzip opens a zip file as a folder. Nothing is unpacked until it is read.
func unzip(file []byte) (fs.FS, error) {
	// Each entry of a zip's list starts with this mark, so they can be counted before the list is built.
	if bytes.Count(file, []byte("PK\x01\x02")) > maxFiles {
		return nil, errManyFiles
	}
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return nil, fmt.Errorf("the zip file is cut short or damaged: %w", err)
	}
	for _, entry := range archive.File {
		if entry.Flags&1 != 0 {
			return nil, errors.New("the zip file has a password: unpack it, and give the folder")
		}
		// Windows writes names in the local code page, and an fs.FS opens only UTF-8.
		entry.Name = strings.ReplaceAll(strings.ToValidUTF8(entry.Name, "?"), `\`, "/")
	}
	archive.File = slices.DeleteFunc(archive.File, func(entry *zip.File) bool { return strings.Count(entry.Name, "/") > 2*maxDepth })
	return archive, nil
}

// pieceSet is the numbered files of one kind in one folder.
type pieceSet struct {
	folder, kind string
	names        map[int][]string // by number: 1.txt and 01.txt are both piece 1
}

// findPieces picks the fullest set of pieces in a folder or below it, and of two as full the one in text.
func findPieces(root fs.FS) (*pieceSet, error) {
	var sets []*pieceSet
	files := 0
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if files++; files > maxFiles {
			return errManyFiles
		}
		if err != nil || name == "." {
			return err
		}
		if entry.IsDir() && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "__MACOSX" || strings.Count(name, "/") >= maxDepth) {
			return fs.SkipDir
		}
		if parts := pieceName.FindStringSubmatch(entry.Name()); parts != nil {
			folder, kind := path.Dir(name), strings.ToLower(parts[2])
			i := slices.IndexFunc(sets, func(s *pieceSet) bool { return s.folder == folder && s.kind == kind })
			if i < 0 {
				i, sets = len(sets), append(sets, &pieceSet{folder, kind, map[int][]string{}})
			}
			number, _ := strconv.Atoi(parts[1]) // the pattern lets only digits through
			sets[i].names[number] = append(sets[i].names[number], name)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if sets == nil {
		return nil, fmt.Errorf("there are no pieces: they should be files named 1.txt to %d.txt, or 1.png to %[1]d.png", contestPieces)
	}
	slices.SortStableFunc(sets, func(a, b *pieceSet) int { return cmp.Or(len(b.names)-len(a.names), cmp.Compare(b.kind, a.kind)) })
	for _, other := range sets[1:] {
		if other.kind == sets[0].kind && 2*len(other.names) > contestPieces {
			return nil, fmt.Errorf("both %q and %q hold pieces: give one of those folders", sets[0].folder, other.folder)
		}
	}
	return sets[0], sets[0].check()
}

// check sees that each piece is there once.
func (s *pieceSet) check() error {
	for _, number := range slices.Sorted(maps.Keys(s.names)) {
		switch names := s.names[number]; {
		case number < 1 || number > contestPieces:
			return fmt.Errorf("there is a %s, but the pieces are numbered from 1 to %d", names[0], contestPieces)
		case len(names) > 1:
			return fmt.Errorf("both %s and %s are piece %d", names[0], names[1], number)
		}
	}
	var missing []string
	for number := 1; number <= contestPieces; number++ {
		if s.names[number] == nil {
			missing = append(missing, path.Join(s.folder, fmt.Sprint(number, ".", s.kind)))
		}
	}
	const named = 5
	switch n := len(missing); {
	case n == 1:
		return fmt.Errorf("%s is missing", missing[0])
	case n > named:
		return fmt.Errorf("%d of the %d pieces are missing, among them %s", n, contestPieces, strings.Join(missing[:named], ", "))
	case n > 1:
		return fmt.Errorf("%d of the %d pieces are missing: %s", n, contestPieces, strings.Join(missing, ", "))
	}
	return nil
}

// readPieces lays the contest's pieces out as one sheet, in the order of their numbers.
func readPieces(root fs.FS) (image.Image, error) {
	set, err := findPieces(root)
	if err != nil {
		return nil, err
	}
	pieces, sides := make([]image.Image, contestPieces), make([]int, contestPieces)
	for i := range pieces {
		if pieces[i], err = set.read(root, i+1); err != nil {
			return nil, fmt.Errorf("%s: %w", set.names[i+1][0], err)
		}
		sides[i] = pieces[i].Bounds().Dx()
	}
	side := slices.Sorted(slices.Values(sides))[contestPieces/2]
	sheet := image.NewNRGBA(image.Rect(0, 0, contestGrid*side, contestGrid*side))
	for i, piece := range pieces {
		if sides[i] != side {
			return nil, fmt.Errorf("%s: the picture is %d × %[2]d pixels, and other pieces are %d × %[3]d", set.names[i+1][0], sides[i], side)
		}
		draw.Draw(sheet, piece.Bounds().Add(image.Pt(i%contestGrid, i/contestGrid).Mul(side)), piece, image.Point{}, draw.Src)
	}
	return sheet, nil
}

func (s *pieceSet) read(root fs.FS, number int) (image.Image, error) {
	name := s.names[number][0]
	// Opening a named pipe would wait for ever.
	if info, err := fs.Stat(root, name); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is not an ordinary file")
	}
	opened, err := root.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = opened.Close() }() // it was only read
	file, err := io.ReadAll(io.LimitReader(opened, maxPieceBytes+1))
	switch {
	case err != nil:
		return nil, err
	case len(file) > maxPieceBytes:
		return nil, fmt.Errorf("the file is over %d KiB, which is the limit for a piece", maxPieceBytes>>10)
	case s.kind == "png":
		return decode(file, maxSide/contestGrid, 1)
	}
	return readText(file)
}

// readText reads a piece that is written in lines of # for ink and . for paper.
func readText(file []byte) (image.Image, error) {
	piece, in := image.NewGray(image.Rect(0, 0, textSide, textSide)), scan.New(bytes.NewReader(file))
	for y := range textSide {
		row, err := in.Next()
		if err != nil {
			return nil, err
		}
		if row == "" {
			return nil, fmt.Errorf("a piece has %d rows, and this one has %d", textSide, y)
		}
		for x, mark := range row {
			if mark == '.' {
				piece.SetGray(x, y, color.Gray{Y: 0xff})
			} else if mark != '#' {
				return nil, in.Errorf("a row has only # for ink and . for paper, not %q", mark)
			}
		}
		if len(row) != textSide {
			return nil, in.Errorf("a row has %d characters, and this one has %d", textSide, len(row))
		}
	}
	return piece, in.End(text.Of(fmt.Sprintf("the %d rows of a piece", textSide)))
}
