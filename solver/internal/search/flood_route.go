package search

import (
	"math"

	"mazebot/internal/grid"
)

// routeBits records enough of a flood to trace a route back, with two bits for each
// cell in place of its time. It has two bit sets for each tile. A cell is in the
// first if its time is 0 or 1 modulo 4, and in the second if it is 2 or 3. A cell's
// neighbours have times that are one less or one more, and those two are never in
// the same set.
type routeBits [][2]uint64

// add records that some cells were reached at a time. It does nothing if rb is nil.
func (rb routeBits) add(p patch, time int) {
	if rb != nil {
		rb[p.tile][time>>1&1] |= p.cells
	}
}

// Route returns only the route of [Race] when walls stop the hazard, or of [Walk]
// if there is no hazard.
func Route(b *grid.Board) (route []grid.Direction, escaped bool) {
	f, runner := newRaceFlood(b)
	runner.history = make(routeBits, len(f.tiles))
	runner.history.add(runner.patches[0], 0)
	escaped = f.raceHazard(runner)
	if !escaped {
		return nil, false
	}

	// Of the exits that the last step reached, take the first in reading order.
	for i, p := range runner.patches {
		runner.patches[i].cells &= f.tiles[p.tile].goal
	}
	exit := math.MaxInt
	for at := range f.cellsOf(runner) {
		exit = min(exit, at)
	}
	return f.traceBits(runner, exit), true
}

// traceBits returns the route to a cell that a frontier has just reached. It
// prefers the same directions as [traceBack], so the two give the same route.
func (f *flood) traceBits(fr *frontier, at int) []grid.Direction {
	route := make([]grid.Direction, fr.time)
	rows := uint(f.board.Rows)
	row, col := uint(at/f.board.Stride()), uint(at%f.board.Stride())
	for time := len(route) - 1; time >= 0; time-- {
		reachedThen := func(row, col uint) bool {
			cells := fr.history[row/8*uint(f.stride)+col/8][time>>1&1]
			return cells>>(row%8*8+col%8)&1 != 0
		}
		switch {
		case row > 0 && reachedThen(row-1, col):
			route[time] = grid.Down
			row--
		case row+1 < rows && reachedThen(row+1, col):
			route[time] = grid.Up
			row++
		case col > 0 && reachedThen(row, col-1):
			route[time] = grid.Right
			col--
		default:
			route[time] = grid.Left
			col++
		}
	}
	return route
}
