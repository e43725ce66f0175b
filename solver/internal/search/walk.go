package search

import (
	"math"

	"mazebot/internal/grid"
)

// Walk finds a shortest route to an exit, when only walls are in the way.
func Walk(b *grid.Board) *grid.Solution {
	f := newFlood(b, b.Spelling.Wall)
	runner := f.arrivalTimes(f.frontierAt(b.Start()))
	return decideRace(b, runner, nil, b.Exits())
}

// Distance returns the length of [Walk]'s route to the only exit.
func Distance(b *grid.Board) (steps int, reached bool) { return DistanceBelow(b, math.MaxInt) }

// DistanceBelow is like [Distance], but counts the exit as reached only in fewer steps than a limit.
func DistanceBelow(b *grid.Board, limit int) (steps int, reached bool) {
	if b.Start() == b.Exit() {
		return 0, true
	}
	f := newFlood(b, b.Spelling.Wall)
	f.addGoal(b.Exit())
	runner := f.frontierAt(b.Start())
	reached = f.runAlone(runner, limit)
	return runner.time, reached && runner.time < limit
}

// traceBack returns a shortest route to a cell, from the times of a breadth-first
// search, and the source at which that route begins.
func traceBack(b *grid.Board, times grid.Times, at int) (route []grid.Direction, source int) {
	offsets := b.Offsets()
	steps := times.At(at)
	route = make([]grid.Direction, steps, steps+1) // some problems add a last step
	for step := steps - 1; step >= 0; step-- {
		for i, offset := range &offsets {
			if from := at + offset; b.Inside(from) && times[from] == times[at]-1 {
				route[step] = grid.Directions[i^1]
				at = from
				break
			}
		}
	}
	return route, at
}

// heading returns the direction from one cell to another in its row or column.
func heading(from, to grid.Cell) grid.Direction {
	switch {
	case to.Row < from.Row:
		return grid.Up
	case to.Row > from.Row:
		return grid.Down
	case to.Col < from.Col:
		return grid.Left
	default:
		return grid.Right
	}
}
