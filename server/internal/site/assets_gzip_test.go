package site

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestPythonIsServedCompressedOnceAndKept(t *testing.T) {
	t.Parallel()
	site := bareSite(t)
	for name, kind := range map[string]string{"pyodide.asm.wasm": "application/wasm", "pyodide.js": scriptType} {
		get := func(encodings string) *httptest.ResponseRecorder {
			answer, question := httptest.NewRecorder(), httptest.NewRequest("GET", site.Paths.Assets+"/static/vendor/pyodide/"+name, nil)
			question.Header.Set("Accept-Encoding", encodings)
			site.ServeHTTP(answer, question)
			return answer
		}
		packed, plain := get("gzip, deflate"), get("")
		if h := packed.Header(); h.Get("Content-Encoding") != "gzip" || h.Get("Content-Type") != kind || !strings.Contains(h.Get("Cache-Control"), "immutable") {
			t.Errorf("%s has the headers %v", name, h)
		}
		reader, err := gzip.NewReader(packed.Body)
		must(t, err)
		unpacked, err := io.ReadAll(reader)
		must(t, err)
		if !bytes.Equal(unpacked, plain.Body.Bytes()) || len(unpacked) < 1e6 || plain.Header().Get("Content-Encoding") != "" {
			t.Errorf("%s has %d bytes unpacked, and %d when sent plain", name, len(unpacked), plain.Body.Len())
		}
	}
}
