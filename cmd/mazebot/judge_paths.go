package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"mazebot/bot"
)

// splitKindAndPaths divides the arguments [KIND] PATH... There must be at least one.
//
// A folder may be named like a problem. Such a word is the KIND if one file follows it,
// as in "2178 main.py". Otherwise it is a folder, so "2178 2206" judges two folders.
func splitKindAndPaths(args []string) (kindWords, paths []string) {
	last := len(args) - 1
	leading := args[:last]
	isPlainlyAPath := func(arg string) bool { return isSourceFile(arg) || filepath.Base(arg) != arg }
	if !isFolder(args[last]) && !slices.ContainsFunc(leading, isPlainlyAPath) && bot.Kind(strings.Join(leading, " ")) != nil {
		return leading, args[last:]
	}
	for i, arg := range leading {
		if _, err := os.Stat(arg); err == nil || isPlainlyAPath(arg) {
			return args[:i], args[i:]
		}
	}
	return leading, args[last:]
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// A listedFile is a file to judge.
type listedFile struct {
	path     string
	inFolder bool // it was found in a folder, and not named itself
}

// listFiles returns each file once: those that are named, and the source files in the folders.
func listFiles(paths []string) ([]listedFile, error) {
	var files []listedFile
	seen := map[string]bool{}
	add := func(file listedFile) {
		if !seen[file.path] {
			seen[file.path] = true
			files = append(files, file)
		}
	}
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			return nil, err
		}
		if !info.IsDir() {
			add(listedFile{path: filepath.Clean(path)})
			continue
		}
		sources, err := sourceFilesIn(path)
		if err != nil {
			return nil, err
		}
		for _, source := range sources {
			add(listedFile{path: source, inFolder: true})
		}
	}
	return files, nil
}

// dependencyFolders hold other people's code.
var dependencyFolders = []string{"node_modules", "site-packages", "vendor"}

// sourceFilesIn returns the source files under a folder, in any language. It leaves out
// links, hidden files and folders, and the folders of dependencies.
func sourceFilesIn(folder string) ([]string, error) {
	var sources []string
	err := fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == "." {
			return err
		}
		ignored := strings.HasPrefix(entry.Name(), ".") || slices.Contains(dependencyFolders, entry.Name())
		if ignored && entry.IsDir() {
			return fs.SkipDir
		}
		if !ignored && entry.Type().IsRegular() && hasSourceExtension(path) {
			sources = append(sources, filepath.Join(folder, path))
		}
		return nil
	})
	return sources, err
}
