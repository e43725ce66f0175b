package read

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"mazebot/internal/grid"
)

// charKinds is a bit set of the kinds of character that a text contains.
type charKinds uint8

const (
	dot charKinds = 1 << iota
	hash
	digit
	upperCase
	lowerCase // an ASCII small letter, or the first byte of any non-ASCII character
	punctuation
	separator
	continuation // a later byte of a multi-byte character

	dotOrHash = dot | hash
	terrain   = dot | hash | digit // the characters that tell a row of a grid from a word
)

// has reports whether any of the given kinds is present.
func (k charKinds) has(kinds charKinds) bool { return k&kinds != 0 }

// only reports whether nothing is present but the given kinds and separators.
func (k charKinds) only(kinds charKinds) bool { return k&^(kinds|separator|continuation) == 0 }

// A byteClass says what one byte value can mean. A small letter counts as its
// capital, except in spellings where case matters.
type byteClass struct {
	symbolOf      spellingSet // the spellings that have it as a symbol
	startOf       spellingSet // those in which it marks the start
	uniqueIn      spellingSet // those whose grids may contain it only once
	kind          charKinds
	beginsVerdict bool // a verdict word, such as IMPOSSIBLE, begins with it
}

// byteClasses holds the class of every byte value.
var byteClasses = classifyBytes()

func classifyBytes() (classes [256]byteClass) {
	for b := range classes {
		classes[b].kind = kindOf(byte(b))
	}
	for _, word := range verdictWords {
		classes[word[0]].beginsVerdict = true
		classes[strings.ToLower(word)[0]].beginsVerdict = true
	}
	for bit, s := range allSpellings.all() {
		for _, symbol := range s.Legend() {
			classes[symbol.Char].addSymbol(symbol, bit)
			if !s.KeepsCase() {
				classes[unicode.ToLower(rune(symbol.Char))].addSymbol(symbol, bit)
			}
		}
	}
	return classes
}

// addSymbol records that the byte stands for a symbol of one spelling.
func (c *byteClass) addSymbol(symbol grid.Symbol, spelling spellingSet) {
	c.symbolOf |= spelling
	if symbol.Role == grid.Start {
		c.startOf |= spelling
	}
	if symbol.Most == 1 {
		c.uniqueIn |= spelling
	}
}

func kindOf(b byte) charKinds {
	r := rune(b)
	switch {
	case !utf8.RuneStart(b):
		return continuation
	case b >= utf8.RuneSelf || unicode.IsLower(r):
		return lowerCase
	case unicode.IsUpper(r):
		return upperCase
	case unicode.IsDigit(r):
		return digit
	case isSeparator(b) || b == '\n':
		return separator
	case b == '.':
		return dot
	case b == '#':
		return hash
	default:
		return punctuation
	}
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

// isSeparator reports whether a byte may stand between the cells of a row.
func isSeparator(b byte) bool { return b == ' ' || b == '\t' || b == ',' || b == ';' }

// trimSeparators removes trailing separators. strings.TrimRightFunc takes several times as long.
func trimSeparators(text string) string {
	for text != "" && isSeparator(text[len(text)-1]) {
		text = text[:len(text)-1]
	}
	return text
}

// kindsIn returns the kinds of character that a text contains.
func kindsIn(text string) charKinds {
	var kinds charKinds
	for _, b := range []byte(text) {
		kinds |= byteClasses[b].kind
	}
	return kinds
}

// spellingsWithSymbols returns the spellings in which every byte of a text is a symbol.
func spellingsWithSymbols(text string) spellingSet {
	set := allSpellings
	for _, b := range []byte(text) {
		set &= byteClasses[b].symbolOf
	}
	return set
}

// countSymbols returns how many bytes of a text are symbols of a spelling.
func countSymbols(text string, spelling spellingSet) int {
	count := 0
	for _, b := range []byte(text) {
		if byteClasses[b].symbolOf.overlaps(spelling) {
			count++
		}
	}
	return count
}

// oneIf converts a condition to 1 or 0, for counting and scoring.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
