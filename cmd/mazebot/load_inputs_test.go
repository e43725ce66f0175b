package main

import (
	"bytes"
	"cmp"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"mazebot/internal/grid"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// This file derives the load benchmark's costliest inputs from the problems' own
// declarations, so that a new problem joins it without being named here.

// sampleCells returns the size at which a problem's shapes are measured.
func sampleCells(s *solver.Spelling) int { return min(100*100, cmp.Or(s.MaxCells, math.MaxInt)) }

// A mazeShape makes a maze of about the given number of cells, or nil if its problem has none such.
type mazeShape func(cells int) *solver.Maze

// shapesOf returns the shapes of the judge's largest tests, and single rows and
// columns, without the judge's bounds on their size.
func shapesOf(s *solver.Spelling) []mazeShape {
	unbounded := *s
	unbounded.MaxSide = math.MaxInt32
	unbounded.Solvable = false
	var all []mazeShape
	for _, c := range hunt.Cases(&unbounded, 1, 0) {
		if c.Stage == hunt.StageLargest && c.Resized != nil {
			all = append(all, func(cells int) *solver.Maze { return c.Resized(int(math.Sqrt(float64(cells))))[0] })
		}
	}
	for _, filler := range []byte{s.Floor, s.Wall} {
		all = append(all,
			func(cells int) *solver.Maze { return straightLine(s, 1, cells, filler) },
			func(cells int) *solver.Maze { return straightLine(s, cells, 1, filler) },
		)
	}
	return all
}

// straightLine returns a single row or column of one symbol, with the start at one
// end and whatever else the maze must hold at the other.
func straightLine(s *solver.Spelling, rows, cols int, filler byte) *solver.Maze {
	cells := bytes.Repeat([]byte{filler}, rows*cols)
	last := len(cells) - 1
	if s.Corner != 0 {
		cells[0] = s.Corner
		cells[last] = s.Corner
	}
	for _, symbol := range s.Legend() {
		switch {
		case symbol.Least == 0:
		case symbol.Role == solver.Start:
			cells[0] = symbol.Char
		default:
			cells[last] = symbol.Char
			last--
		}
	}
	text := bytes.Join(slices.Collect(slices.Chunk(cells, cols)), []byte("\n"))
	return grid.New(s, string(text), rows, cols, s.MaxK)
}

// inputOfShape returns an input of nearly maxBytes: one maze or, if the problem
// bounds a maze's size, as many of the largest as fit.
func inputOfShape(s *solver.Spelling, shape mazeShape, maxBytes int) string {
	sample := shape(sampleCells(s))
	bytesPerCell := float64(len(s.Input(sample))) / float64(sample.Rows()*sample.Cols())
	cells := int(0.995 * float64(maxBytes) / bytesPerCell)
	if s.MaxCells != 0 {
		cells = min(cells, s.MaxCells)
	}
	input := s.Input(shape(cells))
	return strings.Repeat(input, maxBytes/len(input))
}

// bytesToSolve returns the memory that is allocated in solving a maze.
func bytesToSolve(maze *solver.Maze) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	maze.Solve().Overlay()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

// costliestInput returns an input of nearly maxBytes, in the shape for which a
// problem's search takes the most memory for each byte of a smaller sample.
func costliestInput(tb testing.TB, problem *solver.Problem, maxBytes int) string {
	s := solver.Lookup(problem.Name)
	var costliest mazeShape
	highestCost := 0.0
	for _, shape := range shapesOf(s) {
		sample := shape(sampleCells(s))
		// The judge's thin tests keep their width, and so cannot be scaled up by their cells.
		if sample == nil || sample.Rows()*sample.Cols() < sampleCells(s)/2 {
			continue
		}
		cost := float64(bytesToSolve(sample)) / float64(len(s.Input(sample)))
		if cost > highestCost {
			costliest = shape
			highestCost = cost
		}
	}
	if costliest == nil {
		tb.Fatalf("%s has no shape that can be scaled up", problem.Name)
	}
	return inputOfShape(s, costliest, maxBytes)
}

func TestEveryProblemHasACostliestInput(t *testing.T) {
	const maxBytes = 20_000
	for _, problem := range solver.Problems() {
		input := costliestInput(t, problem, maxBytes)
		_, complaint, status := solveText(t, input, "--judge", "--kind", problem.Name)
		// Boards that are given only by coordinates reach a limit of their own, where the rest is refused.
		reachedLimit := strings.Contains(complaint, "the most that I search in one input")
		if status != 0 && !reachedLimit || len(input) > maxBytes || len(input) < maxBytes/2 {
			t.Errorf("%s: %d bytes, and exit status %d: %.200s", problem.Name, len(input), status, complaint)
		}
	}
}
