package kit

import (
	"slices"
	"strconv"

	"mazebot/internal/grid"
)

// The outputs that stand for a missing one.
const (
	Crash    = "crash"
	Timeout  = "timeout"
	NoOutput = "none"
)

// A Program is a model of a contestant's solution on one input: the reference
// solution of its problem, with some mistakes in it.
type Program struct {
	Spelling *grid.Spelling
	Input    Grid    // as the program read it
	Bounds   Grid    // the size that its bounds check allows
	Steps    []Point // in the order in which it tries them
	Quirks   Quirks  // of the searches that it begins from now on

	mistakes []Mistake
	came     Table // the last step into each cell, if it prints a route
	work     float64

	// shaky is set once it does what crashes in some languages only. Outside its
	// input, C++ usually finds zeros, which is what the model goes on with.
	shaky bool
}

// A Prediction is what a program prints, and what it could do instead.
type Prediction struct {
	Output               string
	MayCrash, MayOverrun bool
}

// Wasted work, in simple operations: what a slow language may not finish in time,
// and what none does.
const (
	Risky    = 3e6
	Hopeless = 1e9
)

// Predict runs a program that tries the steps in this order and makes these mistakes.
func (k *Kit) Predict(m *grid.Maze, steps [4]Point, mistakes ...Mistake) Prediction {
	p := Program{Spelling: m.Spelling(), Input: GridOf(m), Steps: steps[:], mistakes: mistakes}
	if p.Makes(SwappedHeader) {
		p.Input.Rows, p.Input.Cols = p.Input.Cols, p.Input.Rows
		p.shaky = p.Input.Rows != p.Input.Cols
	}
	p.Bounds = Grid{Rows: p.Input.Rows, Cols: p.Input.Cols}
	if p.Makes(SwappedBounds) || p.Makes(ColsBoundBoth) {
		p.Bounds.Rows = p.Input.Cols
	}
	if p.Makes(SwappedBounds) || p.Makes(RowsBoundBoth) {
		p.Bounds.Cols = p.Input.Rows
	}
	output := k.Reference(&p)
	switch {
	case p.work >= Hopeless:
		output = Timeout
	case output == p.Spelling.Problem.Failure && p.Makes(SilentFailure):
		output = NoOutput
	}
	// Work that fills a queue can run out of memory before it runs out of time.
	return Prediction{output, p.shaky || p.work >= Risky, p.work >= Risky}
}

// Makes reports whether the program makes a mistake.
func (p *Program) Makes(name string) bool {
	for i := range p.mistakes {
		if m := &p.mistakes[i]; m.Name == name || m.Like == name {
			return true
		}
	}
	return false
}

// Waste counts the work that a mistake adds.
func (p *Program) Waste(work float64) { p.work += work }

// At returns the symbol that the program finds in a cell.
func (p *Program) At(c Point) byte {
	if !p.Input.Has(c) {
		p.shaky = true
		return 0
	}
	return p.Input.At(c)
}

// Open reports whether the program takes a cell for anything but a wall.
func (p *Program) Open(c Point) bool { return p.At(c) != p.Spelling.Wall }

// Start returns the runner's cell.
func (p *Program) Start() Point {
	if p.Spelling.Corner != 0 {
		return Point{}
	}
	return p.Input.Find(p.Spelling.Start)[0]
}

// Exit returns the first exit on the grid.
func (p *Program) Exit() Point {
	if p.Spelling.Corner != 0 {
		return p.Input.Last()
	}
	if p.Spelling.Exit == p.Spelling.Start {
		return p.Input.Find(p.Spelling.Exit)[1]
	}
	return p.Input.Find(p.Spelling.Exit)[0]
}

// NewTable returns a table for every cell that the program can name.
func (p *Program) NewTable() Table {
	return newTable(max(p.Input.Rows, p.Bounds.Rows), max(p.Input.Cols, p.Bounds.Cols))
}

// Verdict returns what the program prints for an answer, which is Never for no way.
func (p *Program) Verdict(time int) string { return p.Spelling.Problem.Verdict(time, time != Never) }

// Route returns the letters of the route to a cell that the last search reached.
func (p *Program) Route(to Point) (letters []byte) {
	for d := p.came.At(to); d != Never; d = p.came.At(to) {
		letters, to = append(letters, grid.Letters[d]), to.Plus(Steps[d^1])
	}
	slices.Reverse(letters)
	return letters
}

// Print returns what the program prints for a route.
func (p *Program) Print(route []byte) string {
	return p.Spelling.Problem.Success + "\n" + strconv.Itoa(len(route)) + "\n" + string(route)
}

// Risk notes that the program does what crashes in some languages.
func (p *Program) Risk() { p.shaky = true }
