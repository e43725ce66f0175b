package problems

import (
	"cmp"
	"slices"

	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/search"
)

var paintings = grid.Define(grid.Problem{
	Name:    "paintings",
	MinSide: 1,
	MaxSide: 500,
	Family:  grid.Counting,
	Goal:    grid.NoGoal,
}, grid.Rules{Solve: solvePaintings})

var boj1926 = declare(
	grid.Spelling{Problem: paintings, Judge: "BOJ", Number: "1926", Solvable: true, Limits: limits(2, 128)},
	grid.Details{
		Title:        "그림",
		EnglishTitle: "Paintings",
		Nicknames:    []string{"도화지"},
		Format:       &grid.Format{Header: [][]grid.Field{{grid.Rows, grid.Cols}}, Cells: grid.Spaced},
	},
	grid.Any("0", grid.Floor),
	grid.Any("1", grid.Filled),
)

// solvePaintings answers with the number of regions, and the size of the largest.
func solvePaintings(b *grid.Board) *grid.Solution {
	s, regions := search.Regions(b)
	var largest search.Region
	if len(regions) > 0 {
		largest = slices.MaxFunc(regions, func(a, b search.Region) int { return cmp.Compare(a.Size, b.Size) })
	}
	s.Trace.Answer = []int{len(regions), int(largest.Size)}
	s.Trace.Reason = regionsFact("counted", regions)
	s.Trace.Reason.Symbol = largest.Letter
	s.Trace.Reason.Numbers["largest"] = int(largest.Size)
	return s
}

const (
	blankCrashes    = "blank_crashes"
	lastSizePrinted = "last_size_printed"
)

var paintingsKit = kit.Kit{
	Spellings: []*grid.Spelling{boj1926},
	Reference: referencePaintings,
	Mistakes: []kit.Mistake{
		{Name: blankCrashes},
		{Name: loneCellZero},
		{Name: countedTwice},
		{Name: lastSizePrinted},
		{Name: cornersJoin},
		{Name: rightDownOnly},
	},
	Except:   []string{kit.LateMarking}, // countedTwice stands for it
	Examples: []string{"##..#. .#..## ...#.. #..###"},
	Traps: []kit.Trap{
		{Name: "blank_sheet", Rows: ".. .."},
		{Name: "lone_cell", Rows: "... .#. ..."},
		{Name: "solid_block", Rows: "## ##"},
		{Name: "largest_first", Rows: "### ... ##."},
		{Name: "touching_corners", Rows: "##. ..# ..#"},
		{Name: "hooked_region", Rows: ".# ##"},
		{Name: "wide", Rows: "#.### ....#"},
		{Name: "tall", Rows: "#. .. #. #. ##"},
	},
	Random:      randomRegions,
	Instructive: hasRegionsThatTouch,
	OpenGrid:    oneRegion,
	WorstCases:  regionShapes,
}

func referencePaintings(p *kit.Program) string {
	sizes := newFloodFill(p).sizes()
	switch {
	case len(sizes) == 0 && p.Makes(blankCrashes):
		return kit.Crash
	case len(sizes) == 0:
		return p.Numbers(0, 0)
	case p.Makes(lastSizePrinted):
		return p.Numbers(len(sizes), sizes[len(sizes)-1])
	default:
		return p.Numbers(len(sizes), slices.Max(sizes))
	}
}
