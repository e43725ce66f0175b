package problems

import (
	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/search"
)

var wallBreak = grid.Define(grid.Problem{
	Name:    "break",
	MinSide: 1,
	MaxSide: 1000,
	Failure: "-1",
	Family:  grid.Breaking,
	Goal:    grid.ToCorner,
	Counts:  grid.CountsCells,
}, countCells(grid.Rules{
	Solve: func(b *grid.Board) *grid.Solution { return search.Break(b, breakRules(b)) },
	Judge: func(b *grid.Board) (int, bool) { return search.BreakDistance(b, breakRules(b)) },
}))

// breakRules allows K walls, or one if the header has no K.
func breakRules(b *grid.Board) search.BreakRules { return search.BreakRules{Allowed: max(b.K, 1)} }

var (
	boj2206 = declare(
		grid.Spelling{
			Problem: wallBreak,
			Judge:   "BOJ",
			Number:  "2206",
			Limits:  limits(2, 192),
		},
		grid.Details{
			Title:        "벽 부수고 이동하기",
			EnglishTitle: "Break a Wall and Move",
			Nicknames:    []string{"벽", "벽 부수기", "벽 부수고", "벽부", "벽부이", "wall break", "wall breaking", "breaking walls"},
		},
		grid.Any("0", grid.Floor),
		grid.Any("1", grid.Wall),
	)
	boj14442 = declare(
		grid.Spelling{
			Problem: wallBreak,
			Judge:   "BOJ",
			Number:  "14442",
			MaxK:    10,
			Limits:  limits(2, 512),
		},
		grid.Details{Title: "벽 부수고 이동하기 2", EnglishTitle: "Break a Wall and Move 2"},
		boj2206.Legend(),
	)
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
	Reference: referenceBreak,
	Mistakes: []kit.Mistake{
		{Name: oneVisitedTable, OrderDependent: true},
		{Name: brokenLayerOnly},
		{Name: singleCellMissed},
		{Name: searchPerWall, ExposedBy: "snake", Slow: true},
		{Name: brokenOrNot, AppliesTo: hasK, OrderDependent: true},
		{Name: oneLayerShort, AppliesTo: hasK},
		{Name: movesCounted},
	},
	Examples: []string{"..#... ###.#. ....#. .####."},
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
	Random: randomBreak,
	Instructive: func(r *grid.Result) bool {
		if r.Outcome != grid.Escaped {
			return r.Needed == r.Allowed+1
		}
		layers, _ := r.Layers()
		return len(r.Broken) == r.Allowed && layers[0].Time(r.Exit) != r.Steps()
	},
	OpenGrid:   openCorners,
	WorstCases: breakShapes,
}

func randomBreak(b *kit.Builder) {
	b.K = min(b.Pick(1, 2, 2, 3, 3, 5, 10), 1+(b.Rows+b.Cols)/6)
	if len(b.Cells) > 500*500 { // only every_state may take a slow language that long
		b.K = min(b.K, 2)
	}
	b.DenseWalls()
	if b.Chance(500) { // a barrier near the exit, for which a break must be saved
		b.Square(b.Last(), 1+b.Rand.IntN(2), '#')
	}
	openCorners(b)
}

var breakShapes = []kit.Shape{
	{Name: "snake", Draw: thickSnake},
	{Name: "tree", Draw: cornerTree},
	{Name: "every_state", Draw: everyState},
}

// everyState draws a zigzag at the start, in which each broken wall saves a few steps,
// and a barrier at the exit that takes all K breaks. So the open space between them
// is searched once for each number of walls broken.
func everyState(b *kit.Builder) {
	b.K = 10
	thick := min(b.K, b.Rows/4)
	length := min(4*b.K+2, b.Cols/2)
	b.Fill(kit.At(3, 0), kit.At(3+thick, length+thick), '#')
	for col := 1; col < length; col += 2 {
		b.Fill(kit.At(col/2%2, col), kit.At(col/2%2+1, col), '#')
	}
	b.Square(b.Last(), thick, '#')
	openCorners(b)
}

// thickSnake draws a corridor between walls that are too thick to break, with one wall in it.
func thickSnake(b *kit.Builder) {
	turn := b.Cols - 1 // the column in which the corridor goes down
	for row := 1; row+2 < b.Rows; row += 3 {
		b.Fill(kit.At(row, 0), kit.At(row+1, b.Cols), '#')
		b.Fill(kit.At(row, turn), kit.At(row+1, turn), '.')
		turn = b.Cols - 1 - turn
	}
	b.Set(kit.At(b.Rows-1, b.Cols-2), '#')
}

func referenceBreak(p *kit.Program) string {
	allowed := max(p.Input.K, 1)
	if p.Makes(oneLayerShort) {
		allowed--
		p.RiskCrash()
	}
	if p.Makes(searchPerWall) {
		walls := len(p.Input.Find(p.Spelling.Wall))
		floor := len(p.Input.Find(p.Spelling.Floor))
		p.AddWork(float64(walls) * float64(floor))
	}
	exit := p.Exit()
	for s, steps := range searchFromStart(p, breakThrough(p, allowed)) {
		switch {
		case s.Cell != exit:
		case steps == 0 && p.Makes(singleCellMissed):
		case s.Value != allowed && p.Makes(brokenLayerOnly):
		default:
			return cellCountOutput(p, steps)
		}
	}
	return p.Verdict(kit.Never)
}

// breakThrough returns the move that keeps the number of walls broken in the state's Value.
func breakThrough(p *kit.Program, allowed int) kit.Move {
	tables := allowed + 1
	switch {
	case p.Makes(oneVisitedTable):
		tables = 1
	case p.Makes(brokenOrNot):
		tables = 2
	}
	return func(s kit.State, step kit.Point, _ int) (kit.State, bool) {
		s.Cell = s.Cell.Plus(step)
		if !p.Open(s.Cell) {
			s.Value++
		}
		s.Layer = min(s.Value, tables-1)
		return s, s.Value <= allowed
	}
}
