package problems

import (
	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/search"
)

var wallBreak = grid.Define(grid.Problem{
	Name: "break", MinSide: 1, MaxSide: 1000, Failure: "-1",
	Family: grid.Breaking, Goal: grid.ToCorner, Counts: grid.CountsCells, Lesson: 8,
}, countCells(grid.Rules{
	Solve: func(b *grid.Board) *grid.Proof { return search.Break(b, max(b.K, 1)) },
	Judge: func(b *grid.Board) (int, bool) { return search.BreakDistance(b, max(b.K, 1)) },
}))

var (
	boj2206 = declare(grid.Spelling{Problem: wallBreak, Judge: "BOJ", Number: "2206", Limits: limits(2, 192)}, grid.Details{Title: "벽 부수고 이동하기", EnglishTitle: "Break a Wall and Move"},
		grid.Any("0", grid.Floor), grid.Any("1", grid.Wall))
	boj14442 = declare(grid.Spelling{Problem: wallBreak, Judge: "BOJ", Number: "14442", MaxK: 10, Limits: limits(2, 512)}, grid.Details{Title: "벽 부수고 이동하기 2", EnglishTitle: "Break a Wall and Move 2"},
		boj2206.Legend())
)

const (
	oneVisitedTable  = "one_visited_table"
	brokenLayerOnly  = "broken_layer_only"
	singleCellMissed = "single_cell_missed"
	searchPerWall    = "search_per_wall"
	brokenOrNot      = "broken_or_not"
	oneLayerShort    = "one_layer_short"
)

func hasK(s *grid.Spelling) bool { return s.MaxK > 0 }

var breakKit = kit.Kit{
	Spellings: []*grid.Spelling{boj2206, boj14442},
	Nicknames: []string{"벽", "벽 부수기", "벽 부수고", "벽부이", "wall break", "wall breaking", "breaking walls"},
	Reference: referenceBreak,
	Mistakes: []kit.Mistake{
		{Name: oneVisitedTable, AnyOrder: true}, {Name: brokenLayerOnly}, {Name: singleCellMissed},
		{Name: searchPerWall, Large: true, Wasteful: true}, {Name: brokenOrNot, In: hasK, AnyOrder: true},
		{Name: oneLayerShort, In: hasK}, {Name: movesCounted},
	},
	Example: "..#... ###.#. ....#. .####.",
	Traps: []kit.Trap{
		{Name: "single_cell", Rows: "."},
		{Name: "no_wall", Rows: ".. .."},
		{Name: "must_break", Rows: ".#. ##. ..."},
		{Name: "save_the_break", Rows: ".#... .#.#. ...#. ##### ####."},
		{Name: "break_shortens", Rows: ".#... .#.#. .#.#. .#.#. ...#."},
		{Name: "too_thick", Rows: ".## ### ##."},
		{Name: "wide", Rows: "..#.... #..##.."},
		{Name: "tall", Rows: ".. #. #. ## #."},
		{Name: "exactly_k", Rows: "..##### ####### ####### ####### ####### ####### ######.", K: 10},
		{Name: "save_one_of_k", Rows: ".###### .###### ##....# .#.##.# ...##.# ####### #####..", K: 2},
	},
	Random: func(s *kit.Sketch) {
		s.K = min(s.Pick(1, 2, 2, 3, 3, 5, 10), 1+(s.Rows+s.Cols)/6)
		if len(s.Cells) > 500*500 { // every_state is the one test that takes a slow language so long
			s.K = min(s.K, 2)
		}
		s.LayMaze()
		if s.Chance(500) { // a barrier near the exit, for which a break must be saved
			s.Square(s.Last(), 1+s.Rand.IntN(2), '#')
		}
		openCorners(s)
	},
	Twist: func(r *grid.Result) bool {
		if r.Outcome != grid.Escaped {
			return r.Needed == r.Allowed+1
		}
		layers, _ := r.Layers()
		return len(r.Broken) == r.Allowed && layers[0].Time(r.Exit) != r.Steps()
	},
	Room: openCorners,
	Shapes: []kit.Shape{
		{Name: "snake", Draw: thickSnake},
		{Name: "tree", Draw: cornerTree},
		{Name: "every_state", Draw: everyState},
	},
}

// everyState begins with a slalom, in which each break saves a few steps, and ends
// in a barrier that takes them all. So the space between is searched for each K.
func everyState(s *kit.Sketch) {
	s.K = 10
	thick, length := min(s.K, s.Rows/4), min(4*s.K+2, s.Cols/2)
	s.Fill(kit.At(3, 0), kit.At(3+thick, length+thick), '#')
	for col := 1; col < length; col += 2 {
		s.Fill(kit.At(col/2%2, col), kit.At(col/2%2+1, col), '#')
	}
	s.Square(s.Last(), thick, '#')
	openCorners(s)
}

// thickSnake is a corridor between walls that are too thick to break, with one wall in it.
func thickSnake(s *kit.Sketch) {
	for row, turn := 1, s.Cols-1; row+2 < s.Rows; row, turn = row+3, s.Cols-1-turn {
		s.Fill(kit.At(row, 0), kit.At(row+1, s.Cols), '#')
		s.Fill(kit.At(row, turn), kit.At(row+1, turn), '.')
	}
	s.Set(kit.At(s.Rows-1, s.Cols-2), '#')
}

func referenceBreak(p *kit.Program) string {
	allowed, exit := p.Input.K, p.Exit()
	if p.Makes(oneLayerShort) {
		allowed--
		p.Risk()
	}
	if p.Makes(searchPerWall) {
		p.Waste(float64(len(p.Input.Find(p.Spelling.Wall))) * float64(len(p.Input.Find(p.Spelling.Floor))))
	}
	for s, steps := range walk(p, breakThrough(p, allowed)) {
		if s.Point == exit && (steps > 0 || !p.Makes(singleCellMissed)) && (s.Carried == allowed || !p.Makes(brokenLayerOnly)) {
			return printCells(p, steps)
		}
	}
	return p.Verdict(kit.Never)
}

// breakThrough is the move that carries the number of walls broken.
func breakThrough(p *kit.Program, allowed int) kit.Move {
	tables := allowed + 1
	switch {
	case p.Makes(oneVisitedTable):
		tables = 1
	case p.Makes(brokenOrNot):
		tables = 2
	}
	return func(s kit.State, step kit.Point, _ int) (kit.State, bool) {
		if s.Point = s.Plus(step); !p.Open(s.Point) {
			s.Carried++
		}
		s.Layer = min(s.Carried, tables-1)
		return s, s.Carried <= allowed
	}
}
