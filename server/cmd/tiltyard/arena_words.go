package main

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/kballard/go-shellquote"

	"tiltyard/server/internal/judge"
)

var (
	// quoted matches the parts of a command that a shell takes as they are. Between double quotes $ and ` are not such.
	quoted = regexp.MustCompile(`(?s)\\.|'[^']*'|"(\\.|[^"\\$\x60])*"`)
	// shellSyntax matches what a shell would act on in the rest: operators, expansions, comments and assignments.
	shellSyntax = regexp.MustCompile(`[|&;<>()$\x60*?[\n]|(^|\s)[~#]|^\w+=`)
)

// arenaWords splits a command as a shell would, and refuses one that a shell would do more with. A program that is
// missing is refused now too, before a run is stored for it.
func arenaWords(command string) ([]string, error) {
	words, err := shellquote.Split(command)
	if err == nil && len(words) == 0 {
		return nil, fmt.Errorf("--exec %q names no program", command)
	}
	if found := shellSyntax.FindString(quoted.ReplaceAllString(strings.TrimSpace(command), "-")); err == nil && found != "" {
		return nil, fmt.Errorf("--exec %q has %q, which takes a shell, and no shell reads it. "+
			"Quote it to pass it to the program, or ask for a shell: --exec %s",
			command, strings.TrimLeft(found, " \t"), throughShell(command))
	}
	if err == nil {
		err = judge.CheckCommand(words)
	}
	if err != nil {
		return nil, fmt.Errorf("--exec %q: %w", command, err)
	}
	return words, nil
}

// throughShell is what to type after --exec for sh to read a command.
func throughShell(command string) string {
	escape := strings.NewReplacer(`\`, `\\`, `"`, `\"`, `$`, `\$`, "`", "\\`")
	return `"` + escape.Replace("sh -c "+shellquote.Join(command)) + `"`
}
