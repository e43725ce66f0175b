package read

import (
	"strings"

	"mazebot/internal/grid"
)

// This file acts on the audit: it turns the rows that a maze may have lost into errors and warnings.

// newAuditor returns an auditor for the lines around a block.
func (r *reader) newAuditor(b *block) auditor {
	bit := b.validIn.onlyFirst()
	if bit == 0 {
		bit = r.chooser.nearest(r.text, b)
	}
	return auditor{text: r.text, block: b, spelling: bit.first(), bit: bit}
}

// audit returns the line in a span that is most like a row of a block.
func (r *reader) audit(b *block, within span) suspect {
	if strings.TrimSpace(r.text[within.start:within.end]) == "" {
		return suspect{}
	}
	a := r.newAuditor(b)
	return a.worstIn(within)
}

// auditAbove is audit for the gap above a block. Above a header everything counts as
// prose except a whole row, since the header may have been pasted between the rows.
func (r *reader) auditAbove(b *block, gap span) suspect {
	if !b.hasHeader() {
		return r.audit(b, gap)
	}
	h := &b.header
	start := h.start + strings.Index(r.text[h.start:], h.text)
	end := start + len(h.text)
	belowHeader := span{h.end, b.start}
	label := span{start, start + len(h.label)}
	comment := span{end - len(h.comment), end}
	for _, within := range [...]span{belowHeader, label, comment} {
		if s := r.audit(b, within); s.suspicion > coincidence {
			return s
		}
	}
	if s := r.audit(b, gap); s.suspicion == certainRow && s.line.text != "..." {
		return suspect{line: s.line, suspicion: possibleRow}
	}
	return suspect{}
}

// interpretWithSuspects returns a block as a maze or an error, given the lines above
// and below it that are most like its rows.
func (r *reader) interpretWithSuspects(b *block, above, below *suspect) Found {
	for _, s := range [...]*suspect{above, below} {
		if s.isBadRowOf(b) {
			r.includeBadRow(b, &s.line)
			return r.chooser.refuse(r.text, b)
		}
	}

	f := r.chooser.interpret(r.text, b)
	var distant suspect
	if !b.hasHeader() {
		r.strays.addMaze(b)
		distant = r.strays.rowLostBy(b)
	}
	worst := &suspect{}
	for _, s := range [...]*suspect{above, below, &distant} {
		if s.suspicion == coincidence && b.hasHeader() {
			continue
		}
		if s.suspicion == certainRow && !b.hasHeader() && f.mayBeValidWithMoreRows() {
			return r.refuseAsSplit(b, &s.line)
		}
		if s.suspicion > worst.suspicion {
			worst = s
		}
	}
	if f.Maze != nil && worst.suspicion > notRow {
		f.warn(Warning{Doubt: SkippedLine, Text: worst.line.text})
		if !b.hasHeader() {
			f.Confidence = min(f.Confidence, Likely)
		}
	}
	return f
}

// isBadRowOf reports whether the suspect is a mistyped row of a block, or one more than its header promised.
func (s *suspect) isBadRowOf(b *block) bool {
	wellFormed := s.line.rowOf.overlaps(b.rowOf) && s.line.width == b.width
	mistyped := s.touching && !wellFormed
	surplus := b.hasHeader() && (s.touching || s.adjacent)
	return s.suspicion == certainRow && (mistyped || surplus)
}

// includeBadRow extends a block over a bad row and the good rows that follow it,
// so that the error can give the row's number.
func (r *reader) includeBadRow(b *block, row *line) {
	b.start = min(b.start, row.start)
	b.end = max(b.end, row.end)
	b.validIn = 0
	for {
		next := lineAt(r.text, b.end)
		if next.afterBlank || next.width != b.width || !next.rowOf.overlaps(b.rowOf) {
			return
		}
		b.end = next.end
	}
}

// mayBeValidWithMoreRows reports whether f is a maze, or has an error that a lost row could explain.
func (f *Found) mayBeValidWithMoreRows() bool {
	if f.Err == nil {
		return true
	}
	switch f.Err.Cause {
	case NoExit, NoSymbol, ClosedCorner, SeveralFit:
		return true
	case WrongEnds:
		return f.Err.Got < 2
	default:
		return false
	}
}

// refuseAsSplit returns the error for a block that a gap separates from one of its rows.
func (r *reader) refuseAsSplit(b *block, row *line) Found {
	err := &InputError{
		Cause:    SplitGrid,
		Spelling: r.newAuditor(b).spelling,
		Rows:     b.rows + 1,
		Cols:     b.width,
		At:       grid.Cell{Row: 2, Col: 1},
		Text:     row.text,
	}
	if row.start > b.start {
		err.At.Row = err.Rows
	}
	return Found{Err: err, Confidence: Likely}
}

// A strayIndex matches rows that belong to no maze with mazes that have no header, when
// another maze stands between them and so hides them from the audit. Its maps are keyed by width.
type strayIndex struct {
	rows  map[int]line        // the latest stray row
	mazes map[int]spellingSet // the spellings of the mazes so far
}

func (x *strayIndex) addRow(b *block) {
	if x.rows == nil {
		x.rows = map[int]line{}
	}
	x.rows[b.width] = b.lastRow
}

func (x *strayIndex) addMaze(b *block) {
	if x.mazes == nil {
		x.mazes = map[int]spellingSet{}
	}
	x.mazes[b.width] |= b.validIn
}

// rowLostBy returns an earlier stray row that could belong to a maze, if there is one.
func (x *strayIndex) rowLostBy(maze *block) suspect {
	row, ok := x.rows[maze.width]
	if ok && row.rowOf.overlaps(maze.validIn) && !row.startOf.overlaps(maze.validIn) {
		return suspect{line: row, suspicion: possibleRow}
	}
	return suspect{}
}

// hasMazeFor reports whether stray rows could belong to an earlier maze.
func (x *strayIndex) hasMazeFor(stray *block) bool {
	shared := x.mazes[stray.width] & stray.rowOf
	if stray.kinds.only(digit) {
		shared &= cornerToCorner
	}
	return shared != 0 && !stray.startOf.overlaps(shared)
}

// reportStrayRows accounts for the rows in a gap that belong to neither of the mazes beside it.
func (r *reader) reportStrayRows(before, after *block, gap span) {
	s := splitter{text: r.text[:gap.end]}
	for b := range s.blocks(gap.start) {
		shortNumbers := b.width <= 2 && b.kinds.only(digit)
		if !b.hasClearRow || shortNumbers {
			continue
		}
		switch {
		case r.strays.hasMazeFor(b):
			r.emit(r.refuseAsSplit(b, &b.lastRow), b)
		case b.isGridFragment(before, after):
			f := r.chooser.refuse(r.text, b)
			f.Confidence = Likely
			r.emit(f, b)
		default:
			r.strays.addRow(b)
		}
	}
}

// isGridFragment reports whether a block between two mazes is plainly part of a grid that has
// no start: it has several rows, or only blank lines separate it from the maze before.
func (b *block) isGridFragment(before, after *block) bool {
	if !b.kinds.has(dotOrHash) || b.startOf&b.rowOf&^withDigitStart != 0 {
		return false
	}
	followsMaze := before.rows > 0 && b.lineAbove.text == "" && b.afterBlank
	wallsAndMore := b.kinds.has(hash) && b.kinds != hash // a line of only # may be a ruler
	return followsMaze && wallsAndMore || b.rows > 1 && !after.hasHeader()
}
