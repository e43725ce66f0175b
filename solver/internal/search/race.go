// Package search holds the searches that the problems share. Each takes a board
// and the few rules in which problems differ, and returns a verdict or a proof.
package search

import (
	"iter"
	"math"
	"slices"

	"mazebot/internal/grid"
)

// Walk finds a shortest route to an exit, when only walls are in the way.
func Walk(b *grid.Board) *grid.Proof {
	p := &grid.Proof{}
	f := newFlood(b, b.Spelling.Wall)
	p.Runner = f.arrivals(f.frontAt(b.Start()))
	race(b, p, b.Exits())
	return p
}

// Distance returns the length of [Walk]'s route to the only exit.
func Distance(b *grid.Board) (steps int, reached bool) { return DistanceBelow(b, math.MaxInt) }

// DistanceBelow is [Distance] if that is less than a limit.
func DistanceBelow(b *grid.Board, limit int) (steps int, reached bool) {
	if b.Start() == b.Exit() {
		return 0, true
	}
	f := newFlood(b, b.Spelling.Wall)
	f.addGoal(b.Exit())
	runner := f.frontAt(b.Start())
	reached = f.run(runner, limit)
	return runner.time, reached && runner.time < limit
}

// Race solves the problems in which a runner on foot races a spreading hazard
// to one of the exits. The hazard is stopped by the symbol hazardWall.
//
// A hazard that can meet the runner on the way can also follow the rest of that
// route. So an exit is usable exactly when the runner's plain distance to it is
// less than the hazard's, and then every shortest route to it is safe.
func Race(b *grid.Board, hazardWall byte) *grid.Proof {
	p := &grid.Proof{}
	p.Runner, p.Hazard = arrivals(newFlood(b, b.Spelling.Wall), b.Spelling.Start), arrivals(newFlood(b, hazardWall), b.Spelling.Hazard)
	race(b, p, b.Exits())
	return p
}

// RaceToShelter is [Race] to one exit that the hazard cannot enter. It cannot
// follow a route's last step, so the race is to the cells beside the exit.
func RaceToShelter(b *grid.Board) *grid.Proof {
	exit := b.Exit()
	outside := func(source byte) grid.Times {
		f := newFlood(b, b.Spelling.Wall)
		f.frontAt(exit) // claimed by a front that never moves
		return arrivals(f, source)
	}
	var gates []int
	for _, offset := range b.Offsets() {
		if b.Inside(exit + offset) {
			gates = append(gates, exit+offset)
		}
	}
	slices.Sort(gates)

	p := &grid.Proof{}
	p.Runner, p.Hazard = outside(b.Spelling.Start), outside(b.Spelling.Hazard)
	if race(b, p, slices.Values(gates)); p.Outcome == grid.NoWay {
		return p
	}
	p.Exit, p.Round = b.Cell(exit), slices.Clone(p.Runner)
	if p.Outcome == grid.Escaped {
		p.Way = append(p.Way, heading(p.Gate, p.Exit))
		p.Time++
		p.Round[exit] = int32(p.Time) + 1
	}
	gates = slices.DeleteFunc(gates, func(at int) bool { return p.Runner[at] == 0 })
	p.Runner[exit] = 1 + p.Runner[slices.MinFunc(gates, func(a, b int) int { return int(p.Runner[a] - p.Runner[b]) })]
	return p
}

// race completes a proof that has its arrival times, with the best of the gates.
func race(b *grid.Board, p *grid.Proof, gates iter.Seq[int]) {
	p.Round = p.Runner

	// lateness is 0 at a usable gate, 1 for a tie, and so on.
	lateness := func(at int) int {
		if p.Hazard.At(at) == grid.Never {
			return 0
		}
		return max(p.Runner.At(at)-p.Hazard.At(at)+1, 0)
	}
	best := -1
	for at := range gates {
		if p.Runner[at] != 0 && (best < 0 || lateness(at) < lateness(best) ||
			lateness(at) == lateness(best) && p.Runner[at] < p.Runner[best]) {
			best = at
		}
	}
	if best < 0 {
		p.Outcome = grid.NoWay
		return
	}

	p.Exit, p.Gate = b.Cell(best), b.Cell(best)
	p.Way, _ = trace(b, p.Runner, best)
	if lateness(best) == 0 {
		p.Time = len(p.Way)
		return
	}

	p.Outcome = grid.TooLate
	_, threat := trace(b, p.Hazard, best)
	p.Threat, p.Cut = b.Cell(threat), b.Cell(b.Start())
	steps := 0
	for ; lateness(b.Index(p.Cut)) == 0; steps++ {
		p.Cut = p.Cut.Step(p.Way[steps])
	}
	p.Way = p.Way[:steps]
}

// Outrun returns the time of [Race] when walls stop the hazard.
func Outrun(b *grid.Board) (time int, escaped bool) {
	f, runner := newRun(b)
	escaped = f.outrun(runner)
	return runner.time, escaped
}

// newRun returns a flood whose goals are the exits, and the runner in it.
func newRun(b *grid.Board) (*flood, *front) {
	f := newFlood(b, b.Spelling.Wall)
	for at := range b.Exits() {
		f.addGoal(at)
	}
	return f, f.frontAt(b.Start())
}

// outrun advances the hazard and the runner together, the hazard first since a
// tie loses. The hazard need not enter the runner's cells: wherever it could go
// from there, the runner is ahead of it.
func (f *flood) outrun(runner *front) bool {
	if start := runner.patches[0]; f.tiles[start.tile].goal&start.cells != 0 {
		return true
	}
	for hazard := f.frontOf(f.board.Spelling.Hazard); hazard.alive() && runner.alive(); {
		f.advance(hazard)
		if f.advance(runner) {
			return true
		}
	}
	return f.run(runner, math.MaxInt)
}

// arrivals returns each cell's distance from the nearest that holds a symbol.
func arrivals(f *flood, source byte) grid.Times { return f.arrivals(f.frontOf(source)) }

func (f *flood) arrivals(fr *front) grid.Times {
	times := make(grid.Times, len(f.board.Cells))
	for time := int32(1); fr.alive(); time++ {
		for at := range f.cellsOf(fr) {
			times[at] = time
		}
		f.advance(fr)
	}
	return times
}

// trace returns a shortest route to a cell, and the source where it begins.
func trace(b *grid.Board, times grid.Times, at int) (way []grid.Direction, source int) {
	offsets := b.Offsets()
	way = make([]grid.Direction, times[at]-1, times[at])
	for step := len(way) - 1; step >= 0; step-- {
		for i, offset := range &offsets {
			if from := at + offset; b.Inside(from) && times[from] == times[at]-1 {
				way[step], at = grid.Directions[i^1], from
				break
			}
		}
	}
	return way, at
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
