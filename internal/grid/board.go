package grid

import (
	"iter"
	"slices"
	"strings"
)

// A Board is a maze as a search sees it. A cell is an index into Cells.
type Board struct {
	// Cells is the rows joined by newlines, so clean input needs no copy. The
	// newlines are sentinels: a step off the grid lands on one, or outside the string.
	Cells      string
	Rows, Cols int // Rows counts the rows of every layer
	Depth      int // the number of layers, which follow one another in Cells; 1 for a flat grid
	K          int // the header's K, or 0
	Spelling   *Spelling
}

// Edge is the sentinel between the rows in [Board.Cells].
const Edge = '\n'

// Stride returns the change of index for a step down.
func (b *Board) Stride() int { return b.Cols + 1 }

// LayerRows returns the number of rows in one layer.
func (b *Board) LayerRows() int { return b.Rows / b.Depth }

// LayerStride returns the change of index for a step to the next layer.
func (b *Board) LayerStride() int { return b.LayerRows() * b.Stride() }

// Layer returns one layer, counted from 0, as a flat board.
func (b *Board) Layer(i int) Board {
	layer := *b
	layer.Cells = b.Cells[i*b.LayerStride():][:b.LayerStride()-1]
	layer.Rows = b.LayerRows()
	layer.Depth = 1
	return layer
}

// Index returns the index of a cell.
func (b *Board) Index(c Cell) int { return (c.Row-1)*b.Stride() + c.Col - 1 }

// Cell returns the cell at an index.
func (b *Board) Cell(at int) Cell { return Cell{at/b.Stride() + 1, at%b.Stride() + 1} }

// Row returns the symbols of a row, counted from 0.
func (b *Board) Row(row int) string { return b.Cells[row*b.Stride():][:b.Cols] }

// Inside reports whether an index that is one step from a cell is still on the grid.
func (b *Board) Inside(at int) bool { return uint(at) < uint(len(b.Cells)) && b.Cells[at] != Edge }

// Contains reports whether a cell is on the grid.
func (b *Board) Contains(c Cell) bool {
	return 1 <= c.Row && c.Row <= b.Rows && 1 <= c.Col && c.Col <= b.Cols
}

// Count returns how many cells hold a symbol.
func (b *Board) Count(symbol byte) int { return strings.Count(b.Cells, string(rune(symbol))) }

// Offsets returns the change of index for a step in each of the [Directions].
func (b *Board) Offsets() [4]int { return [4]int{-b.Stride(), b.Stride(), -1, 1} }

// Start returns the cell in which the runner starts. If there are several, it
// returns the first, and if there is none, -1.
func (b *Board) Start() int {
	if b.Spelling.Problem.Goal == ToCorner {
		return 0
	}
	return strings.IndexByte(b.Cells, b.Spelling.Start)
}

// Exit returns the first of [Board.Exits] in a problem that has its exit on the grid.
// If the legend lets a grid have no exit, such a grid's exit is its start.
func (b *Board) Exit() int {
	if b.Spelling.Problem.Goal == ToCorner {
		return len(b.Cells) - 1
	}
	if b.Spelling.Exit == b.Spelling.Start {
		return strings.LastIndexByte(b.Cells, b.Spelling.Exit)
	}
	if at := strings.IndexByte(b.Cells, b.Spelling.Exit); at >= 0 {
		return at
	}
	return b.Start()
}

// Exits yields the cells that the runner is trying to reach, in reading order.
func (b *Board) Exits() iter.Seq[int] {
	s := b.Spelling
	switch goal := s.Problem.Goal; {
	case goal == ToExit && s.Exit != s.Start:
		return b.All(s.Exit)
	case goal == ToExit, goal == ToCorner:
		return slices.Values([]int{b.Exit()})
	default:
		return b.Border()
	}
}

// All yields the cells that hold a symbol, in reading order.
func (b *Board) All(symbol byte) iter.Seq[int] {
	return func(yield func(int) bool) {
		for at := 0; ; at++ {
			skip := strings.IndexByte(b.Cells[at:], symbol)
			if skip < 0 {
				return
			}
			at += skip
			if !yield(at) {
				return
			}
		}
	}
}

// Border yields the cells of the outer rows and columns, in reading order.
func (b *Board) Border() iter.Seq[int] {
	return func(yield func(int) bool) {
		for row := range b.Rows {
			step := max(b.Cols-1, 1)
			if row == 0 || row == b.Rows-1 {
				step = 1
			}
			for col := 0; col < b.Cols; col += step {
				if !yield(row*b.Stride() + col) {
					return
				}
			}
		}
	}
}
