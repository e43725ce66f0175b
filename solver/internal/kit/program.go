package kit

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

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
	Input    Grid       // as the program read it
	Bounds   Grid       // the size that its bounds check allows; it has no cells
	Steps    []Point    // in the order in which it tries them
	Jumps    []Point    // a knight's, in the order in which it tries them
	Bugs     SearchBugs // apply to the searches that it starts from now on

	Case   int     // its number in the input, from 1
	Memory *Memory // shared by all the cases of the input

	mistakes  []Mistake
	lastStep  Table   // the direction of the step into each cell, if the program prints a route
	extraWork float64 // what its mistakes add, in simple operations

	// mayCrash is set once the program does something that crashes in some languages
	// only. Outside its input, C++ usually finds zeros, and so does the model.
	mayCrash bool
}

// Memory is what a program that fails to reset its variables keeps from one case to the next.
type Memory struct {
	Cells map[Point]int // a grid or a table that is not cleared
	Queue []State       // a queue that is not emptied
}

// A Prediction is what a program prints, and what it could do instead.
type Prediction struct {
	Output               string
	MayCrash, MayOverrun bool
}

// Amounts of extra work, in simple operations.
const (
	SlowWork    = 3e6 // a slow language may not finish it in time
	TimeoutWork = 1e9 // no language does
)

// SafeRecursionDepth is the most cells that any recursive search can go through. By
// default Python allows 1000 nested calls, and a search may make three for each cell.
const SafeRecursionDepth = 300

// Predict runs a program that tries the steps in this order and makes these mistakes.
// If the maze is several cases joined, the program reads them all.
func (k *Kit) Predict(m *grid.Maze, steps [4]Point, mistakes ...Mistake) Prediction {
	return k.Start(Order{Steps: steps, Jumps: Jumps()}, mistakes...).Predict(m)
}

// An Order is the order in which a program tries its moves.
type Order struct {
	Steps [4]Point
	Jumps []Point
}

// A Run is a program on its way through the cases of one input.
type Run struct {
	kit      *Kit
	order    Order
	mistakes []Mistake
	memory   *Memory
}

// Start returns the run of a program that makes these mistakes, before its first case.
func (k *Kit) Start(order Order, mistakes ...Mistake) *Run {
	return &Run{kit: k, order: order, mistakes: mistakes, memory: &Memory{Cells: map[Point]int{}}}
}

// Predict gives the program its next case, or several that are joined.
func (r *Run) Predict(m *grid.Maze) (prediction Prediction) {
	var outputs []string
	for _, c := range grid.Cases(m) {
		p := newProgram(c, r.order, r.mistakes)
		p.Memory = r.memory
		output := r.kit.Reference(p)

		// Work that fills a queue can run out of memory before it runs out of time.
		slow := p.extraWork >= SlowWork
		prediction.MayOverrun = prediction.MayOverrun || slow
		prediction.MayCrash = prediction.MayCrash || slow || p.mayCrash
		switch {
		case p.extraWork >= TimeoutWork:
			prediction.Output = Timeout
			return prediction
		case output == Crash:
			prediction.Output = Crash
			return prediction
		case output == NoOutput, output == p.Spelling.Problem.Failure && p.Makes(SilentFailure):
		default:
			outputs = append(outputs, output)
		}
	}
	prediction.Output = cmp.Or(strings.Join(outputs, "\n"), NoOutput)
	return prediction
}

// newProgram returns a program that has read a maze, with any mistake that it makes in doing so.
func newProgram(m *grid.Maze, order Order, mistakes []Mistake) *Program {
	p := &Program{
		Spelling: m.Spelling(),
		Input:    GridOf(m),
		Steps:    order.Steps[:],
		Jumps:    order.Jumps,
		Case:     grid.CaseNumber(m),
		mistakes: mistakes,
	}
	if p.Makes(SwappedHeader) {
		p.Input.Rows, p.Input.Cols = p.Input.Cols, p.Input.Rows
		p.mayCrash = p.Input.Rows != p.Input.Cols
	}
	p.Bounds = Grid{Rows: p.Input.Rows, Cols: p.Input.Cols}
	if p.Makes(SwappedBounds) || p.Makes(ColsBoundBoth) {
		p.Bounds.Rows = p.Input.Cols
	}
	if p.Makes(SwappedBounds) || p.Makes(RowsBoundBoth) {
		p.Bounds.Cols = p.Input.Rows
	}
	// Whether bounds that are too wide lead outside the input depends on details that the model lacks.
	if p.Bounds.Rows > p.Input.Rows || p.Bounds.Cols > p.Input.Cols {
		p.RiskCrash()
	}
	return p
}

// Makes reports whether the program makes a mistake.
func (p *Program) Makes(name string) bool {
	for i := range p.mistakes {
		if m := &p.mistakes[i]; m.Name == name || m.SameAs == name {
			return true
		}
	}
	return false
}

// AddWork counts the simple operations that a mistake adds.
func (p *Program) AddWork(operations float64) { p.extraWork += operations }

// RiskCrash notes that the program does something that crashes in some languages.
func (p *Program) RiskCrash() { p.mayCrash = true }

// At returns the symbol that the program finds in a cell, which is 0 outside its input.
func (p *Program) At(c Point) byte {
	if !p.Input.Has(c) {
		p.RiskCrash()
		return 0
	}
	return p.Input.At(c)
}

// Open reports whether the program takes a cell for anything but a wall.
func (p *Program) Open(c Point) bool { return p.At(c) != p.Spelling.Wall }

// Start returns the cell in which the runner starts.
func (p *Program) Start() Point {
	if p.Spelling.Problem.Goal == grid.ToCorner {
		return Point{}
	}
	return p.Input.Find(p.Spelling.Start)[0]
}

// Exit returns the first exit on the grid.
func (p *Program) Exit() Point {
	if p.Spelling.Problem.Goal == grid.ToCorner {
		return p.Input.Last()
	}
	if p.Spelling.Exit == p.Spelling.Start {
		return p.Input.Find(p.Spelling.Exit)[1]
	}
	return p.Input.Find(p.Spelling.Exit)[0]
}

// NewTable returns a table with an entry for every cell that the program can index.
func (p *Program) NewTable() Table {
	return newTable(max(p.Input.Rows, p.Bounds.Rows), max(p.Input.Cols, p.Bounds.Cols))
}

// Verdict returns what the program prints for an answer, which is Never if there is no way.
func (p *Program) Verdict(time int) string { return p.Spelling.Problem.Verdict(time, time != Never) }

// Numbers returns what the program prints for an answer of several numbers.
func (p *Program) Numbers(numbers ...int) string {
	return grid.FormatOf(p.Spelling).JoinNumbers(numbers)
}

// Route returns the letters of the route to a cell that the program's last search reached.
func (p *Program) Route(to Point) (letters []byte) {
	for d := p.lastStep.At(to); d != Never; d = p.lastStep.At(to) {
		letters = append(letters, grid.Letters[d])
		to = to.Plus(Steps[d^1])
	}
	slices.Reverse(letters)
	return letters
}

// RouteOutput returns what the program prints for a route.
func (p *Program) RouteOutput(letters []byte) string {
	return p.Spelling.Problem.Success + "\n" + strconv.Itoa(len(letters)) + "\n" + string(letters)
}
