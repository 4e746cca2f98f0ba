package site

import (
	"compress/gzip"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"
)

// gzipSuffix ends the name of a file that is too large to compress for each visitor. It is asked for without that.
const gzipSuffix = ".gz"

func isGzipped(tree fs.FS, name string) bool {
	_, err := fs.Stat(tree, name+gzipSuffix)
	return err == nil
}

// serveGzipped sends a file as it is stored, or unpacks it for a client that cannot.
func serveGzipped(w http.ResponseWriter, r *http.Request, tree fs.FS, name string) {
	w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
	w.Header().Add("Vary", "Accept-Encoding")
	file, err := tree.Open(name + gzipSuffix)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	defer func() { _ = file.Close() }() // it was only read
	var content io.Reader = file
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		w.Header().Set("Content-Encoding", "gzip")
	} else if content, err = gzip.NewReader(file); err != nil {
		panic(err) // the file is the program's own
	}
	_, _ = io.Copy(w, content) // it fails only when the client has gone
}
