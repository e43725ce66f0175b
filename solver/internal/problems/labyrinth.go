package problems

import (
	"math"
	"slices"
	"strings"

	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/search"
)

var labyrinth = grid.Define(grid.Problem{
	Name:    "labyrinth",
	MinSide: 1,
	MaxSide: 1000,
	Success: "YES",
	Failure: "NO",
	Routed:  true,
	Family:  grid.Walking,
}, grid.Rules{
	Solve: search.Walk,
	Judge: search.Distance,
	Route: search.Route,
})

var cses1193 = declare(
	grid.Spelling{
		Problem: labyrinth,
		Judge:   "CSES",
		Number:  "1193",
		Limits:  limits(1, 512),
	},
	grid.Details{
		Title:     "Labyrinth",
		Nicknames: []string{"미궁", "라비린스", "래버린스", "cses labyrinth"},
	},
	hashesAndDots,
	grid.One('A', grid.Start),
	grid.One('B', grid.Exit),
)

const (
	routeBackwards  = "route_backwards"
	oppositeLetters = "opposite_letters"
	routeCopied     = "route_copied"
)

// routeMistakes can be made wherever a route is printed.
var routeMistakes = []kit.Mistake{
	{Name: routeBackwards},
	{Name: oppositeLetters},
	{Name: routeCopied, ExposedBy: "snake", Slow: true},
}

var labyrinthKit = kit.Kit{
	Spellings: []*grid.Spelling{cses1193},
	Reference: func(p *kit.Program) string {
		steps := kit.TimeTo(p.Exit(), searchFromStart(p, p.Walk))
		if steps == kit.Never {
			return p.Verdict(kit.Never)
		}
		return routeOutput(p, p.Route(p.Exit()))
	},
	Mistakes: append([]kit.Mistake{{Name: depthFirst, OrderDependent: true}}, routeMistakes...),
	Examples: []string{"####### #A#..B# #.#.#.# #.....# #######"},
	Traps: []kit.Trap{
		{Name: "neighbours", Rows: "AB ##"},
		{Name: "one_bend", Rows: "A.. ##. ##B"},
		{Name: "all_directions", Rows: "A.... ####. .B.#. .###. ....."},
		{Name: "long_way_down", Rows: "A.B .#. ..."},
		{Name: "long_way_right", Rows: "A.. .#. B.."},
		{Name: "wide", Rows: "A..#B .#..."},
		{Name: "tall", Rows: "B. .# .. #. A."},
		{Name: "one_line", Rows: "B..A"},
		{Name: "no_way", Rows: "A.# .#. #.B"},
	},
	Random: func(b *kit.Builder) {
		b.DenseWalls()
		b.PlaceEnds('A', 'B')
	},
	Instructive: kit.RoleMatters(grid.Wall),
	OpenGrid: func(b *kit.Builder) {
		b.Set(kit.At(0, 0), 'A')
		b.Set(b.Last(), 'B')
	},
	WorstCases: []kit.Shape{
		{Name: "snake", Draw: func(b *kit.Builder) {
			b.Set(b.Snake(), 'B')
			b.Set(kit.At(1, 1), 'A')
		}},
		{Name: "tree", Draw: func(b *kit.Builder) {
			b.Set(b.Tree(), 'A')
			b.Set(b.Last(), 'B')
		}},
	},
}

// routeOutput returns what a program prints for a route, with any of the routeMistakes.
func routeOutput(p *kit.Program, route []byte) string {
	if p.Makes(routeBackwards) {
		slices.Reverse(route)
	}
	if p.Makes(oppositeLetters) {
		for i, letter := range route {
			route[i] = grid.Letters[strings.IndexByte(grid.Letters, letter)^1]
		}
	}
	if p.Makes(routeCopied) {
		p.AddWork(math.Pow(float64(len(route)), 2) / 20) // memory is copied in blocks
	}
	return p.RouteOutput(route)
}
