package grid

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

// A Result is a verdict with its proof. The problem's [Family] tells which of
// the later fields are set.
type Result struct {
	Maze    *Maze
	Verdict string // exactly what the judge expects, or the first line of it
	Outcome Outcome
	Time    int // how long the escape takes, in the problem's [Measure]

	// Exit is the cell by which the runner leaves, or the exit that is missed
	// most narrowly (then the nearest, then the first in reading order).
	Exit Cell
	// Gate is where a race is decided: at Exit, or beside it if the hazard cannot
	// enter an exit. Cut is where the hazard first meets a runner who is too
	// late, and Threat is the starting cell of the hazard that is first at Gate.
	Gate, Cut, Threat Cell

	// Slides divides a route on ice.
	Slides []Slide
	// Passed is set if there is no way although a slide goes over the exit.
	Passed bool

	// Broken is the walls on the route, in order.
	Broken []Cell
	// Allowed is how many walls may be broken, or 0 for any number. If there is
	// no way, Needed is the fewest that any route breaks.
	Allowed, Needed int

	// Legs divides a route wherever something new is picked up.
	Legs []Leg
	// If there is no way, Held is all that the runner can pick up, and Locked is
	// the doors met whose key is out of reach.
	Held, Locked string

	trace Trace
}

// A Slide is one move on ice.
type Slide struct {
	Direction   Direction
	Cells, Cost int
}

// A Leg is a part of a route that enters no cell twice.
type Leg struct {
	From, To Cell
	Steps    int
	Symbol   byte // what ends it: a key, a lever or the exit
}

// RunnerTime returns the earliest time at which the runner can stand on c, if no
// hazard is in the way. Where the answer counts costs, slides or walls, it is the
// fewest of those.
func (r *Result) RunnerTime(c Cell) int { return r.trace.Runner.At(r.Maze.board.Index(c)) }

// HazardTime returns the earliest time at which a moving hazard is on c.
func (r *Result) HazardTime(c Cell) int { return r.trace.Hazard.At(r.Maze.board.Index(c)) }

// Spreads reports whether this is a problem whose hazard moves.
func (r *Result) Spreads() bool { return r.trace.Hazard != nil }

// Steps returns the number of steps that [Result.Route] yields.
func (r *Result) Steps() int { return len(r.trace.Route) }

// Route yields each cell that the runner leaves, with the direction taken. An
// escape from fire ends with a step off the grid, and a route that is too late
// ends with a step onto Cut.
func (r *Result) Route() iter.Seq2[Cell, Direction] { return Follow(r.Maze.Start(), r.trace.Route) }

// Follow yields each cell that a route leaves, with the direction taken.
func Follow(from Cell, route []Direction) iter.Seq2[Cell, Direction] {
	return func(yield func(Cell, Direction) bool) {
		at := from
		for _, d := range route {
			if !yield(at, d) {
				return
			}
			at = at.Step(d)
		}
	}
}

// Path returns every cell of an escape, from the start to the last one on the
// grid. It is empty for a failure, and in a problem that has no route.
func (r *Result) Path() []Cell {
	if r.Outcome != Escaped || !HasRoute(r.Maze.Spelling()) {
		return nil
	}
	path := make([]Cell, 0, r.Steps()+1)
	for at := range r.Route() {
		path = append(path, at)
	}
	if r.Maze.problem().Goal != OffGrid {
		path = append(path, r.Exit)
	}
	return path
}
