package program

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"mazebot/adapters/paste"
	"mazebot/internal/judge"
)

const maxSourceBytes = 1 * judge.MB

// ReadSource returns a source file as valid UTF-8, which is what a judge's web page
// would send. javac and Python refuse a file whose comments were saved in CP949.
func ReadSource(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxSourceBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxSourceBytes {
		return nil, fmt.Errorf("%q is over 1 MB, too large for a source file", path)
	}
	text, err := paste.Decode(string(data))
	if err != nil {
		return nil, fmt.Errorf("%q is not text", path)
	}
	return []byte(strings.ToValidUTF8(text, "\uFFFD")), nil
}

// LanguageOf returns the language of a source file, or "". Where two languages share
// the extension, the tool that the user chose, if any, decides between them.
func LanguageOf(path, chosenTool string) judge.Language {
	extension := strings.ToLower(filepath.Ext(path))
	isChosen := func(tool string) bool { return strings.HasPrefix(filepath.Base(chosenTool), tool) }
	var found judge.Language
	for _, language := range judge.Languages() {
		if !slices.Contains(language.Extensions(), extension) {
			continue
		}
		if found == "" || slices.ContainsFunc(toolchains[language].tools, isChosen) {
			found = language
		}
	}
	return found
}
