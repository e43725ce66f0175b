package snippet

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"mazebot/internal/judge"
)

// languageOfFile returns the usual language for a file's extension, or "".
func languageOfFile(name string) judge.Language {
	extension := strings.ToLower(path.Ext(name))
	for _, language := range judge.Languages() {
		if slices.Contains(language.Extensions(), extension) {
			return language
		}
	}
	return ""
}

// otherTags are the tags that are neither a language's name nor one of its extensions.
var otherTags = map[string]judge.Language{
	"python3": judge.Python,
	"py3":     judge.Python,
	"pypy3":   judge.PyPy,
	"node":    judge.JavaScript,
	"nodejs":  judge.JavaScript,
	"golang":  judge.Go,
}

// languageOfTag returns the language that a code block's tag names, or "".
func languageOfTag(tag string) judge.Language {
	const maxTagLength = 20 // a maze's first line may be megabytes long
	if len(tag) > maxTagLength {
		return ""
	}
	tag = strings.ToLower(tag)
	for _, language := range judge.Languages() {
		if tag == strings.ToLower(string(language)) || slices.Contains(language.Extensions(), "."+tag) {
			return language
		}
	}
	return otherTags[tag]
}

// A signature is a piece of code that is written in only the given languages.
type signature struct {
	languages []judge.Language
	pattern   *regexp.Regexp
}

var signatures = sync.OnceValue(func() []signature {
	of := func(pattern string, languages ...judge.Language) signature {
		return signature{languages: languages, pattern: regexp.MustCompile("(?m)" + pattern)}
	}
	return []signature{
		// A C header leaves it open, since much C++ includes nothing else.
		of(`^\s*#\s*include\s*<\w+\.h>`, judge.C, judge.CPP),
		of(`^\s*#\s*include\s*<(bits/stdc\+\+\.h|\w+)>|^\s*using namespace std;`, judge.CPP),
		of(`^\s*import java\.[\w.*]+;|\bstatic\s+void\s+main\s*\(\s*String|\bpublic int solution\s*\(\s*(int\[\]|String)`, judge.Java),
		of(`^\s*fun (main|solution)\s*\(`, judge.Kotlin),
		of(`^\s*(def \w+\(.*\).*:\s*(#.*)?$|import sys\s*$|from \w+ import [\w*])|\bmap\(int, ?input\(\)`, judge.Python, judge.PyPy),
		of(`\brequire\(['"](node:)?(fs|readline)['"]\)|\bconsole\.log\(|^\s*function solution\s*\(`, judge.JavaScript),
		of(`^func main\(\)`, judge.Go),
		of(`^\s*fn main\(\)`, judge.Rust),
	}
})

// languagesInCode returns the languages that agree with every signature in some code.
// If the signatures contradict each other, it returns all of their languages. It
// returns nil if there is no signature.
func languagesInCode(code string) []judge.Language {
	var found []signature
	for _, s := range signatures() {
		if s.pattern.MatchString(code) {
			found = append(found, s)
		}
	}
	var ofEvery, ofAny []judge.Language
	for _, language := range judge.Languages() {
		votes := 0
		for _, s := range found {
			if slices.Contains(s.languages, language) {
				votes++
			}
		}
		if votes > 0 {
			ofAny = append(ofAny, language)
		}
		if votes > 0 && votes == len(found) {
			ofEvery = append(ofEvery, language)
		}
	}
	if ofEvery != nil {
		return ofEvery
	}
	return ofAny
}

// languagesOf returns the languages that some code may be in, given the one that its tag
// or its extension declares, which may be empty. People choose a tag for its colours, so
// one that the code contradicts leaves the language in doubt.
func languagesOf(code string, declared judge.Language) []judge.Language {
	inCode := languagesInCode(searchable(code))
	switch {
	case declared != "" && (inCode == nil || slices.Contains(inCode, declared)):
		return []judge.Language{declared}
	case declared != "":
		return append(inCode, declared)
	case slices.Equal(inCode, []judge.Language{judge.Python, judge.PyPy}):
		return []judge.Language{judge.Python} // PyPy is used only on request
	case inCode != nil:
		return inCode
	default:
		return judge.Languages()
	}
}
