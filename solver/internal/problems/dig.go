package problems

import (
	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/search"
)

var dig = grid.Define(grid.Problem{
	Name:    "dig",
	MinSide: 1,
	MaxSide: 100,
	Failure: "-1",
	Family:  grid.Breaking,
	Goal:    grid.ToCorner,
	Counts:  grid.CountsWalls,
}, grid.Rules{
	Solve: search.Dig,
	Judge: func(b *grid.Board) (int, bool) { return search.FewestWalls(b), true },
})

var boj1261 = declare(
	grid.Spelling{
		Problem:   dig,
		Judge:     "BOJ",
		Number:    "1261",
		ColsFirst: true,
		Solvable:  true,
		Limits:    limits(1, 128),
	},
	grid.Details{
		Title:        "알고스팟",
		EnglishTitle: "Algospot",
		Nicknames:    []string{"알고스팟", "알고스폿", "digging"},
	},
	grid.Any("0", grid.Floor),
	grid.Any("1", grid.Wall),
)

const (
	firstDigWins = "first_dig_wins"
)

var digKit = kit.Kit{
	Spellings: []*grid.Spelling{boj1261},
	Reference: referenceDig,
	Mistakes:  []kit.Mistake{{Name: firstDigWins, OrderDependent: true}, {Name: rightDownOnly}, {Name: zeroUnreached, Slow: true}},
	Examples:  []string{".##... .##.#. .#..#. ###### ####.."},
	Traps: []kit.Trap{
		{Name: "single_cell", Rows: "."},
		{Name: "no_wall", Rows: ".. .."},
		{Name: "solid_rock", Rows: ".## ### ##."},
		{Name: "free_then_wall", Rows: "..# ### ##."},
		{Name: "goes_up", Rows: ".#... .#.#. ...#. ####. ####."},
		{Name: "goes_left", Rows: "...## ##.## ...## .#### ....."},
		{Name: "cheaper_later", Rows: ".#... .#.#. ...#. ##### ####."},
		{Name: "wide", Rows: "..... ####."},
		{Name: "tall", Rows: ".# .# .# .# #."},
	},
	Random: func(b *kit.Builder) {
		b.DenseWalls()
		b.Sprinkle('#', b.Pick(0, 200, 400, 600))
		openCorners(b)
	},
	Instructive: func(r *grid.Result) bool {
		return r.Time > 0 && r.Steps() > grid.Manhattan(r.Maze.Start(), r.Exit)
	},
	OpenGrid: func(b *kit.Builder) { // solid rock, since a deque crosses an open space with little work
		b.Fill(kit.At(0, 0), b.Last(), '#')
		openCorners(b)
	},
	WorstCases: []kit.Shape{{Name: "field", Draw: openCorners}, {Name: "snake", Draw: cornerSnake}},
}

func referenceDig(p *kit.Program) string {
	limitSteps(p)
	move := func(from kit.State, step kit.Point, _ int) (kit.State, bool) {
		to := kit.State{Cell: from.Cell.Plus(step)}
		if !p.Open(to.Cell) {
			to.Value = 1
		}
		return to, true
	}
	walls := p.Cheapest(move, p.Makes(firstDigWins))

	free := func(c kit.Point) bool { return p.Input.Has(c) && p.Open(c) }
	if free(kit.At(0, 1)) || free(kit.At(1, 0)) {
		loopOnFreeCells(p, walls)
	}
	return p.Verdict(walls)
}
