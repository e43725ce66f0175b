package read

import (
	"strings"

	"mazebot/internal/grid"
)

// A block is a run of lines that would be the rows of one grid. It may still turn
// out to be words or numbers, or a grid with a mistake in it.
type block struct {
	start, end int    // the byte offsets of its rows
	header     header // its text is empty if the block has none
	lineAbove  line   // the line before the block and its header
	lastRow    line

	rows       int
	width      int // of its first row
	binaryRows int // how many rows are only 0 and 1
	kinds      charKinds

	separated    bool // the cells of its first row have separators between them
	hasClearRow  bool // at least one row cannot be mistaken for a word
	afterBlank   bool // a blank line comes before its first row
	doubleSpaced bool // a blank line comes before each of its other rows
	besideRow    bool // only blank lines separate it from a row of another block
	opensList    bool // the line above is "[", as package paste writes a list literal
	closesList   bool // the line below is "]"

	// These combine the sets of the same names in line. A row that agrees with none
	// of the rows before it is left out.
	rowOf, nearRowOf, startOf spellingSet

	cells   string      // the rows as the judge writes them, if they make a rectangle
	validIn spellingSet // the spellings in which those cells are a valid maze
	maze    *grid.Maze  // the maze in one of them
}

func (b *block) addRow(l *line) {
	if b.rows == 0 {
		b.start = l.start
		b.width = l.width
		b.separated = l.separated
		b.afterBlank = l.afterBlank
		b.doubleSpaced = true
		b.rowOf = allSpellings
		b.nearRowOf = allSpellings
	} else if !l.afterBlank {
		b.doubleSpaced = false
	}
	if l.rowOf.overlaps(cornerToCorner) {
		b.binaryRows++
	}
	b.rows++
	b.end = l.end
	b.lastRow = *l
	b.kinds |= l.kinds
	b.hasClearRow = b.hasClearRow || l.isClearRow()
	b.rowOf = b.rowOf.prefer(l.rowOf)
	b.nearRowOf = b.nearRowOf.prefer(l.nearRowOf)
	b.startOf |= l.startOf
}

func (b *block) rowSpan() span { return span{b.start, b.end} }

// startWithHeader returns the offset of the block's header or, if it has none, of its first row.
func (b *block) startWithHeader() int {
	if b.hasHeader() {
		return b.header.start
	}
	return b.start
}

func (b *block) hasHeader() bool { return b.header.text != "" }

func (b *block) isValid() bool { return b.validIn != 0 }

// isList reports whether the block is the whole of a list literal.
func (b *block) isList() bool { return b.opensList && b.closesList }

// hasStart reports whether the block contains the start symbol of a spelling that its rows resemble.
func (b *block) hasStart() bool {
	return b.startOf.overlaps(b.nearRowOf|b.rowOf) && !b.kinds.only(digit)
}

// isBinary reports whether at least half of the rows are only 0 and 1.
func (b *block) isBinary() bool { return 2*b.binaryRows >= b.rows }

// isPlausible reports whether the block is a grid, valid or not, rather than words or numbers.
func (b *block) isPlausible() bool {
	switch {
	case b.hasHeader():
		return b.isValid() || b.hasStart() || b.kinds.has(dotOrHash) || b.isBinary()
	case b.rows > 1:
		return b.isPlausibleGrid()
	default:
		return b.isPlausibleRow()
	}
}

// isPlausibleGrid is isPlausible for several rows with no header.
func (b *block) isPlausibleGrid() bool {
	if !b.hasClearRow {
		return false
	}
	shortWords := b.width <= 3 && !b.kinds.has(terrain) // such as AC above WA
	abbreviations := shortWords && !b.isValid() && !b.startOf.overlaps(distinctive)
	if b.hasStart() && !abbreviations {
		return true
	}
	return b.isBinary() && (b.width > 1 || b.isList())
}

// isPlausibleRow is isPlausible for one row with no header.
func (b *block) isPlausibleRow() bool {
	if b.isList() && b.validIn.overlaps(passedAsArgument) {
		return true
	}
	if !b.startOf.overlaps(distinctive) || b.kinds.has(lowerCase) {
		return false
	}
	amongGrids := b.besideRow && b.validIn.overlaps(distinctive) && !b.separated
	return amongGrids || b.kinds.has(terrain) && (b.isValid() || b.width > 3)
}

// mayBelongTo reports whether the block's rows could be part of a neighbouring maze.
func (b *block) mayBelongTo(maze *block) bool {
	complete := b.isValid() && (b.hasHeader() || b.isList())
	if b.rows == 0 || complete {
		return false
	}
	touching := b.end == maze.start || b.start == maze.end
	fitsWithoutSecondStart := b.rowOf.overlaps(maze.validIn) && !b.startOf.overlaps(maze.validIn)
	return touching || !b.hasStart() || fitsWithoutSecondStart
}

// hasShapeOf reports whether a line has the width and the separators of the block's first row.
func (b *block) hasShapeOf(l *line) bool { return l.width == b.width && l.separated == b.separated }

// mayHaveShapeOf is hasShapeOf, but also accepts a width that the header gives,
// since the first row may be the mistyped one.
func (b *block) mayHaveShapeOf(l *line) bool {
	sameSeparators := l.separated == b.separated || b.width == 1
	return b.hasShapeOf(l) || sameSeparators && b.header.allowsWidth(l.width)
}

// resembles reports whether a line is a row in the block's symbols. It may have
// one wrong character or another width, but not both.
func (b *block) resembles(l *line) bool {
	if l.width == b.width {
		shared := b.nearRowOf.prefer(b.rowOf) & l.nearRowOf
		if b.rowOf == allSpellings {
			// No row so far is free of wrong characters, so this one must be.
			shared &= l.rowOf
		}
		return shared != 0
	}
	if !b.hasClearRow || !l.isClearRow() || !b.rowOf.overlaps(l.rowOf) {
		return false
	}
	if b.rows == 1 && (b.kinds == punctuation || b.rowOf&^withDigitStart == 0) {
		return false // the block is a title, such as "***" or "1."
	}
	if l.isInteger() || b.rows == 1 && b.lastRow.isInteger() {
		// A number of four digits or more that is one off the width is far more
		// likely a mistyped row than a count, or the answer of so narrow a grid.
		longer := max(l.width, b.width)
		return longer >= 4 && min(l.width, b.width) == longer-1
	}
	return true
}

// isExpectedOutput reports whether a line is a number that cannot be a further row of the block.
func (b *block) isExpectedOutput(l *line) bool {
	if !l.isInteger() {
		return false
	}
	bothBinary := (l.rowOf & b.rowOf).overlaps(cornerToCorner)
	return !bothBinary || l.width != b.width || l.width <= 2
}

// parse sets cells, validIn and maze, unless the rows contradict their header.
func (b *block) parse(text string, candidates spellingSet) {
	candidates &= b.rowOf
	if candidates == 0 || b.hasHeader() && b.header.rowsFor(b.width) != b.rows {
		return
	}
	// Rows that already stand as the judge writes them need no copy.
	b.cells = strings.TrimSpace(text[b.start:b.end])
	if len(b.cells) != b.rows*(b.width+1)-1 {
		b.cells = joinCells(text, b.rowSpan())
	}
	b.validate(candidates)
}

// joinCells returns rows without separators or blank lines, or "" if a cell is longer than one byte.
func joinCells(text string, rows span) string {
	cells := make([]byte, 0, rows.end-rows.start+1)
	var l line
	for l.advance(text, rows) {
		for cell, rest := l.cutCell(l.text); cell != ""; cell, rest = l.cutCell(rest) {
			if len(cell) > 1 {
				return ""
			}
			cells = append(cells, cell[0])
		}
		cells = append(cells, '\n')
	}
	return string(cells[:len(cells)-1])
}

// validate sets validIn and maze from the cells.
func (b *block) validate(candidates spellingSet) {
	if b.header.hasK {
		candidates &= withK
	}
	for bit, s := range candidates.all() {
		if b.validIn.overlaps(distinctive) {
			// The grid is no other problem's, and is valid in each spelling with the same symbols.
			if s.Symbols == b.maze.Spelling().Symbols {
				b.validIn |= bit
			}
		} else if m := b.mazeIn(s); m != nil {
			b.validIn |= bit
			b.maze = m
		}
	}
}

// mazeIn returns the block as a maze in one spelling, or nil if it is not valid in it.
func (b *block) mazeIn(s *grid.Spelling) *grid.Maze {
	if b.maze != nil && b.maze.Spelling() == s {
		return b.maze
	}
	cells := b.cells
	if b.kinds.has(lowerCase) && !s.KeepsCase() {
		cells = strings.ToUpper(cells)
	}
	// Most spellings are ruled out at once by the symbol that the route starts on.
	// A spelling has either a Start or a Corner, and the other is 0.
	if strings.IndexByte(cells, s.Start|s.Corner) < 0 {
		return nil
	}
	return grid.New(s, cells, b.rows, b.width, b.header.k)
}
