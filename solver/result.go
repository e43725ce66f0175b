package solver

import "iter"

// An Outcome is how a maze ends.
type Outcome int

// The outcomes.
const (
	Escaped Outcome = iota
	TooLate         // the hazard is at every exit no later than the runner
	NoWay           // the runner could not reach an exit even with no hazard
)

// Never is the time of a cell that is not reached.
const Never = -1

// A Result is a verdict with its proof.
type Result struct {
	Maze    *Maze
	Verdict string // exactly what the judge expects
	Outcome Outcome
	Time    int // how long the escape takes

	// Exit is the cell by which the runner leaves, or the exit that is missed
	// most narrowly (then the nearest, then the first in reading order).
	Exit Cell
	// Cut is where the hazard first meets a runner who is too late, and Threat
	// is the starting cell of the hazard that is first at Exit.
	Cut, Threat Cell
	// Slides divides a route on ice.
	Slides []Slide

	route []Direction // one entry for each step, ending at Cut when too late

	// Each cell's time plus one, so that zeroed memory means Never. A nil
	// slice means Never everywhere.
	runner, hazard, moves []int32
}

// A Slide is one move on ice.
type Slide struct {
	Direction   Direction
	Cells, Cost int
}

// RunnerTime returns the earliest time at which the runner can stand on c, if
// only walls are in the way. On ice, that is the cheapest cost of stopping there.
func (r *Result) RunnerTime(c Cell) int { return r.lookUp(r.runner, c) }

// HazardTime returns the earliest time at which a moving hazard is on c.
func (r *Result) HazardTime(c Cell) int { return r.lookUp(r.hazard, c) }

// Moves returns the number of steps or slides in the best way to stand on c
// unharmed, or Never.
func (r *Result) Moves(c Cell) int {
	moves := r.lookUp(r.moves, c)
	if hazard := r.HazardTime(c); hazard != Never && hazard <= moves {
		return Never
	}
	return moves
}

// Spreads reports whether this is a problem whose hazard moves.
func (r *Result) Spreads() bool { return r.hazard != nil }

func (r *Result) lookUp(times []int32, c Cell) int {
	if times == nil {
		return Never
	}
	return int(times[r.Maze.index(c)]) - 1
}

// Steps returns the number of steps that [Result.Route] yields.
func (r *Result) Steps() int { return len(r.route) }

// Route yields each cell that the runner leaves, with the direction taken. An
// escape from fire ends with a step off the grid, and a route that is too late
// ends with a step onto Cut.
func (r *Result) Route() iter.Seq2[Cell, Direction] {
	return func(yield func(Cell, Direction) bool) {
		at := r.Maze.Start()
		for _, d := range r.route {
			if !yield(at, d) {
				return
			}
			at = at.Step(d)
		}
	}
}

// Path returns every cell of an escape, from the start to the last one on the
// grid. It is empty for a failure.
func (r *Result) Path() []Cell {
	if r.Outcome != Escaped {
		return nil
	}
	path := make([]Cell, 0, len(r.route)+1)
	for at := range r.Route() {
		path = append(path, at)
	}
	if path[len(path)-1] != r.Exit {
		path = append(path, r.Exit)
	}
	return path
}

// The marks of an overlay, besides the directions.
const (
	markCrossing = '+'
	markCut      = 'X'
	markStand    = 'o'
)

// Overlay returns the grid, as rows joined by newlines, with the route drawn on
// it: an arrow where the runner leaves a cell, + where two slides cross and X on
// Cut. With no way out, o marks the floor on which the runner can stand.
func (r *Result) Overlay() string {
	m, s := r.Maze, r.Maze.spelling
	marks := []byte(m.grid)
	for c, d := range r.Route() {
		switch at := m.index(c); {
		case m.grid[at] == s.Start:
		case marks[at] != m.grid[at]:
			marks[at] = markCrossing
		default:
			marks[at] = byte(d)
		}
	}
	switch r.Outcome {
	case Escaped:
	case TooLate:
		marks[m.index(r.Cut)] = markCut
	case NoWay:
		for at, time := range r.runner {
			if time != 0 && marks[at] != s.Start && marks[at] != s.Hazard {
				marks[at] = markStand
			}
		}
	}
	return string(marks)
}
