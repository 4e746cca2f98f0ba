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
	File string `arg:"" optional:"" default:"-" help:"The input; stdin when left out. For signboard, a picture, or a folder or zip file of pieces."`
	Out  string `placeholder:"FILE" help:"Where the answer is a picture, also write it to this PNG or JPEG file."`
}

func (c solveCommand) Run(con console) error {
	game, err := findGame(c.Game, (*games.Game).CanSolve)
	if err != nil {
		return err
	}
	solution, err := c.solve(game, con.in)
	if err == nil && c.Out != "" {
		err = c.writePicture(solution)
	}
	if err != nil {
		return err
	}
	if _, err = io.WriteString(con.out, solution.Text); err == nil && solution.Unsure {
		_, err = fmt.Fprintln(con.err, "tiltyard: this answer is unsure, so some pieces may be out of place. Check the picture that --out FILE writes.")
	}
	return err
}

func (c solveCommand) solve(game *games.Game, stdin io.Reader) (games.Solution, error) {
	if c.File == "-" {
		return game.Solve(stdin)
	}
	if info, err := os.Stat(c.File); err == nil && info.IsDir() {
		return game.SolveFolder(os.DirFS(c.File))
	}
	file, err := os.Open(c.File)
	if err != nil {
		return games.Solution{}, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return game.Solve(file)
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
