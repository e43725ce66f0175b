package search

import (
	"math"

	"mazebot/internal/grid"
)

// footprints let a route be traced with two bits a cell in place of its time.
// A cell is in the first plane if its time is 0 or 1 modulo 4, and in the second
// if it is 2 or 3. Its neighbours' times are one less or one more, and those two
// are never in the same plane.
type footprints [][2]uint64 // by tile

func (fp footprints) add(p patch, time int) {
	if fp != nil {
		fp[p.tile][time>>1&1] |= p.cells
	}
}

// Route returns the route of [Race] when walls stop the hazard, or of [Walk] if
// there is no hazard, without the times that prove it.
func Route(b *grid.Board) (way []grid.Direction, escaped bool) {
	f, runner := newRun(b)
	runner.prints = make(footprints, len(f.tiles))
	runner.prints.add(runner.patches[0], 0)
	if !f.outrun(runner) {
		return nil, false
	}

	// Of the exits that the last step reached, the first in reading order.
	exit := math.MaxInt
	for i, p := range runner.patches {
		runner.patches[i].cells &= f.tiles[p.tile].goal
	}
	for at := range f.cellsOf(runner) {
		exit = min(exit, at)
	}
	return f.retrace(runner, exit), true
}

// retrace follows a front's footprints back from a cell that it has just claimed, as [trace] follows times.
func (f *flood) retrace(fr *front, at int) []grid.Direction {
	way := make([]grid.Direction, fr.time)
	row, col, rows := uint(at/f.board.Stride()), uint(at%f.board.Stride()), uint(f.board.Rows)
	for time := len(way) - 1; time >= 0; time-- {
		has := func(row, col uint) bool {
			return fr.prints[row/8*uint(f.stride)+col/8][time>>1&1]>>(row%8*8+col%8)&1 != 0
		}
		switch {
		case row > 0 && has(row-1, col):
			way[time], row = grid.Down, row-1
		case row+1 < rows && has(row+1, col):
			way[time], row = grid.Up, row+1
		case col > 0 && has(row, col-1):
			way[time], col = grid.Right, col-1
		default:
			way[time], col = grid.Left, col+1
		}
	}
	return way
}
