package main

import (
	"bytes"
	"fmt"
	"image/jpeg"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"

	"tiltyard/games"
)

type solveCommand struct {
	Game string `arg:"" help:"The game."`
	File string `arg:"" optional:"" default:"-" help:"The input; stdin when left out."`
	Out  string `placeholder:"FILE" help:"Where the answer is a picture, also write it to this PNG or JPEG file."`
}

func (c solveCommand) Run(con console) error {
	game, err := findGame(c.Game, (*games.Game).CanSolve)
	if err != nil {
		return err
	}
	in := con.in
	if c.File != "-" {
		file, err := os.Open(c.File)
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }() // it was only read
		in = file
	}
	solution, err := game.Solve(in)
	if err == nil && c.Out != "" {
		err = c.writePicture(solution)
	}
	if err != nil {
		return err
	}
	_, err = io.WriteString(con.out, solution.Text)
	return err
}

func (c solveCommand) writePicture(solution games.Solution) (err error) {
	if solution.Picture == nil {
		return fmt.Errorf("--out writes a picture, and the answer in %s is not one", c.Game)
	}
	var file bytes.Buffer
	switch strings.ToLower(filepath.Ext(c.Out)) {
	case ".jpg", ".jpeg":
		err = jpeg.Encode(&file, solution.Picture, &jpeg.Options{Quality: 95})
	default:
		err = png.Encode(&file, solution.Picture)
	}
	if err != nil {
		return err
	}
	return os.WriteFile(c.Out, file.Bytes(), 0o666)
}
