// Package hunt looks for the bug in someone's solution.
//
// [Traps], [Tests] and [Cases] give inputs that expose bugs, [Shrink] makes a
// failing input small, and [Diagnose] finds the known mistakes that would give a
// program's outputs. It does so by running them: each mistake is a small
// variation of a plain reference solver, kept apart from the fast one.
//
// Every maze that it makes is one that the spelling's judge could give.
package hunt

import (
	"mazebot/solver"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/problems"
)

// A Trap is a small input that tests one thing, which Name identifies. If the
// input has several cases, Maze is the last, and its Output and its spelling's Input
// include the others.
type Trap struct {
	Name string
	Maze *solver.Maze
}

// Traps returns at most ten inputs, always in the same order, that between them
// expose every known mistake that a small grid can.
func Traps(s *solver.Spelling) []Trap {
	var traps []Trap
	k := problems.KitOf(s)
	for _, t := range k.Traps {
		if m := k.TrapMaze(s, t); m != nil {
			traps = append(traps, Trap{t.Name, m})
		}
	}
	return traps
}

// Example returns a small maze that shows a newcomer the problem.
func Example(s *solver.Spelling) *solver.Maze {
	k := problems.KitOf(s)
	for _, rows := range k.Examples {
		if m := k.TrapMaze(s, kit.Trap{Rows: rows, K: k.ExampleK}); m != nil {
			return m
		}
	}
	return nil
}
