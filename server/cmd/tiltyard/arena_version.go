package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"tiltyard/server/internal/arena"
)

// codeEndings tell the arguments that are a program's code from those that it may write to, such as a log.
var codeEndings = strings.Fields(".py .js .mjs .cjs .ts .rb .pl .php .lua .jl .r .sh .go .java .kts .jar .class .dll .exe .wasm")

// programFiles maps the words of some commands that name a program or its code to those files.
func programFiles(commands [][]string) map[string]string {
	files := map[string]string{}
	for _, words := range commands {
		for i, word := range words {
			if found, err := exec.LookPath(word); err == nil && (i == 0 || filepath.Base(word) != word) {
				files[word] = found
			} else if info, err := os.Stat(word); err == nil && info.Mode().IsRegular() && slices.Contains(codeEndings, strings.ToLower(filepath.Ext(word))) {
				files[word] = word
			}
		}
	}
	return files
}

// checksums has none for a file that may be run but not read.
func checksums(files map[string]string) map[string]string {
	sums := map[string]string{}
	for word, name := range files {
		file, err := os.Open(name)
		if err != nil {
			continue
		}
		hash := sha256.New()
		if _, err := io.Copy(hash, file); err == nil {
			sums[word] = fmt.Sprintf("%.8x", hash.Sum(nil))
		}
		_ = file.Close() // it was only read
	}
	return sums
}

// ownFiles lists the files that a command names as they are. One from the PATH is not the user's work.
func ownFiles(command []string) []string {
	files := programFiles([][]string{command})
	return slices.DeleteFunc(slices.Clone(command), func(word string) bool { return files[word] != word })
}

// unchangedFile names the program of the first entrant if an earlier run had the very same, as it does when somebody has
// forgotten to build it. Otherwise it gives "".
func unchangedFile(command []string, now, then arena.Plan) string {
	own := ownFiles(command)
	changed := func(file string) bool {
		return now.Checksums[file] == "" || now.Checksums[file] != then.Checksums[file]
	}
	if len(own) == 0 || now.Entrants[0] != then.Entrants[0] || slices.ContainsFunc(own, changed) {
		return ""
	}
	return own[len(own)-1]
}

// gitCommit is that of the repository which holds the first program, or else the working folder. It is "" if there is
// none, or no git.
func gitCommit(ctx context.Context, commands [][]string) string {
	folders := []string{"."}
	if len(commands) > 0 {
		for _, file := range ownFiles(commands[0]) { // an interpreter comes before its script
			folders = slices.Insert(folders, 0, filepath.Dir(file))
		}
	}
	for _, folder := range folders {
		// With every tag excluded, this is the commit's own name.
		out, err := exec.CommandContext(ctx, "git", "-C", folder, "describe", "--always", "--dirty", "--abbrev=64", "--exclude=*").Output()
		if err == nil {
			return strings.TrimSpace(string(out))
		}
	}
	return ""
}
