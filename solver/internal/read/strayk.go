package read

import (
	"regexp"
	"strings"
	"sync"
)

// kPattern matches a value for K, as in "K=3", "k: 3" and "K는 3". It captures the value.
var kPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\b[Kk] ?(?:[=:는가]|is)? ?(\d+)\b`)
})

// warnAboutStrayK adds a warning if the prose around a maze gives a K that its header lacks.
// The maze has been read as the problem's spelling without a K, in which K is always 1.
func (f *Found) warnAboutStrayK(above, below string) {
	const searchedBytes = 1000
	if f.Maze.K() != 0 || !hasSpellingWithK(f) {
		return
	}
	for _, prose := range [...]string{above[max(len(above)-searchedBytes, 0):], below[:min(len(below), searchedBytes)]} {
		if !strings.ContainsAny(prose, "Kk") {
			continue
		}
		for text := range strings.Lines(prose) {
			isCode := strings.ContainsAny(text, ";(")
			if match := kPattern().FindStringSubmatch(text); match != nil && match[1] != "1" && !isCode {
				f.warn(Warning{Doubt: StrayK, Text: match[0]})
				return
			}
		}
	}
}

func hasSpellingWithK(f *Found) bool {
	for _, s := range withK.all() {
		if s.Problem == f.Maze.Spelling().Problem {
			return true
		}
	}
	return false
}
