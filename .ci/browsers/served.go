// Served prints what check.js needs from the server's side, as JSON: the oldest browsers, and the lowered style sheets.
package main

import (
	"encoding/json"
	"log"
	"os"

	"github.com/evanw/esbuild/pkg/api"

	"tiltyard/static"
)

func main() {
	sheets, err := static.Sheets()
	if err != nil {
		log.Fatal(err)
	}
	names := map[api.EngineName]string{api.EngineSafari: "safari", api.EngineIOS: "ios", api.EngineChrome: "chrome", api.EngineFirefox: "firefox"}
	served := map[string]map[string]string{"oldest": {}, "sheets": {}}
	for _, engine := range static.Oldest {
		served["oldest"][names[engine.Name]] = engine.Version
	}
	for name, css := range sheets {
		served["sheets"]["static/"+name] = string(css)
	}
	if err := json.NewEncoder(os.Stdout).Encode(served); err != nil {
		log.Fatal(err)
	}
}
