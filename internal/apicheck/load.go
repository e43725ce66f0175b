package main

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// loadPublicPackages compiles the module in dir, and returns the types of the
// packages that another module can import.
func loadPublicPackages(dir string) ([]*types.Package, error) {
	list := exec.Command("go", "list", "-export", "-f", `{{if and .GoFiles (ne .Name "main")}}{{.ImportPath}} {{.Export}}{{end}}`, "./...")
	list.Dir = dir
	list.Stderr = os.Stderr
	output, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w", err)
	}

	var publicPaths []string
	exportFiles := map[string]string{}
	for line := range strings.Lines(string(output)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		exportFiles[path] = file
		if !slices.Contains(strings.Split(path, "/"), "internal") {
			publicPaths = append(publicPaths, path)
		}
	}

	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(exportFiles[path])
	})
	var packages []*types.Package
	for _, path := range publicPaths {
		pkg, err := compiled.Import(path)
		if err != nil {
			return nil, err
		}
		packages = append(packages, pkg)
	}
	return packages, nil
}
