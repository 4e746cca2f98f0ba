// Package web embeds the browser's modules. Its tests drive the whole program in a real browser.
package web

import "embed"

// Files is served under /assets.
//
//go:embed */*.js boards
var Files embed.FS
