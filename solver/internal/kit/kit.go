// Package kit is what a problem's file builds on to help people find their bugs:
// a [Sketch] on which to draw inputs, and a model of a contestant's [Program].
//
// Grids are drawn and written with # for a wall and a dot for floor, whatever the
// problem, and with its usual spelling's other symbols.
package kit

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"

	"mazebot/internal/grid"
)

// A Kit is a problem's spellings, and what it takes to hunt its bugs.
type Kit struct {
	Spellings []*grid.Spelling // the usual one first
	Nicknames []string         // what people type for the problem, in any language, besides its Name

	// Reference is a plain solution, kept apart from the fast one, with a
	// variation for each of the Mistakes. It returns what the program prints.
	Reference func(*Program) string
	Mistakes  []Mistake // roughly the commonest first, without the [Common] ones
	MaxCells  int       // the largest grid on which Reference is quick, if not every one

	Example string // rows, as in a trap
	Traps   []Trap // a spelling gets those that its judge could give

	Random func(*Sketch)
	Twist  func(*grid.Result) bool // whether what is new in this problem decides the maze

	Room   func(*Sketch) // an open space, all of which must be searched
	Shapes []Shape       // the other worst cases
}

// A Trap is a small input that tests one thing.
type Trap struct {
	Name string
	Rows string // separated by spaces
	K    int    // if it takes a K above 1
}

// A Shape is a way to fill a square grid of any side from [MinShapeSide] up.
type Shape struct {
	Name string
	Draw func(*Sketch)
}

// MinShapeSide is the least side that leaves room for every shape.
const MinShapeSide = 10

// A Mistake is an error that people make.
type Mistake struct {
	Name     string
	Like     string                    // another problem's mistake whose model it shares
	Variants []string                  // other models, each of which is reported by the same Name
	In       func(*grid.Spelling) bool // nil if it can be made in every spelling
	AnyOrder bool                      // what it prints depends on the order of the directions
	Large    bool                      // no trap can expose it
	Wasteful bool                      // it costs time or memory, and changes no answer
	Oblong   bool                      // a square grid hides it
}

// Models returns the mistake itself, and each of its variants.
func (m Mistake) Models() []Mistake {
	models := []Mistake{m}
	for _, name := range m.Variants {
		models = append(models, Mistake{Name: name, AnyOrder: m.AnyOrder})
	}
	return models
}

// The mistakes that can be made in most problems.
const (
	SwappedHeader = "swapped_header"
	SwappedBounds = "swapped_bounds"
	RowsBoundBoth = "rows_bound_both"
	ColsBoundBoth = "cols_bound_both"
	SilentFailure = "silent_failure"
	LateMarking   = "late_marking"
	SlowQueue     = "slow_queue"
	DeepRecursion = "deep_recursion"
	StaleState    = "stale_state"
)

// Common lists them.
var Common = []Mistake{
	// Read cell by cell, the grid flows into another shape. Read row by row, it only gets the wrong bounds.
	{Name: SwappedHeader, Variants: []string{SwappedBounds}, Oblong: true, In: func(s *grid.Spelling) bool { return s.Argument == grid.NoArgument }},
	{Name: SwappedBounds, Oblong: true},
	{Name: RowsBoundBoth, Oblong: true},
	{Name: ColsBoundBoth, Oblong: true},
	{Name: SilentFailure, In: func(s *grid.Spelling) bool { return CanFail(s) && s.Argument == grid.NoArgument }},
	{Name: LateMarking, Large: true, Wasteful: true},
	{Name: SlowQueue, Large: true, Wasteful: true, In: func(s *grid.Spelling) bool { return s.MaxSide >= 1000 }},
	{Name: DeepRecursion, Large: true, Wasteful: true},
	{Name: StaleState, Large: true, In: func(s *grid.Spelling) bool { return s.Counted }},
}

// CanFail reports whether a spelling's judge gives mazes with no way out.
func CanFail(s *grid.Spelling) bool { return !s.Solvable }

// MistakesIn returns the mistakes that can be made in a spelling.
func (k *Kit) MistakesIn(s *grid.Spelling) []Mistake {
	return slices.DeleteFunc(slices.Concat(k.Mistakes, Common), func(m Mistake) bool { return m.In != nil && !m.In(s) })
}

// Write returns a trap's maze, or nil if a spelling's judge could not give it.
func (k *Kit) Write(s *grid.Spelling, t Trap) *grid.Maze {
	if t.K > s.MaxK {
		return nil
	}
	rows := strings.Fields(t.Rows)
	return k.spell(s, Grid{len(rows), len(rows[0]), []byte(strings.Join(rows, "")), max(t.K, 1)})
}

// Draw returns the maze that a function draws on bare floor.
func (k *Kit) Draw(s *grid.Spelling, rows, cols int, rng *rand.Rand, draw func(*Sketch)) *grid.Maze {
	sketch := Sketch{Grid{rows, cols, bytes.Repeat([]byte{'.'}, rows*cols), 1}, rng, s.Solvable}
	draw(&sketch)
	return k.spell(s, sketch.Grid)
}

func (k *Kit) spell(s *grid.Spelling, g Grid) *grid.Maze {
	var symbols [256]byte
	for char := range symbols {
		symbols[char] = byte(char)
	}
	usual := k.Spellings[0]
	symbols['#'], symbols['.'], symbols[usual.Start], symbols[usual.Hazard] = s.Wall, s.Floor, s.Start, s.Hazard
	for i, cell := range g.Cells {
		g.Cells[i] = symbols[cell]
	}
	return g.Maze(s)
}

// Matters returns the Twist of a problem whose answer should change if the cells
// of a role were floor.
func Matters(role grid.Role) func(*grid.Result) bool {
	return func(r *grid.Result) bool {
		s, g := r.Maze.Spelling(), GridOf(r.Maze)
		for i, cell := range g.Cells {
			if s.Role(cell) == role {
				g.Cells[i] = s.Floor
			}
		}
		without := g.Maze(s).Solve()
		return without.Outcome != r.Outcome || without.Time != r.Time
	}
}
