package read

import (
	"iter"
	"strconv"
	"strings"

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

// readInputs reads every input that begins with a header.
func (r *formatReader) readInputs() {
	for !r.stopped && r.cursor.peek(1) != "" {
		found := r.readInput()
		if !found {
			r.skipLine()
		}
	}
}

// skipLine moves past a line that begins no input. If it is a row, the rows of the same
// width below it go too, so that "1 1" among rows with no header is not taken for one.
func (r *formatReader) skipLine() {
	rows := r.parsers[0].rows
	line := r.cursor.next(1)
	width := rows.width(line)
	for width > 1 && !isInteger(line) && rows.width(r.cursor.peek(1)) == width {
		r.cursor.next(1)
	}
}

// readInput reads an input if one begins at the cursor, and reports whether one does.
func (r *formatReader) readInput() bool {
	for _, p := range r.parsers {
		line := r.cursor.peek(1)
		if line == p.spelling.Number {
			continue // names the problem
		}
		if count, ok := parseNumbers(withoutLabel(line), 1); ok && p.spelling.Counted {
			below := r.cursor
			below.next(1)
			if p.beginsCase(below) {
				r.cursor = below
				r.readCases(p, countLine{text: strconv.Itoa(count[0]), promised: count[0]})
				return true
			}
		}
		if p.beginsCase(r.cursor) {
			r.readCases(p, countLine{})
			return true
		}
	}
	return false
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

// readCases reads the cases of one input. Each is held back until the line after it
// has been seen, since the warnings about the whole input go with the last.
func (r *formatReader) readCases(p *caseParser, count countLine) {
	for !r.stopped {
		h, _ := p.parseHeader(&r.cursor)
		if !r.withinBudget(p, h) {
			r.emit(p.refuse(&InputError{Cause: grid.CauseTooManyBoards, Want: maxDescribedCells}, h, r.cursor.at))
			r.stopped = true
			return
		}
		r.charge(p, h)
		f := p.parseCells(&r.cursor, h)
		count.found++
		if f.Maze != nil {
			f.Maze = grid.Numbered(f.Maze, count.found)
			f.Confidence = Sure
			f = p.checkLineBelow(r.cursor, h, f)
		}
		if f.Err != nil {
			r.skipRestOfCase(p)
		}

		isLast := p.spelling.MaxCount == 0 || !p.continuesInput(r.cursor, count)
		if isLast && f.Maze != nil {
			r.warnAboutInput(p, count, &f)
		}
		r.emit(f)
		if isLast {
			return
		}
	}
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
	for p.rows.resemblesRow(r.cursor.peek(1)) {
		ahead := r.cursor
		if h, ok := p.parseHeader(&ahead); ok && p.fits(ahead.peek(1), h) {
			return
		}
		r.cursor.next(1)
	}
}

// checkLineBelow returns a valid case as it is, or as an error if the line below it is
// more of its cells. Any other line is the next case, an expected output or prose.
func (p *caseParser) checkLineBelow(below cursor, h caseHeader, f Found) Found {
	line := below.peek(p.fieldsPerLine(h))
	if !p.rows.resemblesRow(line) || p.beginsCase(below) || p.format.EndsInZero && p.isAtClosingLine(below) {
		return f
	}
	fields := len(strings.Fields(line))
	isSurplus := p.fits(line, h)
	if _, isNumbers := parseNumbers(line, min(fields, maxLineNumbers)); !isNumbers || fields > 2 {
		_, isHeader := p.parseHeader(&below)
		isSurplus = !isHeader && p.rows.width(line) > 0
	}
	if !isSurplus || strings.Join(strings.Fields(line), " ") == f.Maze.Judge() {
		return f
	}
	return p.refuse(&InputError{Cause: grid.CauseSurplusLine, Text: line, Want: p.lineCount(h)}, h, f.Offset)
}

// warnAboutInput adds the warnings about a whole input to its last case.
func (r *formatReader) warnAboutInput(p *caseParser, count countLine, last *Found) {
	if count.text != "" && count.promised != count.found {
		last.warn(Warning{Doubt: WrongCount, Text: count.text, Got: count.found})
	}
	if p.format.EndsInZero {
		if !p.isAtClosingLine(r.cursor) {
			last.warn(Warning{Doubt: grid.DoubtNoClosingZero, Text: p.format.ClosingLine()})
			return
		}
		r.cursor.next(len(p.format.Header[0]))
	}
	if count.found == 1 && !r.cursor.flattened {
		p.warnAboutOutput(r.cursor, last)
	}
}

// warnAboutOutput adds a warning if an expected output stands below a case, and is not its answer.
func (p *caseParser) warnAboutOutput(below cursor, f *Found) {
	const maxNumbers = 20
	var numbers []string
	if value, labelled := parseOutput(below.peek(1)); labelled {
		below.next(1)
		numbers = strings.Fields(value)
	}
	for len(numbers) < maxNumbers && !p.beginsCase(below) {
		fields := strings.Fields(below.next(1))
		if len(fields) == 0 || len(fields) > 2 || !isInteger(fields[0]) || fields[0] == p.spelling.Number {
			break
		}
		numbers = append(numbers, fields...)
	}
	// The start of a long answer is no contradiction, and nor is a number after the whole of it.
	expected := strings.Join(numbers, " ")
	if expected == "" {
		return
	}
	answer := grid.Answer(f.Maze)
	if !strings.HasPrefix(answer+" ", expected+" ") && !strings.HasPrefix(expected, answer+" ") {
		f.warn(Warning{Doubt: OtherAnswer, Text: expected})
	}
}

// isAtClosingLine reports whether the line of zeros that ends an input is at a cursor.
func (p *caseParser) isAtClosingLine(c cursor) bool {
	line := c.peek(len(p.format.Header[0]))
	return strings.Join(strings.Fields(line), " ") == p.format.ClosingLine()
}
