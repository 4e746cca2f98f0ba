package signboard

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	_ "image/jpeg" // the two formats that solve reads
	_ "image/png"
	"io"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"tiltyard/games"
	"tiltyard/games/signboard/internal/jigsaw"
)

const (
	maxSide = 1024
	// maxBytes is twice what the largest picture takes with 16 bits of colour and alpha, and no compression.
	maxBytes = 16 << 20
)

// recordedGrid finds the grid in the text chunk that the command gen puts in a PNG file.
var recordedGrid = regexp.MustCompile(`tEXtParameters\x00\{[^}]*"grid":([3-8])[,}]`)

// solve takes a shuffled sheet, or a zip file of pieces.
func solve(input io.Reader) (games.Solution, error) {
	file, err := io.ReadAll(io.LimitReader(input, maxBytes+1))
	switch {
	case err != nil:
		return games.Solution{}, err
	case len(file) > maxBytes:
		return games.Solution{}, fmt.Errorf("the file is over %d MiB, which is the limit", maxBytes>>20)
	case bytes.HasPrefix(file, []byte("PK")):
		folder, err := unzip(file)
		if err != nil {
			return games.Solution{}, err
		}
		return solveFolder(folder)
	}
	grid := contestGrid
	if found := recordedGrid.FindSubmatch(file); found != nil {
		grid = int(found[1][0] - '0')
	}
	picture, err := decode(file, maxSide, grid)
	if errors.Is(err, errNoPicture) {
		err = fmt.Errorf("%w, nor a folder or zip file of pieces", err)
	}
	if err != nil {
		return games.Solution{}, err
	}
	return restore(picture, grid), nil
}

func solveFolder(folder fs.FS) (games.Solution, error) {
	sheet, err := readPieces(folder)
	if err != nil {
		return games.Solution{}, err
	}
	return restore(sheet, contestGrid), nil
}

func restore(shuffled image.Image, grid int) games.Solution {
	// Over grey, a drawing that is all in its alpha channel shows whether its ink is black or white.
	flat := image.NewRGBA(shuffled.Bounds())
	draw.Draw(flat, flat.Rect, image.NewUniform(color.Gray{Y: 128}), image.Point{}, draw.Src)
	draw.Draw(flat, flat.Rect, shuffled, image.Point{}, draw.Over)
	plan := jigsaw.Assemble(jigsaw.Sheet{Pixels: flat, Grid: grid})

	var text strings.Builder
	for row := range slices.Chunk(fromOne(plan.Layout), grid) {
		text.WriteString(strings.Trim(fmt.Sprint(row), "[]") + "\n")
	}
	return games.Solution{Text: text.String(), Picture: mended{shuffled, grid, plan.Layout}, Unsure: plan.Unsure}
}

// decode reads a square picture that cuts into a grid. It checks the size in the header before it decodes any pixels.
func decode(file []byte, limit, grid int) (image.Image, error) {
	if len(file) == 0 {
		return nil, errors.New("the input is empty, where a PNG or JPEG picture should be")
	}
	header, format, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return nil, unreadable(format, err)
	}
	size := fmt.Sprintf("the picture is %d × %d pixels", header.Width, header.Height)
	switch {
	case max(header.Width, header.Height) > limit:
		return nil, fmt.Errorf("%s, and the limit is %d × %[2]d", size, limit)
	case header.Width != header.Height:
		return nil, fmt.Errorf("%s, and must be square", size)
	case header.Width == 0 || header.Width%grid != 0:
		return nil, fmt.Errorf("%s, and its side must be a multiple of %d to cut into equal pieces", size, grid)
	}
	picture, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, unreadable(format, err)
	}
	return picture, nil
}

var errNoPicture = errors.New("the input is not a PNG or JPEG picture")

func unreadable(format string, err error) error {
	if errors.Is(err, image.ErrFormat) {
		return errNoPicture
	}
	return fmt.Errorf("the %s file is cut short, damaged or of a kind that cannot be read: %w", strings.ToUpper(format), err)
}

// mended shows a shuffled picture with its pieces moved. It keeps the picture's own colours, with their depth and alpha.
type mended struct {
	shuffled image.Image
	grid     int
	layout   []int
}

func (m mended) Bounds() image.Rectangle { return m.shuffled.Bounds() }

// ColorModel turns a palette and JPEG's models into plain 8-bit colour, or a PNG encoder would give them 16 bits.
func (m mended) ColorModel() color.Model {
	switch m.shuffled.(type) {
	case *image.Paletted, *image.YCbCr, *image.CMYK:
		return color.NRGBAModel
	}
	return m.shuffled.ColorModel()
}

func (m mended) At(x, y int) color.Color {
	if !image.Pt(x, y).In(m.Bounds()) {
		return color.Transparent
	}
	side := m.Bounds().Dx() / m.grid
	piece := m.layout[y/side*m.grid+x/side]
	return m.ColorModel().Convert(m.shuffled.At(piece%m.grid*side+x%side, piece/m.grid*side+y%side))
}
