// Package static embeds the style sheets, icons and vendored files.
package static

import "embed"

// Files is served under /assets.
//
//go:embed *.svg */*.css boards vendor
var Files embed.FS
