package read

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A span is the part of the text from one byte offset up to another.
type span struct{ start, end int }

// A line is a non-blank line of the text, with what can be told about it without
// looking at its neighbours.
type line struct {
	start, end int    // byte offsets; the end is past the newline
	text       string // without surrounding space or backticks; empty past the last line
	afterBlank bool   // a blank line comes before it

	kinds         charKinds
	width         int  // in cells
	separated     bool // its cells have separators between them, as in "# . J"
	hasStraySpace bool // it contains a space, although its cells are not separated

	rowOf     spellingSet // the spellings in which it is a valid row
	nearRowOf spellingSet // those in which at most one of its characters is wrong
	startOf   spellingSet // those of nearRowOf whose start symbol it contains
}

// lineAt returns the first non-blank line at or after an offset.
func lineAt(text string, at int) (l line) {
	l.load(text, at)
	return l
}

// load is lineAt in place, which spares the hot loops a copy.
func (l *line) load(text string, at int) {
	l.afterBlank = false
	for l.start = at; l.start < len(text); l.start = l.end {
		l.end = l.start + 1
		if text[l.start] != '\n' {
			l.end = len(text)
			if n := strings.IndexByte(text[l.start:], '\n'); n >= 0 {
				l.end = l.start + n + 1
			}
			l.text = trimLine(text[l.start:l.end])
			l.classify()
			// A spreadsheet writes an empty row as separators alone, which counts as blank.
			if !l.kinds.only(0) {
				return
			}
		}
		l.afterBlank = true
	}
	*l = line{start: len(text), end: len(text), afterBlank: true}
}

// trimLine removes the space around a line, and the backticks if all of it is inline code.
func trimLine(text string) string {
	text = strings.TrimSpace(text)
	if n := len(text); n > 2 && text[0] == '`' && strings.IndexByte(text[1:], '`') == n-2 {
		return strings.TrimSpace(text[1 : n-1])
	}
	return text
}

// advance moves to the next line of a span, skipping code fences, and reports
// whether there is one. A zero line advances to the span's first line.
func (l *line) advance(text string, within span) bool {
	for {
		l.load(text[:within.end], max(l.end, within.start))
		if !l.isFence() {
			return l.text != ""
		}
	}
}

// classify sets the fields that follow from l.text.
func (l *line) classify() {
	var (
		chars, separators  int
		fields, longFields int // runs of characters between separators, and those longer than one
		fieldLength        int
		kinds              charKinds
		startOf            spellingSet
		wrongOnce          spellingSet // the spellings that lack one of the characters
		wrongTwice         spellingSet // those that lack two
	)
	for _, b := range []byte(l.text) {
		class := &byteClasses[b]
		kinds |= class.kind
		switch class.kind {
		case continuation:
		case separator:
			separators++
			fieldLength = 0
		default:
			startOf |= class.startOf
			wrongTwice |= wrongOnce &^ class.symbolOf
			wrongOnce |= ^class.symbolOf
			chars++
			fieldLength++
			fields += oneIf(fieldLength == 1)
			longFields += oneIf(fieldLength == 2)
		}
	}

	l.kinds = kinds
	l.width = chars + separators
	l.rowOf = ^wrongOnce
	l.nearRowOf = ^wrongTwice
	// Cells are separated if most fields are one character. Otherwise a separator is a wrong character.
	l.separated = fields > 1 && 2*longFields < fields
	switch {
	case l.separated:
		l.width = fields
	case separators > 1 || l.isLabel():
		l.rowOf = 0
		l.nearRowOf = 0
	case separators == 1:
		l.nearRowOf = l.rowOf
		l.rowOf = 0
	case chars == 1 || kinds == digit || l.isWordWithFullStop():
		// "7", "123" and "hmm.." are everyday text, so they are not forgiven a wrong character.
		l.nearRowOf = l.rowOf
	}
	l.nearRowOf &= allSpellings
	l.startOf = startOf & l.nearRowOf
	l.hasStraySpace = !l.separated && separators > 0 && strings.Contains(l.text, " ")
}

func (l *line) isWordWithFullStop() bool {
	return l.kinds&^upperCase == lowerCase|dot && strings.HasSuffix(l.text, ".")
}

func (l *line) isFence() bool { return l.text == "```" }

// isLabel reports whether the line introduces a grid, as "Input:" and "grid = [" do, or is a verdict word.
func (l *line) isLabel() bool {
	introduces := l.kinds.has(punctuation) && strings.IndexByte(":[", l.text[len(l.text)-1]) >= 0
	return introduces || isVerdict(l.text)
}

// isRuler reports whether the line is only dashes, brackets or the like.
func (l *line) isRuler() bool { return strings.Trim(l.text, "-=_~[]{}()") == "" }

// isSentence reports whether the line is words, with no digit, # or dot except at its end.
func (l *line) isSentence() bool {
	kinds := kindsIn(strings.TrimRight(l.text, ".?!"))
	return kinds.has(lowerCase) && !kinds.has(terrain) && strings.ContainsFunc(l.text, mayBeLetter)
}

// mayBeLetter reports whether a character is a letter, or may have been one before it
// failed to decode. Symbols such as · and ■ are not, and neither is the Korean ㆍ, which is typed for a dot.
func mayBeLetter(r rune) bool { return unicode.IsLetter(r) && r != 'ㆍ' || r == utf8.RuneError }

// isClearRow reports whether the line is a valid row that cannot be mistaken for a word.
func (l *line) isClearRow() bool {
	return l.rowOf != 0 && (l.kinds.has(terrain) || !l.kinds.has(lowerCase))
}

// isInteger reports whether the line is one number, small enough to be a count or an answer.
func (l *line) isInteger() bool {
	return l.kinds.only(digit) && isInteger(trimSeparators(l.text))
}

// isInteger reports whether a text is a number of at most nine digits, with no leading zero.
func isInteger(text string) bool {
	if text == "" || len(text) > 9 {
		return false
	}
	return kindsIn(text) == digit && (text[0] != '0' || len(text) == 1)
}

// cutCell splits the first cell off rest, which is the line's text or a suffix of it.
// The cell is empty when none is left. Two commas in a row are returned as a cell,
// so that the missing value is reported.
func (l *line) cutCell(rest string) (cell, after string) {
	if !l.separated {
		_, size := utf8.DecodeRuneInString(rest)
		return rest[:size], rest[size:]
	}
	start := 0
	for start < len(rest) && isSeparator(rest[start]) {
		start++
	}
	end := start
	for end < len(rest) && !isSeparator(rest[end]) {
		end++
	}
	betweenCells := start < end && len(rest) < len(l.text)
	if start > 1 && betweenCells && len(strings.Trim(rest[:start], " \t")) > 1 {
		return rest[:start], rest[start:]
	}
	return rest[start:end], rest[end:]
}
