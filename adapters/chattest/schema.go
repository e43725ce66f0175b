package chattest

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// Shared returns the path of something in the folder "shared" beside the
// checkout, which holds other people's data, or "" if it is not there.
func Shared(name string) string {
	dir, _ := os.Getwd()
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err != nil {
			continue
		}
		path := filepath.Join(dir, "..", "shared", name)
		if _, err := os.Stat(path); err == nil {
			return path
		}
	}
	return ""
}

var (
	schemaFile = sync.OnceValue(func() string { return Shared("discord-openapi.json") })

	compilerMu sync.Mutex
	compiler   = jsonschema.NewCompiler() // it caches what it has compiled
)

// validateBody checks a request's JSON against Discord's own schema, if that file is present.
func validateBody(method, path string, body []byte) error {
	if schemaFile() == "" {
		return nil
	}
	escape := strings.NewReplacer("/", "~1", "{", "%7B", "}", "%7D").Replace
	pointer := "#/paths/" + escape(path) + "/" + strings.ToLower(method) + "/requestBody/content/application~1json/schema"
	compilerMu.Lock()
	schema, err := compiler.Compile(schemaFile() + pointer)
	compilerMu.Unlock()
	if err != nil {
		return err
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(body))
	if err != nil {
		return err
	}
	return schema.Validate(value)
}
