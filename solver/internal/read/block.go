package read

import (
	"strings"

	"mazebot/internal/grid"
)

// A block is lines that belong together as the rows of one grid, if they are a grid at all.
type block struct {
	span
	header header // its text is empty if there is none
	above  line   // the line before it and its header
	last   line

	rows, width    int // the width is its first row's
	separated      bool
	apart          bool // a blank line comes before its first row
	spaced         bool // and before each of the others
	beside         bool // only blank lines part it from another row
	opened, closed bool // it has the brackets of a list literal, which stand on lines of their own
	traits         traits
	solid          bool // one of its rows is
	binaryRows     int  // how many are rows of a grid with no start symbol

	pure, like, starts set // of its rows together, leaving out those that agree with no others

	cells string     // the rows in the judge's format, if they make a rectangle
	fits  set        // the spellings in which that is a valid maze
	maze  *grid.Maze // in one of them
}

func (b *block) add(l *line) {
	if b.rows == 0 {
		b.start, b.width, b.separated, b.apart = l.start, l.width, l.separated, l.apart
		b.pure, b.like, b.spaced = everyOne, everyOne, true
	} else if !l.apart {
		b.spaced = false
	}
	if l.pure&cornered != 0 {
		b.binaryRows++
	}
	b.rows, b.end, b.last = b.rows+1, l.end, *l
	b.traits, b.solid = b.traits|l.traits, b.solid || l.isSolid()
	b.pure, b.like, b.starts = b.pure.prefer(l.pure), b.like.prefer(l.like), b.starts|l.starts
}

func (b *block) isHeaded() bool { return b.header.text != "" }

func (b *block) isListed() bool { return b.opened && b.closed }

func (b *block) isStarted() bool { return b.starts&(b.like|b.pure) != 0 && !b.traits.only(digit) }

func (b *block) isBinary() bool { return 2*b.binaryRows >= b.rows }

// whole returns the span of the block with its header.
func (b *block) whole() span {
	if b.isHeaded() {
		return span{b.header.start, b.end}
	}
	return b.span
}

// isPlausible reports whether the block is a grid, valid or not, and no mere words or numbers.
func (b *block) isPlausible() bool {
	switch {
	case b.isHeaded():
		return b.fits != 0 || b.isStarted() || b.traits.has(drawn) || b.isBinary()
	case b.rows > 1:
		return b.isPlausibleGrid()
	default:
		return b.isPlausibleRow()
	}
}

func (b *block) isPlausibleGrid() bool {
	abbreviations := b.fits == 0 && b.starts&unasked == 0 && b.width <= 3 && !b.traits.has(terrain)
	return b.solid && (b.isStarted() && !abbreviations || b.isBinary() && (b.width > 1 || b.isListed()))
}

func (b *block) isPlausibleRow() bool {
	amongGrids := b.beside && b.fits&unasked != 0 && !b.separated
	return b.starts&unasked != 0 && !b.traits.has(small) && (amongGrids || b.traits.has(terrain) && (b.fits != 0 || b.width > 3))
}

// mayBelongTo reports whether nothing shows that the rows are not part of the maze beside them.
func (b *block) mayBelongTo(maze *block) bool {
	whole := b.fits != 0 && (b.isHeaded() || b.isListed())
	touching := b.end == maze.start || b.start == maze.end
	return b.rows > 0 && !whole && (touching || !b.isStarted() || b.pure&maze.fits != 0 && b.starts&maze.fits == 0)
}

func (b *block) hasShapeOf(l *line) bool { return l.width == b.width && l.separated == b.separated }

// mayHaveShapeOf is hasShapeOf for a block whose first row may be the mistyped one.
func (b *block) mayHaveShapeOf(l *line) bool {
	return b.hasShapeOf(l) || (l.separated == b.separated || b.width == 1) && b.header.rowsFor(l.width) > 0
}

// isAkin reports whether a line is a row in the block's symbols. If it has
// another width, nothing else about it may be in doubt.
func (b *block) isAkin(l *line) bool {
	if l.width == b.width {
		shared := b.like.prefer(b.pure) & l.like
		if b.pure == everyOne { // of two lines, only one may be in doubt
			shared &= l.pure
		}
		return shared != 0
	}
	// A number of four digits or more that is one off the width is far more
	// likely a mistyped row than a count, or the answer of so narrow a grid.
	number := l.isInteger() || b.rows == 1 && b.last.isInteger()
	mistyped := max(l.width, b.width) >= 4 && min(l.width, b.width) == max(l.width, b.width)-1
	title := b.rows == 1 && (b.traits == other || b.pure&^digitStart == 0) // "***", "1."
	return b.solid && l.isSolid() && b.pure&l.pure != 0 && (!number || mistyped) && !title
}

// isOutput reports whether a line is a number that would be no further row of the block.
func (b *block) isOutput(l *line) bool {
	return l.isInteger() && (l.pure&b.pure&cornered == 0 || l.width != b.width || l.width <= 2)
}

// parse finds the spellings in which the rows are a valid maze, of the size that their header gives.
func (b *block) parse(text string, among set) {
	if among &= b.pure; among == 0 || b.isHeaded() && b.header.rowsFor(b.width) != b.rows {
		return
	}
	// Rows that stand as the judge writes them need no copy.
	if b.cells = strings.TrimSpace(text[b.start:b.end]); len(b.cells) != b.rows*(b.width+1)-1 {
		b.cells = joinCells(text, b.span)
	}
	b.try(among)
}

func joinCells(text string, rows span) string {
	cells := make([]byte, 0, rows.end-rows.start+1)
	for l := new(line); l.next(text, rows); {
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

// try sets the spellings that the cells fit. A problem that speaks unasked shares its grids with no other.
func (b *block) try(among set) {
	if b.header.hasK {
		among &= takingK
	}
	for bit, s := range among.all() {
		if b.fits&unasked != 0 {
			// Its other spellings with the same symbols need no second look.
			if s.Symbols == b.maze.Spelling().Symbols {
				b.fits |= bit
			}
		} else if m := b.as(s); m != nil {
			b.fits, b.maze = b.fits|bit, m
		}
	}
}

// as returns the block as a maze in one spelling, or nil.
func (b *block) as(s *grid.Spelling) *grid.Maze {
	cells := b.cells
	switch {
	case b.maze != nil && b.maze.Spelling() == s:
		return b.maze
	case b.traits.has(small) && !s.KeepsCase():
		cells = strings.ToUpper(cells)
	}
	if strings.IndexByte(cells, s.Start|s.Corner) < 0 { // the quickest way to tell
		return nil
	}
	return grid.New(s, cells, b.rows, b.width, b.header.k)
}
