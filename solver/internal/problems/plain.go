package problems

import (
	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/search"
)

var plain = grid.Define(grid.Problem{
	Name:    "plain",
	MinSide: 2,
	MaxSide: 100,
	Failure: "-1",
	Family:  grid.Walking,
	Goal:    grid.ToCorner,
	Counts:  grid.CountsCells,
}, countCells(grid.Rules{
	Solve: search.Walk,
	Judge: search.Distance,
}))

var (
	boj2178 = declare(
		grid.Spelling{
			Problem:  plain,
			Judge:    "BOJ",
			Number:   "2178",
			Solvable: true,
			Limits:   limits(1, 192),
		},
		grid.Details{
			Title:        "미로 탐색",
			EnglishTitle: "Maze Search",
			Nicknames:    []string{"기본", "기본 미로", "게임 맵", "basic", "game map"},
		},
		grid.Any("0", grid.Wall),
		grid.Any("1", grid.Floor),
	)
	programmers1844 = declare(
		grid.Spelling{
			Problem:  plain,
			Judge:    "Programmers",
			Number:   "1844",
			Argument: grid.NumberRows,
			MinSide:  1,
			MinCells: 2,
			Limits:   assumedLimits,
		},
		grid.Details{Title: "게임 맵 최단거리", EnglishTitle: "Shortest Path on a Game Map"},
		boj2178.Legend(),
	)
)

const noWayZero = "no_way_zero"

var plainKit = kit.Kit{
	Spellings: []*grid.Spelling{boj2178, programmers1844},
	Reference: func(p *kit.Program) string {
		steps := kit.TimeTo(p.Exit(), searchFromStart(p, p.Walk))
		if steps == kit.Never && p.Makes(noWayZero) {
			return "0"
		}
		return cellCountOutput(p, steps)
	},
	Mistakes: []kit.Mistake{
		{Name: movesCounted},
		{Name: rightDownOnly},
		{Name: depthFirst, OrderDependent: true},
		{Name: noWayZero, AppliesTo: kit.CanFail},
	},
	Examples: []string{".#.... .#.##. ...#.. ####.."},
	Traps: []kit.Trap{
		{Name: "smallest", Rows: ".. .."},
		{Name: "goes_up", Rows: ".#... .#.#. ...#. ####. ####."},
		{Name: "goes_left", Rows: "...## ##.## ...## .#### ....."},
		{Name: "long_way_down", Rows: "..... .###. .#... .#.#. ...#."},
		{Name: "long_way_right", Rows: "..... .###. .#... .#.## ....."},
		{Name: "wide", Rows: ".#... ...#."},
		{Name: "tall", Rows: ".. #. .. .# .."},
		{Name: "one_line", Rows: "..."},
		{Name: "no_way", Rows: "..# .#. #.."},
	},
	Random: func(b *kit.Builder) {
		b.DenseWalls()
		openCorners(b)
		connect := b.Chance(700)
		if connect || b.Spelling.Solvable {
			b.Connect(b.Last(), kit.At(0, 0))
		}
	},
	Instructive: kit.RoleMatters(grid.Wall),
	OpenGrid:    openCorners,
	WorstCases:  []kit.Shape{{Name: "snake", Draw: cornerSnake}},
}
