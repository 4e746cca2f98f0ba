// Tiltyard is a playground for games from programming contests. With no command it serves the site.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/alecthomas/kong"

	"tiltyard/games"
	"tiltyard/server/internal/catalog"
)

type commands struct {
	Version kong.VersionFlag `help:"Name this build."`

	Serve  serveCommand  `cmd:"" default:"withargs" help:"Serve the site. This is the default."`
	Solve  solveCommand  `cmd:"" help:"Answer a contest's input file."`
	Grundy grundyCommand `cmd:"" help:"Print the Grundy values of a heap game, and its period if one is proved."`
	Gen    genCommand    `cmd:"" help:"Print a contest's input file for a seed."`
	Score  scoreCommand  `cmd:"" help:"Score a contest's output file."`
	Bot    botCommand    `cmd:"" help:"Play a built-in strategy as a contestant's program, on stdin and stdout."`
	Judge  judgeCommand  `cmd:"" help:"Judge your own program, as its contest would."`
	Submit submitCommand `cmd:"" help:"Enter your own program into a class's round, tournament or homework for bots."`
	Arena  arenaCommand  `cmd:"" help:"Compare strategies and programs over the same seeds."`
}

// console is where a command reads and writes. Results go to out, and all else to err.
type console struct {
	in       io.Reader
	out, err io.Writer
}

func main() {
	args, con := os.Args[1:], console{os.Stdin, os.Stdout, os.Stderr}
	if err := run(context.Background(), args, con); err != nil {
		fmt.Fprintln(os.Stderr, "tiltyard:", err)
		if byDoubleClick(args) {
			holdWindow(con)
		}
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, c console) error {
	parser, err := kong.New(new(commands), kong.Name("tiltyard"), kong.Writers(c.out, c.err),
		kong.Description("A playground for games from programming contests."), kong.OptionFunc(typedNumbers),
		kong.Vars{"version": version()}, kong.BindTo(ctx, (*context.Context)(nil)), kong.Bind(byDoubleClick(args)))
	if err != nil {
		return err
	}
	// Compose files leave variables empty that they mean to leave out.
	for _, variable := range os.Environ() {
		if name, value, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "TILTYARD_") && strings.TrimSpace(value) == "" {
			if err := os.Unsetenv(name); err != nil {
				return err
			}
		}
	}
	command, err := parser.Parse(args)
	if err != nil {
		return fmt.Errorf("%w (see tiltyard --help)", err)
	}
	return command.Run(c)
}

// findGame looks among the games that can do what a command needs.
func findGame(id string, able func(*games.Game) bool) (*games.Game, error) {
	var ids []string
	for _, game := range catalog.Games() {
		if !able(game) {
			continue
		}
		if game.ID == id {
			return game, nil
		}
		ids = append(ids, game.ID)
	}
	return nil, fmt.Errorf("this command takes one of %s, not %q", strings.Join(ids, ", "), id)
}
