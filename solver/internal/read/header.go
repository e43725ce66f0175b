package read

import (
	"math"
	"strings"
	"unicode"
)

// A header is a line that ends in the size of the grid below it, such as "4 6" or "input: 4x6".
type header struct {
	start, end    int    // the line's byte offsets
	text          string // the whole line
	first, second int    // the sizes as written; either may be the number of rows
	k             int    // the third number, for problems that take a K
	hasK          bool
	label         string // what comes before the numbers
	comment       string // what comes after them
}

// inputWords are the labels that mark two numbers as a grid's size.
var inputWords = []string{"input", "size", "header", "입력", "크기"}

// rowsFor returns the number of rows that the header promises for a grid of this
// width, or 0 if neither of its sizes is that width.
func (h *header) rowsFor(width int) int {
	switch width {
	case h.second:
		return h.first
	case h.first:
		return h.second
	default:
		return 0
	}
}

// allowsWidth reports whether the header fits some grid of this width.
func (h *header) allowsWidth(width int) bool { return h.rowsFor(width) > 0 }

// isCertain reports whether the numbers are meant as a header even if they do not
// fit the grid. That holds for "4 6" and "input: 4 6", but not for "start: 4 6".
func (h *header) isCertain() bool {
	if !strings.ContainsFunc(h.label, unicode.IsLetter) {
		return true
	}
	return len(h.label) < 40 && hasWord(h.label, inputWords)
}

// cutLastNumber splits a trailing number off a text. A number too large to be a
// size is returned as the largest int32.
func cutLastNumber(text string) (before string, n int, ok bool) {
	start := len(text)
	for start > 0 && isDigit(text[start-1]) {
		start--
	}
	var value int64
	for _, b := range []byte(text[start:]) {
		value = min(value*10+int64(b-'0'), math.MaxInt32)
	}
	return trimSeparators(text[:start]), int(value), start < len(text)
}

// parseSizes reads the two numbers that end a text, as in "4 6", "4, 6" or "4x6".
func parseSizes(text string) (h header, ok bool) {
	h.label, h.second, ok = cutLastNumber(trimSeparators(text))
	if !ok || h.label == "" {
		return h, false
	}
	h.label = strings.TrimSuffix(h.label, "x")
	h.label = strings.TrimSuffix(h.label, "X")
	h.label = strings.TrimSuffix(h.label, "×")
	h.label, h.first, ok = cutLastNumber(trimSeparators(h.label))
	return h, ok
}

// detectK rereads the header as two sizes and a K, if it has a third number and
// the grid's first row could belong to a problem that takes one.
func (h *header) detectK(firstRow *line) {
	if !firstRow.nearRowOf.overlaps(withK) {
		return
	}
	label, n, ok := cutLastNumber(h.label)
	if ok && (n == firstRow.width || h.first == firstRow.width) {
		h.first, h.second, h.k = n, h.first, h.second
		h.hasK = true
		h.label = label
	}
}

// parseHeader reports whether a line is a header, and returns it with the first row
// below it. Two numbers can also be prose, or a row of separated cells.
func parseHeader(text string, l *line) (h header, firstRow line, ok bool) {
	numbers := withoutComment(l)
	h, ok = parseSizes(numbers)
	if !ok {
		return h, firstRow, false
	}
	h.start, h.end = l.start, l.end
	h.text = l.text
	h.comment = l.text[len(numbers):]
	firstRow, adjacent := findFirstRow(text, &h)
	h.detectK(&firstRow)

	isItselfRow := l.rowOf != 0 && h.label != "" && (firstRow.separated || !l.kinds.only(digit))
	switch {
	case firstRow.text == "" || isItselfRow:
		ok = false
	case !h.allowsWidth(firstRow.width):
		ok = adjacent && h.isCertain() && isRowOfOtherWidth(l, &firstRow)
	case !adjacent:
		// Across prose, both the header and the row must be beyond doubt.
		ok = h.isCertain() && firstRow.isClearRow() && (firstRow.width > 2 || !firstRow.isInteger())
	}
	return h, firstRow, ok
}

// withoutComment returns the numbers of a line such as "4 6 // R C", or else the whole line.
func withoutComment(l *line) string {
	if l.rowOf == 0 && l.text != "" && isDigit(l.text[0]) {
		if cut := strings.IndexAny(l.text, "/#(<"); cut >= 0 {
			return l.text[:cut]
		}
	}
	return l.text
}

// isRowOfOtherWidth reports whether l is a row of a grid although the line of
// numbers above it does not give its width. It is not if both lines could be rows
// of separated cells, or if l is itself a pair of numbers.
func isRowOfOtherWidth(numbers, l *line) bool {
	sizes, endsInPair := parseSizes(l.text)
	isPair := endsInPair && sizes.label == ""
	sameShape := numbers.separated && l.separated && l.width == numbers.width
	return l.kinds.has(terrain|upperCase) && !sameShape && !isPair
}

// findFirstRow returns the first line below a header that could be its row or the
// next header. It is adjacent if it is like a row, and only fences and labels come before it.
func findFirstRow(text string, h *header) (l line, adjacent bool) {
	adjacent = true
	for l = lineAt(text, h.end); l.text != ""; l = lineAt(text, l.end) {
		_, endsInPair := parseSizes(l.text)
		if endsInPair || isDigit(l.text[0]) || l.isClearRow() {
			break
		}
		if adjacent && l.nearRowOf != 0 && (h.allowsWidth(l.width) || l.kinds.has(terrain)) {
			break
		}
		adjacent = adjacent && (l.isFence() || l.isLabel())
	}
	return l, adjacent && l.nearRowOf != 0
}
