package problems

import (
	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/search"
)

var cabbage = grid.Define(grid.Problem{
	Name:    "cabbage",
	MinSide: 1,
	MaxSide: 50,
	Family:  grid.Counting,
	Goal:    grid.NoGoal,
}, grid.Rules{Solve: solveCabbage})

var boj1012 = declare(
	grid.Spelling{
		Problem:  cabbage,
		Judge:    "BOJ",
		Number:   "1012",
		Counted:  true,
		MaxCount: 100,
		MaxCells: 1000 * 1000,
		Solvable: true,
		Limits:   limits(1, 512),
	},
	grid.Details{
		Title:        "유기농 배추",
		EnglishTitle: "Organic Cabbage",
		Nicknames:    []string{"배추", "cabbages"},
		Format:       &grid.Format{Header: [][]grid.Field{{grid.Cols, grid.Rows, grid.ListedCells}}, Cells: grid.CellList},
		Promises: []grid.Promise{
			{Key: "some_cabbage", Holds: func(b *grid.Board) bool { return b.Count('#') > 0 }},
		},
	},
	grid.Any(".", grid.Floor),
	grid.Any("#", grid.Filled),
)

func solveCabbage(b *grid.Board) *grid.Solution {
	s, regions := search.Regions(b)
	s.Trace.Reason = regionsFact("counted", regions)
	return s
}

const (
	coordinatesSwapped = "coordinates_swapped"
	fieldNotCleared    = "field_not_cleared"
	visitedNotCleared  = "visited_not_cleared"
)

var cabbageKit = kit.Kit{
	Spellings: []*grid.Spelling{boj1012},
	Reference: referenceCabbage,
	Mistakes: []kit.Mistake{
		{Name: coordinatesSwapped, NeedsNonSquare: true},
		{Name: fieldNotCleared},
		{Name: visitedNotCleared},
		{Name: rightDownOnly},
		{Name: rowsWrap},
		{Name: cornersJoin},
	},
	Examples: []string{"##..# .#... ...## #..#."},
	Traps: []kit.Trap{
		{Name: "single_cell", Rows: "#"},
		{Name: "touching_corners", Rows: "#.. .#. ..."},
		{Name: "hooked_region", Rows: ".#. ##. ..."},
		{Name: "row_ends", Rows: "..# #.. ..."},
		{Name: "wide", Rows: "#.### ....."},
		{Name: "tall", Rows: "#. .. #. #. #."},
		{Name: "same_case_twice", Rows: "#. .. / #. .."},
		{Name: "moved_cabbage", Rows: "#.. ... ... / ... ... ..#"},
	},
	Random: func(b *kit.Builder) {
		randomRegions(b)
		b.Set(b.AnyCell(), '#')
	},
	Instructive: hasRegionsThatTouch,
	OpenGrid:    oneRegion,
	WorstCases:  regionShapes,
}

func referenceCabbage(p *kit.Program) string {
	if p.Makes(coordinatesSwapped) {
		listed := p.Input.Find('#')
		p.Input.Fill(kit.At(0, 0), p.Input.Last(), '.')
		for _, c := range listed {
			if swapped := kit.At(c.Col, c.Row); p.Input.Has(swapped) {
				p.Input.Set(swapped, '#')
			} else {
				p.RiskCrash()
			}
		}
	}

	// Every cabbage of a case is visited, so both mistakes remember the same cells.
	fill := newFloodFill(p)
	for c := range p.Memory.Cells {
		if p.Input.Has(c) && p.Makes(fieldNotCleared) {
			p.Input.Set(c, '#')
		}
		if p.Input.Has(c) && p.Makes(visitedNotCleared) {
			fill.depth.Set(c, 0)
		}
	}
	for _, c := range p.Input.Find('#') {
		p.Memory.Cells[c] = 0
	}
	return p.Verdict(len(fill.sizes()))
}
