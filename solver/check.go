package solver

import "mazebot/internal/grid"

// Check returns nil if a judge would accept an output for the mazes of one input.
// It compares tokens, and walks a route, since many are right.
func Check(output string, mazes ...*Maze) *Fault { return grid.Check(output, mazes...) }

type (
	// A Fault is the first thing wrong with a program's output.
	Fault = grid.Fault
	// A FaultKind is a reason to reject a program's output.
	FaultKind = grid.FaultKind
)

// The kinds of fault.
const (
	WrongAnswer   = grid.WrongAnswer
	Misspelt      = grid.Misspelt
	MissingOutput = grid.MissingOutput
	SurplusOutput = grid.SurplusOutput
	NoRoute       = grid.NoRoute
	WrongLength   = grid.WrongLength
	BadMove       = grid.BadMove
	HitsWall      = grid.HitsWall
	LeavesGrid    = grid.LeavesGrid
	Caught        = grid.Caught
	EndsElsewhere = grid.EndsElsewhere
	NotShortest   = grid.NotShortest
	TooLong       = grid.TooLong
)
