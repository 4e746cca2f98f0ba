package site

import (
	"errors"
	"mime"
)

const scriptType = "text/javascript; charset=utf-8"

// assetTypes has every kind of file that pages load. A browser refuses a script or a style sheet of any other type.
var assetTypes = map[string]string{
	".js":    scriptType,
	".css":   "text/css; charset=utf-8",
	".svg":   "image/svg+xml",
	".woff2": "font/woff2",
	".wasm":  "application/wasm",
	".zip":   "application/zip",
	".py":    "text/plain; charset=utf-8",
}

// fixTypes overrules the system's table of types. On Windows that is the registry, which any installer may have changed.
func fixTypes() (err error) {
	for extension, kind := range assetTypes {
		err = errors.Join(err, mime.AddExtensionType(extension, kind))
	}
	return err
}
