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

func solve(input io.Reader) (games.Solution, error) {
	picture, err := readPicture(input)
	if err != nil {
		return games.Solution{}, err
	}
	// Over grey, a drawing that is all in its alpha channel shows whether its ink is black or white.
	flat := image.NewRGBA(picture.Bounds())
	draw.Draw(flat, flat.Rect, image.NewUniform(color.Gray{Y: 128}), image.Point{}, draw.Src)
	draw.Draw(flat, flat.Rect, picture, image.Point{}, draw.Over)
	layout := jigsaw.Assemble(jigsaw.Sheet{Pixels: flat, Grid: contestGrid}).Layout

	var text strings.Builder
	for row := range slices.Chunk(fromOne(layout), contestGrid) {
		text.WriteString(strings.Trim(fmt.Sprint(row), "[]") + "\n")
	}
	return games.Solution{Text: text.String(), Picture: mended{picture, layout}}, nil
}

// readPicture checks the size in a file's header before it decodes any pixels.
func readPicture(input io.Reader) (image.Image, error) {
	file, err := io.ReadAll(io.LimitReader(input, maxBytes+1))
	switch {
	case err != nil:
		return nil, err
	case len(file) == 0:
		return nil, errors.New("the input is empty, where a PNG or JPEG picture should be")
	case len(file) > maxBytes:
		return nil, fmt.Errorf("the file is over %d MiB, which is the limit", maxBytes>>20)
	}
	header, format, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return nil, unreadable(format, err)
	}
	size := fmt.Sprintf("the picture is %d × %d pixels", header.Width, header.Height)
	switch {
	case max(header.Width, header.Height) > maxSide:
		return nil, fmt.Errorf("%s, and the limit is %d × %[2]d", size, maxSide)
	case header.Width != header.Height:
		return nil, fmt.Errorf("%s, and must be square", size)
	case header.Width == 0 || header.Width%contestGrid != 0:
		return nil, fmt.Errorf("%s, and its side must be a multiple of %d to cut into equal pieces", size, contestGrid)
	}
	picture, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, unreadable(format, err)
	}
	return picture, nil
}

func unreadable(format string, err error) error {
	if errors.Is(err, image.ErrFormat) {
		return errors.New("the input is not a PNG or JPEG picture")
	}
	return fmt.Errorf("the %s file is cut short, damaged or of a kind that cannot be read: %w", strings.ToUpper(format), err)
}

// mended shows a shuffled picture with its pieces moved. It keeps the picture's own colours, with their depth and alpha.
type mended struct {
	shuffled image.Image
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
	side := m.Bounds().Dx() / contestGrid
	piece := m.layout[y/side*contestGrid+x/side]
	return m.ColorModel().Convert(m.shuffled.At(piece%contestGrid*side+x%side, piece/contestGrid*side+y%side))
}
