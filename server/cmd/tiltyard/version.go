package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"
)

// release is set by the linker, in .ci/goreleaser.yaml.
var release string

// version names the build: a release, or else the commit as far as Go has recorded it.
func version() string {
	name := release
	if info, ok := debug.ReadBuildInfo(); ok && name == "" {
		name = strings.Trim(info.Main.Version, "v()")
	}
	return fmt.Sprintf("tiltyard %s (%s, %s/%s)", name, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
