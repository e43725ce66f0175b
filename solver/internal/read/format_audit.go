package read

import (
	"strings"

	"mazebot/internal/grid"
)

// This file accounts for the lines around the inputs that a [formatReader] finds, so
// that no row or case is left out in silence.

// skipToInput moves to the next input, or to the end. It returns the first line on the
// way that is plainly part of an input, and so belongs to a case that lacks its header.
func (r *formatReader) skipToInput() (strayLine string) {
	end := r.skipLimit()
	for r.cursor.at < end && r.cursor.peek(1) != "" {
		if _, ok := r.findInputAt(r.cursor); ok {
			break
		}
		if line := r.cursor.peek(1); strayLine == "" && r.parsers[0].isDataLine(line) && !isRulerAt(r.cursor) {
			strayLine = line
		}
		r.skipLine(end)
	}
	return strayLine
}

// skipLimit returns the offset up to which lines may be skipped from the cursor.
func (r *formatReader) skipLimit() int {
	if r.maxSkippedBytes == 0 {
		return len(r.cursor.text)
	}
	return r.cursor.at + r.maxSkippedBytes
}

// isDataLine reports whether a line is a row or a pair of coordinates, written just as the judge writes one.
func (p *caseParser) isDataLine(line string) bool {
	if !p.format.DrawsRows() {
		_, isPair := parseNumbers(line, 2)
		return isPair
	}
	isSpaced := strings.ContainsAny(line, separators)
	return isSpaced == (p.format.Cells == grid.Spaced) && p.rows.width(line) > 1
}

// isRulerAt reports whether the line at a cursor is a row of # with no other row of its width below it.
func isRulerAt(c cursor) bool {
	line := c.next(1)
	return strings.Trim(line, "#") == "" && len(c.next(1)) != len(line)
}

// skipLine moves past a line that begins no input. If it is a row, the rows of the same
// width below it go too, up to an offset, so that "1 1" among rows with no header is not taken for one.
func (r *formatReader) skipLine(end int) {
	rows := r.parsers[0].rows
	line := r.cursor.next(1)
	width := rows.width(line)
	for r.cursor.at < end && width > 1 && !isInteger(line) && rows.width(r.cursor.peek(1)) == width {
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

// finishInput reads what follows an input's last case, up to the next input, and adds
// the warnings about the whole input to that case.
func (r *formatReader) finishInput(p *caseParser, count countLine, validCases []*grid.Maze, last *Found) {
	var warnings []Warning
	if count.text != "" && count.promised != count.found {
		warnings = append(warnings, Warning{Doubt: WrongCount, Text: count.text, Got: count.found})
	}
	switch {
	case !p.format.EndsInZero:
	case p.isAtClosingLine(r.cursor):
		r.cursor.next(len(p.format.Header[0]))
	case !p.isDataLine(r.cursor.peek(1)): // otherwise the input goes on, with a case that lacks its header
		warnings = append(warnings, Warning{Doubt: grid.DoubtNoClosingZero, Text: p.format.ClosingLine()})
	}
	if r.cursor.flattened {
		last.warnIfValid(warnings...)
		return
	}

	if len(validCases) < count.found {
		validCases = nil
	}
	if output := r.readExpectedOutput(p, validCases); output != "" {
		warnings = append(warnings, Warning{Doubt: OtherAnswer, Text: output})
	}
	last.warnIfValid(warnings...)
	last.warnAboutStrayLine(r.skipToInput())
}

func (f *Found) warnIfValid(warnings ...Warning) {
	if f.Maze != nil {
		f.Warnings = append(f.Warnings, warnings...)
	}
}

func (f *Found) warnAboutStrayLine(line string) {
	if line != "" {
		f.warnIfValid(Warning{Doubt: grid.DoubtLineOutsideCase, Text: line})
	}
}

// isAtClosingLine reports whether the line of zeros that ends an input is at a cursor.
func (p *caseParser) isAtClosingLine(c cursor) bool {
	line := c.peek(len(p.format.Header[0]))
	return strings.Join(strings.Fields(line), " ") == p.format.ClosingLine()
}
