package grid

import (
	"cmp"
	"slices"
	"time"
)

// A Spelling is how one judge writes a problem's input. Its fields are read-only.
type Spelling struct {
	Problem       *Problem
	Judge, Number string // "BOJ", "4179"
	ID            string // unique: the Number, with a prefix if another judge's problem has the same one
	Alias         string // its name on another judge that also has it, if any
	URL           string

	Symbols string // every symbol that a cell may hold
	Start   byte   // 0 if the route starts in a corner
	Exit    byte   // 0 if the way out is a corner or the edge of the grid; Start if both ends are alike
	Wall    byte   // stops the runner
	Hazard  byte   // ends the run
	Floor   byte   // an empty cell
	Corner  byte   // if the route runs from corner to corner, the symbol that both must hold

	ColsFirst bool     // the header gives columns, then rows
	Counted   bool     // a first line gives the number of mazes
	MaxCount  int      // the most mazes in one input, or 0 if it always holds one
	MaxK      int      // if not 0, the header has a number K, which is at most this
	Argument  Argument // how the grid is passed, if to a function

	MinSide, MaxSide int  // the judge's bounds on rows and columns
	MinCells         int  // and on their product
	MaxCells         int  // if not 0, our own bound: a larger grid has too many states to search
	Solvable         bool // the judge gives only mazes with a way out
	Limits           Limits

	// Pointers keep spellings comparable.
	legend  *legend
	details *Details
}

// An Argument is the form of a grid that is passed to a function, written as JSON.
type Argument int

// The forms.
const (
	NoArgument Argument = iota // a header and rows, on standard input
	NumberRows                 // [[1,0],[1,1]]
	StringRows                 // ["SOL","XXE"]
)

// Limits are what a judge allows a program in C++.
type Limits struct {
	Time     time.Duration
	MemoryMB int
	Assumed  bool // the judge does not publish them
}

// Declare completes a spelling with the fields that follow from its problem and its symbols.
func Declare(s Spelling, details Details, symbols ...[]Symbol) *Spelling {
	l := &legend{symbols: slices.Concat(symbols...)}
	for _, symbol := range l.symbols {
		s.Symbols += string(rune(symbol.Char))
		l.roles[symbol.Char] = symbol.Role
	}
	s.legend = l
	s.details = &details
	s.ID = cmp.Or(s.ID, s.Number)
	s.MinSide = cmp.Or(s.MinSide, s.Problem.MinSide)
	s.MaxSide = cmp.Or(s.MaxSide, s.Problem.MaxSide)

	s.Start = l.first(Start)
	s.Exit = l.first(Exit)
	s.Wall = l.first(Wall)
	s.Hazard = l.first(Hazard)
	s.Floor = cmp.Or(l.first(Floor, Cost), l.first(Filled))
	if s.Problem.Goal == ToCorner && s.Role(s.Floor) == Floor {
		s.Corner = s.Floor
	}
	if slices.Contains(l.symbols, Ends(s.Start)[0]) {
		s.Exit = s.Start
	}
	if details.Format != nil {
		s.ColsFirst = details.Format.colsFirst()
	}
	return &s
}

// Allows reports whether the judge would give a grid of this size.
func (s *Spelling) Allows(rows, cols int) bool {
	if rows != cols && FormatOf(s).Has(Side) {
		return false
	}
	return min(rows, cols) >= s.MinSide && max(rows, cols) <= s.MaxSide && rows*cols >= s.MinCells
}
