package read

import (
	"strings"

	"mazebot/internal/grid"
)

// readFlattened reads an input that has lost its line breaks, as a slash command's
// text does: a run of fields in one line, which begins with a number. The header is
// all that shows where the rows end, so only a run that it fits exactly is accepted.
func (r *formatReader) readFlattened(text string) {
	for line := range strings.Lines(text) {
		offset := len(r.cursor.text) - len(text)
		text = text[len(line):]
		start, end := r.findFlattenedRun(line)
		if start == end {
			continue
		}
		for _, p := range r.parsers {
			cases := p.parseFlattened(line[start:end])
			for _, f := range cases {
				f.Offset = offset + start
				r.emit(f)
			}
			if cases != nil {
				return
			}
		}
	}
}

// parseFlattened returns the cases in a run of fields, or nil unless the run is exactly one valid input.
func (p *caseParser) parseFlattened(run string) (cases []Found) {
	r := formatReader{parsers: []*caseParser{p}, cursor: cursor{text: run, flattened: true}}
	r.yield = func(f Found) bool {
		cases = append(cases, f)
		return f.Err == nil
	}
	start, ok := r.findInputAt(r.cursor)
	if !ok {
		return nil
	}
	r.readCases(start, "")
	if r.stopped || r.cursor.peek(1) != "" {
		return nil
	}
	return cases
}

// hasSeveralRows reports whether more than one line of a text resembles a row, so that its line breaks were not lost.
func (r *formatReader) hasSeveralRows(text string) bool {
	c := cursor{text: text}
	for range 2 {
		r.skipProse(r.parsers[0], &c)
		line := c.next(1)
		if line == "" {
			return false
		}
	}
	return true
}

// findFlattenedRun returns the bounds of the longest run of fields in a line that
// are numbers or rows, without a problem's number at its start.
func (r *formatReader) findFlattenedRun(line string) (start, end int) {
	const maxLength = 1 << 16 // far more than a slash command holds
	if len(line) > maxLength {
		return 0, 0
	}
	p := r.parsers[0]
	runStart, at := -1, 0
	for field := range strings.SplitSeq(strings.ReplaceAll(strings.TrimRight(line, "\n"), "`", " "), " ") {
		switch {
		case field == "":
		case isInteger(field) && (runStart >= 0 || !r.isProblemNumber(field)), runStart >= 0 && p.rows.width(field) > 0:
			if runStart < 0 {
				runStart = at
			}
			if at+len(field)-runStart > end-start {
				start, end = runStart, at+len(field)
			}
		default:
			runStart = -1
		}
		at += len(field) + 1
	}
	return start, end
}

func (r *formatReader) isProblemNumber(text string) bool {
	for _, p := range r.parsers {
		if text == p.spelling.Number {
			return true
		}
	}
	return false
}

// readWithoutHeader reads a text in which no case begins with a valid header. Rows
// alone are a case if the format needs nothing but their size. Anything else that
// resembles an input is refused.
func (r *formatReader) readWithoutHeader(text string) {
	p := r.parsers[0]
	c := cursor{text: text}
	r.skipProse(p, &c)
	first := c.peek(1)
	if first == "" {
		return
	}
	h := caseHeader{cols: p.rows.width(first), layers: 1}
	end := c
	for p.rows.resemblesRow(end.peek(1)) && (h.rows == 0 || !p.isOutputBelowRows(end.peek(1), h)) {
		end.next(1)
		h.rows++
	}

	needsHeader := !p.format.DrawsRows() || p.format.Has(grid.K) || p.format.Has(grid.Layers)
	var f Found
	if ahead := c; h.cols == 0 || h.rows == 1 || needsHeader {
		err := &InputError{Cause: grid.CauseBadHeader, Text: first}
		if header, ok := p.parseHeader(&ahead); ok {
			err = p.cutOff(header, 0)
		}
		f = p.refuse(err, h, c.at)
	} else {
		f = r.readRowsAlone(p, c, h)
	}
	if f.Err != nil {
		f.Confidence = Likely
	}
	isColumnOfNumbers := isInteger(strings.TrimPrefix(first, "-")) && h.cols < 2
	if h.rows == 1 || isColumnOfNumbers { // these may as well be a program's outputs
		f.Confidence = Faint
	}
	r.emit(f)
}

// readRowsAlone reads a case with no header, whose rows begin at a cursor.
func (r *formatReader) readRowsAlone(p *caseParser, rows cursor, h caseHeader) Found {
	r.cursor = rows
	f := p.parseCells(&r.cursor, h)
	f.Confidence = Likely // any table of numbers could be such rows
	if f.Maze == nil {
		return f
	}
	if err := findUnevenGap(rows, h.rows); err != nil {
		return p.refuse(err, h, f.Offset)
	}
	below := r.cursor
	if output := r.readExpectedOutput(p, []*grid.Maze{f.Maze}); output != "" {
		f.warn(Warning{Doubt: OtherAnswer, Text: output})
	}
	return r.checkForMoreRows(p, below, h, f)
}

// findUnevenGap returns an error if blank lines or brackets part some of a grid's rows, but not
// all of them. With no header, the pieces may as well be several cases, or the layers of a box.
func findUnevenGap(c cursor, rows int) *InputError {
	var firstGap *InputError
	gaps := 0
	c.next(1)
	for row := 2; row <= rows; row++ {
		above := c.at
		line := c.next(1)
		if !strings.Contains(c.text[above:c.at-1], "\n") {
			continue
		}
		gaps++
		if firstGap == nil {
			firstGap = &InputError{Cause: SplitGrid, Text: line, At: grid.Cell{Row: row}}
		}
	}
	if gaps == rows-1 {
		return nil
	}
	return firstGap
}

// skipProse moves a cursor to the first line that resembles a row, and does not name the problem.
func (r *formatReader) skipProse(p *caseParser, c *cursor) {
	for line := c.peek(1); line != ""; line = c.peek(1) {
		digits := strings.TrimFunc(line, func(char rune) bool { return char < '0' || char > '9' })
		if p.rows.resemblesRow(line) && !r.isProblemNumber(digits) {
			return
		}
		c.next(1)
	}
}

// isOutputBelowRows reports whether a line below rows with no header is a number
// or two that cannot be a row, or the end of one.
func (p *caseParser) isOutputBelowRows(line string, h caseHeader) bool {
	_, isOne := parseNumbers(line, 1)
	_, isTwo := parseNumbers(line, 2)
	isRow := p.rows.width(line) == h.cols || len(line) > 1 && p.rows.width(line) > 0
	return (isOne || isTwo) && !isRow
}

// checkForMoreRows returns a case with no header as it is, or as an error if a line
// further down could be one of its rows. Without a header, nothing shows that it is whole.
func (r *formatReader) checkForMoreRows(p *caseParser, below cursor, h caseHeader, f Found) Found {
	for line := below.next(1); line != ""; line = below.next(1) {
		if p.rows.width(line) == h.cols {
			return p.refuse(&InputError{Cause: SplitGrid, Text: line, At: grid.Cell{Row: h.rows + 1}}, h, f.Offset)
		}
	}
	return f
}
