// Package kit is what a problem's file builds on to help people find their bugs:
// a [Builder] for drawing inputs, and a model of a contestant's [Program].
//
// Traps and generators write a dot for floor and # for a wall or a filled cell,
// whatever the problem, and otherwise the symbols of the problem's usual spelling.
package kit

import (
	"bytes"
	"cmp"
	"math/rand/v2"
	"strings"

	"mazebot/internal/grid"
)

// A Kit is a problem's spellings, with all that is needed to test a solution of it.
type Kit struct {
	Spellings []*grid.Spelling // the usual one first

	// Reference is a plain solution, written apart from the fast one, with a
	// variation for each of the Mistakes. It returns what the program prints.
	Reference func(*Program) string
	// Mistakes are the problem's own, roughly the commonest first. The [Common] ones are
	// added, unless one of these has the same name.
	Mistakes []Mistake
	// Except names the common mistakes that do not apply to this problem.
	Except []string
	// MaxCells is the largest grid on which Reference is quick, or 0 if it is quick on all.
	MaxCells int

	// Examples are small grids that show the problem, written like a trap's rows. A
	// spelling gets the first that its judge could give.
	Examples []string
	ExampleK int // needed only if it is above the spelling's least
	// Traps are small inputs that expose the mistakes. A spelling gets those that its judge could give.
	Traps []Trap

	// Random draws a random input of any size.
	Random func(*Builder)
	// Degenerate, if not nil, reports whether a random input is not worth looking at. The
	// judge's tests keep such inputs, but a person who asks for one is given another.
	// Adding or changing it changes what a seed gives.
	Degenerate func(*grid.Result) bool
	// Instructive reports whether the rule that sets this problem apart decides a
	// maze's answer. Quizzes are chosen by it.
	Instructive func(*grid.Result) bool

	// OpenGrid draws an open space, all of which must be searched.
	OpenGrid func(*Builder)
	// WorstCases are the other inputs that cost the most time, memory or recursion depth.
	WorstCases []Shape
}

// A Trap is a small input that tests one thing.
type Trap struct {
	Name string
	Only *grid.Spelling // the one spelling that it is for, or nil
	Rows string         // separated by spaces, with " | " between layers and " / " between cases
	K    int            // needed only if it is above the spelling's least
}

// A Shape is a way to fill a square grid of any side from [MinShapeSide] up.
type Shape struct {
	Name string
	Draw func(*Builder)
}

// MinShapeSide is the least side that leaves room for every shape. A problem whose
// grids are all smaller draws its shapes at its largest size.
const MinShapeSide = 10

// TrapMaze returns a trap's maze, or nil if a spelling's judge could not give it.
// Several cases are joined by [grid.Join].
func (k *Kit) TrapMaze(s *grid.Spelling, t Trap) *grid.Maze {
	if t.Only != nil && t.Only != s {
		return nil
	}
	var cases []*grid.Maze
	for text := range strings.SplitSeq(t.Rows, " / ") {
		rows := strings.Fields(strings.ReplaceAll(text, " | ", " "))
		if len(rows) == 0 || t.K > s.MaxK {
			return nil
		}
		m := k.mazeIn(s, Grid{
			Rows:  len(rows),
			Cols:  len(rows[0]),
			Depth: strings.Count(text, " | ") + 1,
			Cells: []byte(strings.Join(rows, "")),
			K:     max(t.K, grid.MinK(s)),
		})
		if m == nil {
			return nil
		}
		cases = append(cases, m)
	}
	return grid.Join(cases...)
}

// Draw returns the maze that a function draws on a grid of empty floor.
func (k *Kit) Draw(s *grid.Spelling, rows, cols int, rng *rand.Rand, draw func(*Builder)) *grid.Maze {
	floor := Grid{Rows: rows, Cols: cols, Cells: bytes.Repeat([]byte{'.'}, rows*cols), K: grid.MinK(s)}
	b := Builder{Grid: floor, Rand: rng, Spelling: s}
	draw(&b)
	return k.mazeIn(s, b.Grid)
}

// mazeIn rewrites a grid from the kit's symbols to a spelling's, and returns it as a maze.
func (k *Kit) mazeIn(s *grid.Spelling, g Grid) *grid.Maze {
	var symbolFor [256]byte
	for char := range symbolFor {
		symbolFor[char] = byte(char)
	}
	usual := k.Spellings[0]
	symbolFor['#'] = cmp.Or(s.Wall, grid.FirstSymbol(s, grid.Filled))
	symbolFor['.'] = s.Floor
	symbolFor[usual.Start] = s.Start
	symbolFor[usual.Hazard] = s.Hazard
	for i, cell := range g.Cells {
		g.Cells[i] = symbolFor[cell]
	}
	return g.Maze(s)
}

// RoleMatters returns a [Kit.Instructive] function that reports whether the answer
// would change if the cells of a role were floor.
func RoleMatters(role grid.Role) func(*grid.Result) bool {
	return func(r *grid.Result) bool {
		s := r.Maze.Spelling()
		g := GridOf(r.Maze)
		for i, cell := range g.Cells {
			if s.Role(cell) == role {
				g.Cells[i] = s.Floor
			}
		}
		without := g.Maze(s).Solve()
		return without.Outcome != r.Outcome || without.Time != r.Time
	}
}
