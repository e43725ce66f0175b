package hunt

import (
	"slices"
	"strings"

	"mazebot/solver"
)

// A Mistake identifies an error that people make in solving a problem.
type Mistake string

// The mistakes that can be made in any problem.
const (
	swappedHeader Mistake = "swapped_header"
	swappedBounds Mistake = "swapped_bounds"
	silentFailure Mistake = "silent_failure"
)

// The outputs that stand for a missing one.
const (
	Crash    = "crash"
	Timeout  = "timeout"
	NoOutput = "none"
)

// Mistakes returns the known mistakes in a problem, roughly the commonest first.
func Mistakes(s *solver.Spelling) []Mistake {
	return slices.Concat(kitOf(s).mistakes, []Mistake{swappedHeader, swappedBounds, silentFailure})
}

// maxPairCells bounds the input on which every pair of mistakes is run.
const maxPairCells = 2500

// Diagnose returns each known mistake that would give exactly these outputs,
// one for each maze, ignoring their case. If none would alone, it returns the
// pairs that would. It reports false if a maze is too large to try them on.
//
// Small mazes that the program has passed rule out the mistakes that fail them.
func Diagnose(mazes []*solver.Maze, outputs []string, passed ...*solver.Maze) (matches [][]Mistake, tried bool) {
	s, cells := mazes[0].Spelling(), 0
	for _, m := range mazes {
		if cells += m.Rows() * m.Cols(); cells > kitOf(s).maxCells || max(m.Rows(), m.Cols()) > s.Problem.MaxSide {
			return nil, false
		}
	}
	mazes, outputs = slices.Concat(mazes, passed), slices.Clone(outputs)
	for _, m := range passed {
		outputs = append(outputs, m.Judge())
	}
	try := func(mistakes ...Mistake) {
		for i, m := range mazes {
			output, mayCrash := predict(m, mistakes...)
			if !strings.EqualFold(outputs[i], output) && (!mayCrash || !strings.EqualFold(outputs[i], Crash)) {
				return
			}
		}
		matches = append(matches, mistakes)
	}

	known := Mistakes(s)
	for _, mistake := range known {
		try(mistake)
	}
	if len(matches) == 0 && cells <= maxPairCells {
		for i, first := range known {
			for _, second := range known[i+1:] {
				try(first, second)
			}
		}
	}
	return matches, true
}
