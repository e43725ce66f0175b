package read

import (
	"bytes"
	"cmp"
	"strings"

	"mazebot/internal/grid"
)

// A caseHeader is what the lines before a case's cells say.
type caseHeader struct {
	text                          string // the lines, joined by spaces; empty if the case has no header
	rows, cols, layers, k, listed int
	swapped                       bool // the rows below show that rows and cols were given in the wrong order
}

// A caseParser reads single cases of one spelling, strictly by its [grid.Format].
type caseParser struct {
	spelling *grid.Spelling
	format   *grid.Format
	rows     *rowParser
}

func newCaseParser(s *grid.Spelling) *caseParser {
	return &caseParser{spelling: s, format: grid.FormatOf(s), rows: newRowParser(s)}
}

// parseHeader reads a header at the cursor and moves past it. If it reports that
// there is none, the cursor is left anywhere.
func (p *caseParser) parseHeader(c *cursor) (h caseHeader, ok bool) {
	h.layers = 1
	for _, fields := range p.format.Header {
		wholeLine := c.next(len(fields))
		line := withoutLabel(wholeLine)
		numbers, ok := parseNumbers(line, len(fields))
		if !ok || p.hasCaseLabel(wholeLine) {
			return h, false
		}
		h.text = strings.TrimSpace(h.text + " " + strings.TrimSpace(line))
		for i, field := range fields {
			h.set(field, numbers[i])
		}
	}
	if min(h.rows, h.cols, h.layers) < 1 || h.listed < 0 {
		return h, false
	}
	if p.format.DrawsRows() && h.rows != h.cols && !c.flattened && p.rows.width(c.peek(1)) == h.rows {
		// One row of the other width may just be mistyped, so the next must not contradict it.
		ahead := *c
		ahead.next(1)
		if h.cols*h.layers == 1 || p.rows.width(ahead.next(1)) != h.cols {
			h.rows, h.cols = h.cols, h.rows
			h.swapped = true
		}
	}
	return h, true
}

func (h *caseHeader) set(field grid.Field, value int) {
	switch field {
	case grid.Rows:
		h.rows = value
	case grid.Cols:
		h.cols = value
	case grid.Side:
		h.rows, h.cols = value, value
	case grid.Layers:
		h.layers = value
	case grid.K:
		h.k = value
	case grid.ListedCells:
		h.listed = value
	}
}

// lineCount returns how many lines follow a header.
func (p *caseParser) lineCount(h caseHeader) int {
	switch p.format.Cells {
	case grid.CellList:
		return h.listed
	case grid.TwoEnds:
		return 2
	default:
		return h.rows * h.layers
	}
}

// fieldsPerLine returns how many space-separated fields each of those lines has.
func (p *caseParser) fieldsPerLine(h caseHeader) int {
	switch p.format.Cells {
	case grid.Packed:
		return 1
	case grid.Spaced:
		return h.cols
	default:
		return 2
	}
}

// fits reports whether a line is a valid one of those that follow a header.
func (p *caseParser) fits(line string, h caseHeader) bool {
	if p.format.DrawsRows() {
		return p.rows.width(line) == h.cols
	}
	_, ok := parseNumbers(line, 2)
	return ok
}

// parseCells reads the lines that follow a header, and returns the case or its first mistake.
func (p *caseParser) parseCells(c *cursor, h caseHeader) Found {
	f := Found{Offset: min(c.at, len(c.text))}
	var cells []byte
	err := p.checkHeader(h)
	switch {
	case err != nil:
	case p.format.DrawsRows():
		cells, err = p.parseRows(c, h)
	default:
		cells, err = p.parseCoordinates(c, h, &f)
	}
	if err == nil {
		board := grid.Board{Cells: string(cells), Rows: h.rows * h.layers, Cols: h.cols, Depth: h.layers, K: h.k, Spelling: p.spelling}
		f.Maze = grid.FromBoard(board)
		if f.Maze != nil {
			f.warnAboutBoard(h)
			return f
		}
		err = whyInvalid(&board)
	}
	return p.refuse(err, h, f.Offset)
}

// refuse completes an error in a case.
func (p *caseParser) refuse(err *InputError, h caseHeader, offset int) Found {
	err.Spelling = p.spelling
	err.Rows = cmp.Or(err.Rows, h.rows)
	err.Cols = cmp.Or(err.Cols, h.cols)
	err.Named = true
	return Found{Err: err, Confidence: Likely, Offset: offset}
}

// checkHeader checks a header's numbers against our own limits.
func (p *caseParser) checkHeader(h caseHeader) *InputError {
	s := p.spelling
	switch {
	case h.k < grid.MinK(s) || h.k > s.MaxK:
		return &InputError{Cause: grid.CauseOutOfRange, Text: string(grid.K), Got: h.k, Want: s.MaxK}
	case h.layers > grid.MaxDepth:
		return &InputError{Cause: grid.CauseOutOfRange, Text: string(grid.Layers), Got: h.layers, Want: grid.MaxDepth}
	case s.MaxCells != 0 && h.rows*h.cols > s.MaxCells/h.layers:
		return &InputError{Cause: TooManyCells, Got: h.rows * h.cols, Want: s.MaxCells}
	default:
		return nil
	}
}

// parseRows reads the rows that a header promises, and returns them joined by newlines.
func (p *caseParser) parseRows(c *cursor, h caseHeader) ([]byte, *InputError) {
	promised := p.lineCount(h)
	left := len(c.text) - c.at + 1 // no more is allocated than the text could hold
	cells := make([]byte, 0, min(min(promised, left)*(h.cols+1), left))
	for row := 1; row <= promised; row++ {
		before := *c
		line := c.next(p.fieldsPerLine(h))
		start := len(cells)
		var err *InputError
		cells, err = p.rows.appendRow(cells, line)
		width := len(cells) - start
		switch {
		case err == nil && width == h.cols:
			cells = append(cells, grid.Edge)
		case !p.rows.resemblesRow(line), width < h.cols && p.endsInput(line, *c, row < promised):
			*c = before
			return nil, p.cutOff(h, row-1)
		case err != nil:
			err.At.Row = row
			return nil, err
		default:
			at := grid.Cell{Row: row, Col: min(width, h.cols) + 1}
			return nil, &InputError{Cause: RaggedRow, At: at, Text: line, Got: width, Want: h.cols}
		}
	}
	return cells[:len(cells)-1], nil
}

// endsInput reports whether a line that is too short for a row shows that rows are
// missing: it is a lone number among spaced rows, or half a row with nothing below it.
func (p *caseParser) endsInput(line string, below cursor, moreRowsPromised bool) bool {
	if p.format.Cells == grid.Spaced && isInteger(line) {
		return true
	}
	return moreRowsPromised && !p.rows.resemblesRow(below.peek(1))
}

func (p *caseParser) cutOff(h caseHeader, lines int) *InputError {
	return &InputError{Cause: grid.CauseCutOff, Text: h.text, Got: lines, Want: p.lineCount(h)}
}

// parseCoordinates reads the lines of coordinates that a header promises, and returns
// the grid that they describe. The spelling's MaxCells has bounded its size.
func (p *caseParser) parseCoordinates(c *cursor, h caseHeader, f *Found) ([]byte, *InputError) {
	s := p.spelling
	row := append(bytes.Repeat([]byte{s.Floor}, h.cols), grid.Edge)
	cells := bytes.Repeat(row, h.rows)
	for i := range p.lineCount(h) {
		before := *c
		line := c.next(2)
		pair, ok := parseNumbers(line, 2)
		if !ok {
			*c = before
			if _, isHeader := p.parseHeader(&before); isHeader || !p.rows.resemblesRow(line) {
				return nil, p.cutOff(h, i)
			}
			return nil, &InputError{Cause: grid.CauseBadPair, Text: line}
		}

		row, col := pair[0], pair[1]
		symbol := []byte{s.Start, s.Exit}[i%2]
		if p.format.Cells == grid.CellList {
			row, col = col, row
			symbol = grid.FirstSymbol(s, grid.Filled)
		}
		if row < 0 || row >= h.rows || col < 0 || col >= h.cols {
			return nil, &InputError{Cause: grid.CauseOutsideBoard, Text: line}
		}
		cell := &cells[row*(h.cols+1)+col]
		if *cell == symbol && len(f.Warnings) == 0 {
			f.warn(Warning{Doubt: grid.DoubtListedTwice, Text: line})
		}
		if *cell == s.Floor { // an exit on the start is left out
			*cell = symbol
		}
	}
	return cells[:len(cells)-1], nil
}

// whyInvalid returns the mistake in a board that has the right size and only known symbols.
func whyInvalid(b *grid.Board) *InputError {
	if grid.FormatOf(b.Spelling).Has(grid.Side) && b.LayerRows() != b.Cols {
		return &InputError{Cause: grid.CauseNotSquare}
	}
	g := invalidGrid{spelling: b.Spelling, rows: b.Rows, cols: b.Cols}
	g.cells.WriteString(strings.ReplaceAll(b.Cells, "\n", ""))
	if err := cmp.Or(g.checkCorners(), g.checkSymbolCounts()); err != nil {
		return err
	}
	if promise := grid.BrokenPromise(b); promise != nil {
		return &InputError{Cause: grid.CauseBrokenPromise, Text: promise.Key}
	}
	return &InputError{Cause: UnknownProblem}
}

// warnAboutBoard adds the warnings about a valid case that its judge would not give.
func (f *Found) warnAboutBoard(h caseHeader) {
	b := grid.BoardOf(f.Maze)
	if h.swapped {
		f.warn(Warning{Doubt: SwappedHeader, Text: h.text})
	}
	if !b.HasJudgeSize() {
		f.warn(Warning{Doubt: OutsideSizes})
	}
	if promise := grid.BrokenPromise(b); promise != nil {
		f.warn(Warning{Doubt: grid.DoubtBrokenPromise, Text: promise.Key})
	}
}
