package read

import (
	"iter"
	"math/bits"
	"strings"
	"unicode"
	"unicode/utf8"

	"mazebot/internal/grid"
	"mazebot/solver/internal/problems"
)

var spellings = problems.Spellings()

// A set has bit i set for spellings[i].
type set uint32

func setOf(has func(*grid.Spelling) bool) (s set) {
	for i, spelling := range spellings {
		if has(spelling) {
			s |= 1 << i
		}
	}
	return s
}

var (
	everyOne  = setOf(func(*grid.Spelling) bool { return true })
	unasked   = setOf(func(s *grid.Spelling) bool { return s.Problem.Unasked })
	counted   = setOf(func(s *grid.Spelling) bool { return s.Counted })
	arguments = setOf(func(s *grid.Spelling) bool { return s.Argument != grid.NoArgument })
	takingK   = setOf(func(s *grid.Spelling) bool { return s.MaxK != 0 })
	cornered  = setOf(func(s *grid.Spelling) bool { return s.Corner != 0 })
	// A start that is a digit stands in many a number, so it shows nothing by itself.
	digitStart = setOf(func(s *grid.Spelling) bool { return unicode.IsDigit(rune(s.Start)) })
)

// all yields the spellings in their order, each with the set of it alone.
func (s set) all() iter.Seq2[set, *grid.Spelling] {
	return func(yield func(set, *grid.Spelling) bool) {
		for s != 0 && yield(s&-s, s.first()) {
			s &= s - 1
		}
	}
}

func (s set) first() *grid.Spelling { return spellings[bits.TrailingZeros32(uint32(s))] }

// prefer narrows a set to the part that is in another, if there is any.
func (s set) prefer(other set) set {
	if s&other != 0 {
		return s & other
	}
	return s
}

// traits are the sorts of character that a text holds.
type traits uint8

const (
	dot traits = 1 << iota
	hash
	digit
	capital
	small // a letter that is no capital, in any script
	other
	separator
	tail // of a character of several bytes

	drawn   = dot | hash
	terrain = drawn | digit // what tells a grid from a word
)

func (t traits) has(some traits) bool  { return t&some != 0 }
func (t traits) only(some traits) bool { return t&^(some|separator|tail) == 0 }

// A class is what a byte can be. Small letters stand for capitals, unless the spelling keeps its case.
type class struct {
	symbolOf, startOf set
	singleOf          set // the spellings whose grids hold it only once
	traits            traits
	initial           bool // a verdict begins with it
}

var classes = func() (classes [256]class) {
	for b := range classes {
		classes[b].traits = traitOf(byte(b))
	}
	for _, word := range verdicts {
		classes[word[0]].initial, classes[strings.ToLower(word)[0]].initial = true, true
	}
	for bit, s := range everyOne.all() {
		for _, symbol := range s.Legend() {
			forms := []byte{symbol.Char, byte(unicode.ToLower(rune(symbol.Char)))}
			if s.KeepsCase() {
				forms = forms[:1]
			}
			for _, b := range forms {
				classes[b].symbolOf |= bit
				if symbol.Role == grid.Start {
					classes[b].startOf |= bit
				}
				if symbol.Most == 1 {
					classes[b].singleOf |= bit
				}
			}
		}
	}
	return classes
}()

func traitOf(b byte) traits {
	switch r := rune(b); {
	case !utf8.RuneStart(b):
		return tail
	case b >= utf8.RuneSelf || unicode.IsLower(r):
		return small
	case unicode.IsUpper(r):
		return capital
	case unicode.IsDigit(r):
		return digit
	case isSeparator(r) || b == '\n':
		return separator
	case b == '.':
		return dot
	case b == '#':
		return hash
	default:
		return other
	}
}

func isSeparator(r rune) bool { return r == ' ' || r == '\t' || r == ',' || r == ';' }

// trimSeparators is strings.TrimRightFunc, which takes several times as long.
func trimSeparators(text string) string {
	for text != "" && isSeparator(rune(text[len(text)-1])) {
		text = text[:len(text)-1]
	}
	return text
}

// traitsOf returns the traits of a text, and the spellings that have all of its characters.
func traitsOf(text string) (t traits, pure set) {
	pure = everyOne
	for _, b := range []byte(text) {
		t, pure = t|classes[b].traits, pure&classes[b].symbolOf
	}
	return t, pure
}

// symbolsIn counts the characters of a text that are symbols of a spelling.
func symbolsIn(text string, spelling set) (n int) {
	for _, b := range []byte(text) {
		if classes[b].symbolOf&spelling != 0 {
			n++
		}
	}
	return n
}
