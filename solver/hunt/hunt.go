// Package hunt looks for the bug in someone's solution.
//
// [Traps] and [Cases] give inputs that expose bugs, [Shrink] makes a failing
// input small, and [Diagnose] finds the known mistakes that would give a
// program's outputs. It does so by running them: each mistake is a small
// variation of a plain reference solver, kept apart from the fast one.
package hunt

import (
	"strings"

	"mazebot/solver"
)

// A kit is what it takes to hunt the bugs of one problem.
type kit struct {
	reference func(*program) string
	mistakes  []Mistake
	maxCells  int // the largest grid on which the reference is quick

	example string     // rows, as in a trap
	traps   []trapText // in the problem's usual spelling
	random  func(*sketch)
	largest []func(*sketch) // ways to fill the largest grid
	plain   byte            // the least interesting cell, which shrinking tries to leave
}

var kits = map[string]*kit{"fire": &fireKit, "ghost": &ghostKit, "ice": &iceKit}

func kitOf(s *solver.Spelling) *kit { return kits[s.Problem.Name] }

// A Trap is a small input that tests one thing, which Name identifies.
type Trap struct {
	Name string
	Maze *solver.Maze
}

type trapText struct{ name, rows string }

// Traps returns at most ten inputs, always in the same order, that between them
// expose every known mistake that a small grid can.
func Traps(s *solver.Spelling) []Trap {
	var traps []Trap
	for _, t := range kitOf(s).traps {
		traps = append(traps, Trap{t.name, respell(s, strings.Fields(t.rows))})
	}
	return traps
}

// Example returns a small maze that shows a newcomer the problem.
func Example(s *solver.Spelling) *solver.Maze { return respell(s, strings.Fields(kitOf(s).example)) }

// respell makes a maze in spelling s from rows in its problem's usual spelling.
func respell(s *solver.Spelling, rows []string) *solver.Maze {
	usual := solver.Lookup(s.Problem.Name)
	symbols := strings.NewReplacer(string(usual.Start), string(s.Start), string(usual.Hazard), string(s.Hazard))
	for i, row := range rows {
		rows[i] = symbols.Replace(row)
	}
	return solver.NewMaze(s, rows)
}
