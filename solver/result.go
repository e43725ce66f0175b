package solver

import "mazebot/internal/grid"

type (
	// A Result is a verdict with its proof.
	Result = grid.Result
	// An Outcome is how a maze ends.
	Outcome = grid.Outcome
	// A Slide is one move on ice.
	Slide = grid.Slide
	// A Leg is a part of a route that enters no cell twice.
	Leg = grid.Leg
	// A Layer is the runner's arrival times in one state.
	Layer = grid.Layer
	// A Visit tells how far a search has got with a cell.
	Visit = grid.Visit
	// Marks are what an overlay draws besides the directions.
	Marks = grid.Marks
)

// The outcomes.
const (
	Escaped = grid.Escaped
	TooLate = grid.TooLate
	NoWay   = grid.NoWay
)

// The kinds of visit.
const (
	Unseen   = grid.Unseen
	Visited  = grid.Visited
	Frontier = grid.Frontier
)

// Never is the time of a cell that is not reached.
const Never = grid.Never
