package kit

import "mazebot/internal/grid"

// Never is the time of a cell that is not reached.
const Never = grid.Never

// A Table holds a number for each cell, at first Never.
type Table struct {
	cols   int
	values []int32 // each number plus one, so that zeroed memory means Never
}

func newTable(rows, cols int) Table { return Table{cols, make([]int32, rows*cols)} }

// At returns the number in a cell.
func (t Table) At(c Point) int { return int(t.values[c.Row*t.cols+c.Col]) - 1 }

// Set puts a number in a cell.
func (t Table) Set(c Point, n int) { t.values[c.Row*t.cols+c.Col] = int32(n) + 1 }
