package read

import (
	"iter"
	"strconv"

	"mazebot/internal/grid"
)

// Inputs that give coordinates describe boards far larger than themselves. These
// bound the time and the memory that such an input can take.
const (
	freeBoardCells    = 256        // a board this small is not counted
	maxDescribedCells = 10_000_000 // in all the other boards of one text
)

// A formatReader finds the inputs of spellings that declare a [grid.Format]. It looks
// for a header among the prose, and from there reads strictly by the format. An input
// is one case or, if its spelling allows several, all the cases that follow one another.
type formatReader struct {
	parsers []*caseParser // one for each spelling that an input may be in
	cursor  cursor

	yield   func(Found) bool
	emitted int
	stopped bool // yield has returned false, or a limit has been reached

	describedCells int

	// maxSkippedBytes, if not 0, is how far the reader looks for the next input before it gives up.
	maxSkippedBytes int
}

// formatted yields the cases in a text, and the mistakes, in spellings that declare a format.
func formatted(text string, candidates []*grid.Spelling) iter.Seq[Found] {
	return func(yield func(Found) bool) {
		r := newFormatReader(text, candidates, yield)
		r.readInputs()
		if r.emitted == 0 && !r.hasSeveralRows(text) {
			r.readFlattened(text)
		}
		if r.emitted == 0 {
			r.readWithoutHeader(text)
		}
	}
}

func newFormatReader(text string, candidates []*grid.Spelling, yield func(Found) bool) *formatReader {
	r := &formatReader{cursor: cursor{text: text}, yield: yield}
	for _, s := range candidates {
		r.parsers = append(r.parsers, newCaseParser(s))
	}
	return r
}

func (r *formatReader) emit(f Found) {
	r.emitted++
	if !r.stopped {
		r.stopped = !r.yield(f)
	}
}

// An inputStart is the place where an input begins.
type inputStart struct {
	parser *caseParser
	count  countLine
	header cursor // at the header of the first case
}

// readInputs reads every input that begins with a header.
func (r *formatReader) readInputs() {
	strayLine := r.skipToInput()
	for !r.stopped {
		start, ok := r.findInputAt(r.cursor)
		if !ok {
			return
		}
		r.readCases(start, strayLine)
		strayLine = "" // each input accounts for the lines below it
	}
}

// findInputAt reports whether an input begins at a cursor.
func (r *formatReader) findInputAt(c cursor) (inputStart, bool) {
	for _, p := range r.parsers {
		line := c.peek(1)
		if line == p.spelling.Number {
			continue // names the problem
		}
		if count, ok := parseNumbers(withoutLabel(line), 1); ok && p.spelling.Counted {
			below := c
			below.next(1)
			if p.beginsCase(below) {
				return inputStart{parser: p, count: countLine{text: strconv.Itoa(count[0]), promised: count[0]}, header: below}, true
			}
		}
		if p.beginsCase(c) {
			return inputStart{parser: p, header: c}, true
		}
	}
	return inputStart{}, false
}

// beginsCase reports whether a case begins at a cursor: there is a header, and below
// it a line that fits the header, or that is plainly meant as a row.
func (p *caseParser) beginsCase(c cursor) bool {
	first := c.peek(len(p.format.Header[0]))
	h, ok := p.parseHeader(&c)
	if !ok {
		return false
	}
	below := c.next(p.fieldsPerLine(h))
	if p.fits(below, h) || p.lineCount(h) == 0 {
		return true
	}
	const leastPlainRow = 3 // characters
	bothAreRows := p.rows.width(first) > 0 && p.rows.width(first) == p.rows.width(below)
	return !bothAreRows && len(below) >= leastPlainRow && p.rows.resemblesRow(below)
}

// readCases reads the cases of one input, and the lines below it up to the next. Each case is
// held back until those after it have been seen, since the warnings about the whole input go
// with the last. strayLine is a line above the input that the first case is to warn of, or "".
func (r *formatReader) readCases(start inputStart, strayLine string) {
	p, count := start.parser, start.count
	r.cursor = start.header
	var validCases []*grid.Maze
	for !r.stopped {
		h, _ := p.parseHeader(&r.cursor)
		if !r.withinBudget(p, h) {
			r.emit(p.refuse(&InputError{Cause: grid.CauseTooManyBoards, Want: maxDescribedCells}, h, r.cursor.at))
			r.stopped = true
			return
		}
		r.charge(p, h)
		count.found++
		f := r.readCase(p, h, count.found)
		if count.found == 1 {
			f.warnAboutStrayLine(strayLine)
		}
		if f.Maze != nil && len(validCases) < maxComparedCases {
			validCases = append(validCases, f.Maze)
		}

		isLast := p.spelling.MaxCount == 0 || !p.continuesInput(r.cursor, count)
		if isLast {
			r.finishInput(p, count, validCases, &f)
		}
		r.emit(f)
		if isLast {
			return
		}
	}
}

// readCase reads the lines below a header, as the case with this number in its input.
func (r *formatReader) readCase(p *caseParser, h caseHeader, number int) Found {
	f := p.parseCells(&r.cursor, h)
	if f.Maze != nil {
		f.Maze = grid.Numbered(f.Maze, number)
		f.Confidence = Sure
		if h.swapped || min(h.rows, h.cols) < p.spelling.MinSide { // then it may be another problem's, or an output
			f.Confidence = Likely
		}
		f = p.checkLineBelow(r.cursor, h, f)
	}
	if f.Err != nil {
		r.skipRestOfCase(p)
	}
	return f
}

// continuesInput reports whether another case of the same input begins at a cursor.
// While more cases are due, a header is enough, so that a case that is cut off is reported.
func (p *caseParser) continuesInput(c cursor, count countLine) bool {
	if p.format.EndsInZero || count.found < count.promised {
		_, ok := p.parseHeader(&c)
		return ok
	}
	return p.beginsCase(c)
}

// describedCells returns how many of a case's cells count towards maxDescribedCells.
func (p *caseParser) describedCells(h caseHeader) int {
	cells := h.rows * h.cols
	if p.format.DrawsRows() || cells <= freeBoardCells || cells > p.spelling.MaxCells {
		return 0
	}
	return cells
}

func (r *formatReader) withinBudget(p *caseParser, h caseHeader) bool {
	return r.describedCells+p.describedCells(h) <= maxDescribedCells
}

func (r *formatReader) charge(p *caseParser, h caseHeader) { r.describedCells += p.describedCells(h) }

// skipRestOfCase moves past the remaining lines of a case that has a mistake.
func (r *formatReader) skipRestOfCase(p *caseParser) {
	if r.cursor.flattened {
		r.cursor.at = len(r.cursor.text) // with no line breaks, nothing shows where the next case begins
		return
	}
	end := r.skipLimit()
	for r.cursor.at < end && p.rows.resemblesRow(r.cursor.peek(1)) {
		ahead := r.cursor
		if h, ok := p.parseHeader(&ahead); ok && p.fits(ahead.peek(1), h) {
			return
		}
		r.cursor.next(1)
	}
}
