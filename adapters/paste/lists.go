package paste

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"
)

// unwrapLists rewrites list literals, in which a program holds or prints a grid, as
// one plain row to a line. Other text on their lines is kept, above or below the rows.
func unwrapLists(text string) string {
	if !mayHoldList(text) {
		return text
	}
	text = strings.ReplaceAll(text, `"""`, "\n")
	text = strings.ReplaceAll(text, "'''", "\n")
	e := editor{text: text}
	var parser listParser
	lineStart := 0 // of the current line, or the end of the latest list on it
	triedTo := 0   // how far the parser has looked; not starting again before it keeps the time linear
	for at := range len(text) {
		if text[at] == '\n' {
			lineStart = max(lineStart, at+1)
		}
		if at < max(lineStart, triedTo) || !mayBeginList(text, at) {
			continue
		}
		before := strings.TrimRight(text[lineStart:at], " \t")
		triedTo = parser.parse(text, at)
		l := &parser.list
		if !l.isGrid(text, before) {
			continue
		}
		if isVariableName(before) {
			before = ""
		}
		opening := boundary(l.opened, "[", before)
		closing := boundary(l.closed, "]", text[l.end:])
		// The list may be incomplete, and then what looks like a comment may be a row.
		comments := joinComments(text, l.comments, func(string) bool { return true })
		e.replace(lineStart, l.end, before, opening, string(l.rows), closing, comments)
		lineStart, triedTo = l.end, l.end
	}
	return e.result()
}

// mayHoldList is a quick test for a quote or a bracket. On a large text, one
// vectorised search for each is faster than strings.ContainsAny.
func mayHoldList(text string) bool {
	for _, mark := range []byte(`"'[{`) {
		if strings.IndexByte(text, mark) >= 0 {
			return true
		}
	}
	return false
}

// boundary returns what to write between a list's rows and the text beside them: the
// bracket on a line of its own if the list has one, or else a newline if one is needed.
func boundary(hasBracket bool, bracket, beside string) string {
	switch {
	case hasBracket:
		return "\n" + bracket + "\n"
	case beside == "" || beside[0] == '\n':
		return ""
	default:
		return "\n"
	}
}

// mayBeginList reports whether there is a bracket or a quote at an offset that is no index and no apostrophe.
func mayBeginList(text string, at int) bool {
	switch text[at] {
	case '[', '"', '\'':
		return at == 0 || text[at-1] >= utf8.RuneSelf || !unicode.IsLetter(rune(text[at-1]))
	case '(':
		return !strings.HasPrefix(text[at:], "([") // in f([…]), the list begins at the [
	case '{':
		return true
	default:
		return false
	}
}

// isVariableName reports whether the text before a list only assigns it to a variable.
// Such text can be dropped, as it could not be a row or a problem's number.
func isVariableName(before string) bool {
	return isElementAssignment(before) || strings.Contains(before, "=") && !strings.ContainsAny(before, "#.0123456789")
}

// isElementAssignment reports whether a text is like "board[0] =".
func isElementAssignment(text string) bool {
	if len(text) >= 40 || strings.ContainsAny(text, "#.") {
		return false
	}
	return strings.HasSuffix(strings.ReplaceAll(text, " ", ""), "]=")
}

// isGrid reports whether the list's items may be the rows of a grid. Any program or
// sentence may quote one string, so a single row must stand alone or in square brackets.
func (l *list) isGrid(text, before string) bool {
	if bytes.Contains(l.rows, []byte("-1")) && l.isDirectionTable() {
		return false
	}
	if l.rowCount != 1 {
		return l.rowCount > 1
	}
	if before == "" || l.isListOfStrings {
		return true
	}
	return strings.HasSuffix(before, "=") && strings.HasSuffix(strings.TrimRight(text[:l.end], " \t;"), "]")
}

// isDirectionTable reports whether the list is a program's table of moves, such as
// [[-1, 0], [1, 0], [0, -1], [0, 1]]: 4, 6 or 8 moves along 2 or 3 axes, that cancel out.
func (l *list) isDirectionTable() bool {
	cells := len(bytes.Fields(l.rows))
	width := cells / l.rowCount
	axes, moves := min(width, l.rowCount), max(width, l.rowCount)
	hasShape := (axes == 2 || axes == 3) && (moves == 4 || moves == 6 || moves == 8)
	negatives := bytes.Count(l.rows, []byte("-1"))
	positives := bytes.Count(l.rows, []byte("1")) - negatives
	return hasShape && negatives >= axes && positives == negatives
}
