package program

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"

	"mazebot/adapters/paste"
	"mazebot/internal/judge"
)

const maxSourceBytes = 1 * judge.MB

// ReadSource returns a source file as valid UTF-8, which is what a judge's web page
// would send. javac and Python refuse a file that was saved in another encoding.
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
	return []byte(toUTF8(text)), nil
}

// toUTF8 converts text from CP949, the default of Korean Windows. In text that is
// neither that nor UTF-8, it replaces the bytes that are not valid.
func toUTF8(text string) string {
	if utf8.ValidString(text) {
		return text
	}
	decoded, err := korean.EUCKR.NewDecoder().String(text)
	if err == nil && !strings.ContainsRune(decoded, utf8.RuneError) {
		return decoded
	}
	return strings.ToValidUTF8(text, string(utf8.RuneError))
}

// pythonEncoding matches the comment, in the first two lines, that declares a Python file's encoding (PEP 263).
var pythonEncoding = lazyRegexp(`\A((?:[^\n]*\n)??[ \t\f]*#[^\n]*?coding[:=][ \t]*)[-\w.]+`)

// declareUTF8 corrects the encoding that a Python source declares. The source is
// UTF-8 by now, and Python would refuse it, or misread it, as anything else.
func declareUTF8(code []byte) []byte {
	return pythonEncoding().ReplaceAll(code, []byte("${1}utf-8"))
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

// IsToolOf reports whether a program is one of a language's usual tools, in any version: g++-14, pypy3.10.
func IsToolOf(language judge.Language, tool string) bool {
	if !language.Known() || tool == "" {
		return false
	}
	withoutVersion := func(name string) string {
		return strings.TrimRight(strings.TrimSuffix(filepath.Base(name), ".exe"), "0123456789.-")
	}
	isTool := func(name string) bool { return name != "" && withoutVersion(name) == withoutVersion(tool) }
	toolchain := toolchains[language]
	return isTool(toolchain.runtime) || slices.ContainsFunc(toolchain.tools, isTool)
}
