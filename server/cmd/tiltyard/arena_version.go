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

// gitCommit is that of the repository which holds the first program, or else the working folder. It is "" if there is
// none, or no git.
func gitCommit(ctx context.Context, commands [][]string) string {
	folders := []string{"."}
	if len(commands) > 0 {
		files := programFiles(commands[:1])
		for _, word := range commands[0] {
			// An interpreter comes before its script, and one from the PATH is not the user's work.
			if files[word] == word {
				folders = slices.Insert(folders, 0, filepath.Dir(word))
			}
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
