package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
	"io"
	"os"
	"slices"

	"github.com/mattn/go-isatty"

	"tiltyard/games"
	"tiltyard/server/internal/match"
)

type genCommand struct {
	Game  string            `arg:"" help:"The game."`
	Seed  string            `default:"0" placeholder:"N" help:"The seed (default: 0)."`
	Param map[string]string `mapsep:"none" placeholder:"NAME=VALUE" help:"One of the game's parameters, as in size=1000."`
}

func (c genCommand) Run(con console) error {
	game, err := findGame(c.Game, func(*games.Game) bool { return true })
	if err != nil {
		return err
	}
	params, deal, err := readSeeded(game, c.Param, c.Seed)
	if err != nil {
		return err
	}
	start, err := game.Start(params, deal)
	if err != nil {
		return err
	}
	if text, ok := start.Input(); ok {
		_, err = io.WriteString(con.out, text)
		return err
	}
	picture := game.Picture(start.View(games.Nobody))
	if picture == nil {
		return fmt.Errorf("%s has no input files", game.ID)
	}
	if file, ok := con.out.(*os.File); ok && isatty.IsTerminal(file.Fd()) {
		return errors.New("this input is a PNG picture: send it to a file, with > input.png")
	}
	return writePNG(con.out, picture, params)
}

// writePNG records the parameters in a text chunk, since the pixels do not say how a picture was cut.
func writePNG(out io.Writer, picture image.Image, params games.Params) error {
	const header = 33 // the bytes of a PNG's signature and first chunk
	var file bytes.Buffer
	text, err := params.MarshalJSON()
	if err := errors.Join(err, png.Encode(&file, picture)); err != nil {
		return err
	}
	chunk := append([]byte("tEXtParameters\x00"), text...)
	length := binary.BigEndian.AppendUint32(nil, uint32(len(chunk)-len("tEXt")))
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk))
	_, err = out.Write(slices.Insert(file.Bytes(), header, append(length, chunk...)...))
	return err
}

// readSeeded reads the flags --param and --seed. The seed is text until here, since kong would take 010 for 8.
func readSeeded(game *games.Game, typed map[string]string, rawSeed string) (games.Params, games.Deal, error) {
	seed, err := match.ParseSeed(rawSeed)
	if err != nil {
		return games.Params{}, games.Deal{}, err
	}
	params, err := game.TypedParams(typed)
	return params, games.Deal{Seed: uint64(seed)}, err
}
