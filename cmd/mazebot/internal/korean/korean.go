// Package korean translates what the terminal says about itself: its help, its
// usage errors, the set-up steps and the findings of doctor.
//
// Those sentences are written in English where they arise, in cobra's commands
// and in Go errors, many of them in libraries. phrases.toml is keyed by them.
// What the bot says about a maze or a program is in its own catalog.
package korean

import (
	"cmp"
	_ "embed"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
)

//go:embed phrases.toml
var phrasesFile string

// A phrase is one entry of phrases.toml, whose header describes the placeholders.
type phrase struct {
	english *regexp.Regexp // has a group for each placeholder; that of a %w is named "wrapped"
	korean  string
}

// loadPhrases returns the phrases with the longest first, since that is the most specific.
var loadPhrases = sync.OnceValue(func() []phrase {
	var table map[string]string
	if _, err := toml.Decode(phrasesFile, &table); err != nil {
		panic(fmt.Errorf("embedded phrases: %w", err))
	}
	longestFirst := func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) }
	placeholders := strings.NewReplacer("%s", "(.*)", "%w", "(?P<wrapped>.*)")
	var phrases []phrase
	for _, english := range slices.SortedFunc(maps.Keys(table), longestFirst) {
		pattern := "^" + placeholders.Replace(regexp.QuoteMeta(english)) + "$"
		phrases = append(phrases, phrase{english: regexp.MustCompile(pattern), korean: table[english]})
	}
	return phrases
})

// Translate returns a text in Korean, as a whole or else line by line. Text that
// matches no phrase stays as it is.
func Translate(text string) string {
	for _, p := range loadPhrases() {
		if groups := p.english.FindStringSubmatch(text); groups != nil {
			return p.fill(groups)
		}
	}
	first, rest, hasMoreLines := strings.Cut(text, "\n")
	if hasMoreLines {
		return Translate(first) + "\n" + Translate(rest)
	}
	return text
}

// fill returns the Korean, with the text that each placeholder matched.
func (p phrase) fill(groups []string) string {
	var replacements []string
	for i, text := range groups {
		if p.english.SubexpNames()[i] == "wrapped" {
			text = Translate(text)
		}
		replacements = append(replacements, fmt.Sprintf("${%d}", i), text)
	}
	return strings.NewReplacer(replacements...).Replace(p.korean)
}
