package problems

import (
	"cmp"
	"slices"
	"strconv"

	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/search"
)

var houses = grid.Define(grid.Problem{
	Name:    "houses",
	MinSide: 5,
	MaxSide: 25,
	Family:  grid.Counting,
	Goal:    grid.NoGoal,
}, grid.Rules{Solve: solveHouses})

var boj2667 = declare(
	grid.Spelling{Problem: houses, Judge: "BOJ", Number: "2667", Solvable: true, Limits: limits(1, 128)},
	grid.Details{
		Title:        "단지번호붙이기",
		EnglishTitle: "Numbering the Estates",
		Nicknames:    []string{"단지", "단지번호"},
		Format:       &grid.Format{Header: [][]grid.Field{{grid.Side}}, Cells: grid.Packed, CountsItems: true},
	},
	grid.Any("0", grid.Floor),
	grid.Any("1", grid.Filled),
)

// solveHouses answers with the number of regions, and then their sizes from the smallest.
func solveHouses(b *grid.Board) *grid.Solution {
	s, regions := search.Regions(b)
	slices.SortStableFunc(regions, func(a, b search.Region) int { return cmp.Compare(a.Size, b.Size) })
	s.Trace.Answer = append(make([]int, 0, 1+len(regions)), len(regions))
	for _, region := range regions {
		s.Trace.Answer = append(s.Trace.Answer, int(region.Size))
	}
	s.Trace.Reason = regionsFact("counted", regions)
	return s
}

const (
	sizesUnsorted  = "sizes_unsorted"
	sortedAsText   = "sorted_as_text"
	equalSizesOnce = "equal_sizes_once"
	countNotFirst  = "count_not_first" // it is left out

	countLast = "count_last"
)

var housesKit = kit.Kit{
	Spellings: []*grid.Spelling{boj2667},
	Reference: referenceHouses,
	Mistakes: []kit.Mistake{
		{Name: sizesUnsorted},
		{Name: sortedAsText},
		{Name: loneCellZero},
		{Name: countedTwice},
		{Name: cornersJoin},
		{Name: equalSizesOnce},
		{Name: rightDownOnly},
		{Name: countNotFirst, Variants: []string{countLast}},
	},
	Except:   []string{kit.LateMarking, kit.DeepRecursion}, // countedTwice is the first, and 625 cells are too few for the second
	Examples: []string{"##..## #...#. ..###. .#.... .#..## .##..#"},
	Traps: []kit.Trap{
		{Name: "no_house", Rows: "..... ..... ..... ..... ....."},
		{Name: "lone_cell", Rows: "..... ..... ..#.. ..... ....."},
		{Name: "largest_first", Rows: "###.. ..... ##... ..... ....."},
		{Name: "two_digit_size", Rows: "##... ..... ##### #.#.# #...#"},
		{Name: "equal_sizes", Rows: "##... ..... ##... ..... ....."},
		{Name: "touching_corners", Rows: "##... ..### ..... ..... ....."},
		{Name: "solid_block", Rows: "##... ##... ..... ..... ....."},
		{Name: "hooked_region", Rows: "..#.. #.#.. ###.. ..... ....."},
	},
	Random:      randomRegions,
	Instructive: hasRegionsThatTouch,
	OpenGrid:    oneRegion,
	WorstCases:  regionShapes,
}

func referenceHouses(p *kit.Program) string {
	sizes := newFloodFill(p).sizes()
	count := len(sizes)
	switch {
	case p.Makes(sizesUnsorted):
	case p.Makes(sortedAsText):
		slices.SortFunc(sizes, func(a, b int) int { return cmp.Compare(strconv.Itoa(a), strconv.Itoa(b)) })
	default:
		slices.Sort(sizes)
	}
	if p.Makes(equalSizesOnce) {
		sizes = slices.Compact(sizes)
	}
	switch {
	case p.Makes(countNotFirst):
		return cmp.Or(p.Numbers(sizes...), kit.NoOutput)
	case p.Makes(countLast):
		return p.Numbers(append(sizes, count)...)
	default:
		return p.Numbers(slices.Insert(sizes, 0, count)...)
	}
}
