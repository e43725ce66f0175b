package problems

import (
	"strings"

	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/search"
)

var colors = grid.Define(grid.Problem{
	Name:    "colors",
	MinSide: 1,
	MaxSide: 100,
	Family:  grid.Counting,
	Goal:    grid.NoGoal,
}, grid.Rules{Solve: solveColors})

var boj10026 = declare(
	grid.Spelling{Problem: colors, Judge: "BOJ", Number: "10026", MaxCells: 1000 * 1000, Solvable: true, Limits: limits(1, 128)},
	grid.Details{
		Title:        "적록색약",
		EnglishTitle: "Cow Art",
		Nicknames:    []string{"색약", "colours"},
		Format:       &grid.Format{Header: [][]grid.Field{{grid.Side}}, Cells: grid.Packed, OnOneLine: true},
		Colours:      map[byte]grid.Colour{'R': grid.Red, 'G': grid.Green, 'B': grid.Blue},
	},
	grid.Any("RGB", grid.Filled),
)

// solveColors counts the regions with three colours, and again with green taken for red.
func solveColors(b *grid.Board) *grid.Solution {
	merged := *b
	merged.Cells = strings.ReplaceAll(b.Cells, "G", "R")
	threeColours, _ := search.Regions(b)
	twoColours, _ := search.Regions(&merged)
	counts := map[string]int{"three": threeColours.Result.Time, "two": twoColours.Result.Time}
	panels := []grid.Panel{
		grid.NewPanel(grid.Fact{Key: "three_colours_caption", Numbers: counts}, *b, threeColours),
		grid.NewPanel(grid.Fact{Key: "two_colours_caption", Numbers: counts}, merged, twoColours),
	}

	s := threeColours
	s.Trace.Answer = []int{counts["three"], counts["two"]}
	s.Trace.Reason = &grid.Fact{Key: "counted", Numbers: counts}
	s.Trace.AnswerPanels = func() []grid.Panel { return panels }
	s.Trace.SearchPanels = s.Trace.AnswerPanels
	return s
}

const (
	visitedKept     = "visited_kept"
	oneWayJoin      = "one_way_join" // red joins green
	greenSubtracted = "green_subtracted"

	greenJoinsRedOnly = "green_joins_red_only"
)

var colorsKit = kit.Kit{
	Spellings: []*grid.Spelling{boj10026},
	Reference: referenceColors,
	Mistakes: []kit.Mistake{
		{Name: visitedKept},
		{Name: oneWayJoin, Variants: []string{greenJoinsRedOnly}},
		{Name: greenSubtracted},
		{Name: cornersJoin},
		{Name: rightDownOnly},
	},
	Examples: []string{"RRGBB RGGBR BBGRR BRRGG BBRGB"},
	Traps: []kit.Trap{
		{Name: "single_cell", Rows: "G"},
		{Name: "red_then_green", Rows: "RG BB"},
		{Name: "green_then_red", Rows: "GR BB"},
		{Name: "green_between_reds", Rows: "RGR BBB BBB"},
		{Name: "green_alone", Rows: "RBG BBB BBB"},
		{Name: "touching_corners", Rows: "RB BR"},
		{Name: "hooked_region", Rows: "RB BB"},
	},
	Random: func(b *kit.Builder) {
		for range len(b.Cells) / b.Pick(1, 2, 4) {
			corner := b.AnyCell()
			b.Fill(corner, corner.Plus(kit.At(b.Rand.IntN(3), b.Rand.IntN(3))), "RGB"[b.Rand.IntN(3)])
		}
		b.Set(b.AnyCell(), 'B')
	},
	Instructive: func(r *grid.Result) bool {
		answer := grid.TraceOf(r).Answer
		return answer[1] >= 3 && answer[0] >= answer[1]+2
	},
	OpenGrid: oneRegion,
	WorstCases: []kit.Shape{
		{Name: "chessboard", Draw: func(b *kit.Builder) { // the most regions, and then one
			for i := range b.Cells {
				b.Cells[i] = "RG"[(i/b.Cols+i%b.Cols)%2]
			}
		}},
		{Name: "snake", Draw: func(b *kit.Builder) {
			b.Snake()
			for _, wall := range b.Find('#') {
				b.Set(wall, 'B')
			}
		}},
	},
}

func referenceColors(p *kit.Program) string {
	fill := newFloodFill(p)
	first := len(fill.sizes())
	if p.Makes(greenSubtracted) {
		greens := 0
		for _, c := range p.Input.Find('G') {
			if fill.depth.At(c) == 0 { // the first cell of a region
				greens++
			}
		}
		return p.Numbers(first, first-greens)
	}

	if !p.Makes(visitedKept) {
		fill.depth = p.NewTable()
	}
	fill.joins = func(from, to byte) bool {
		switch {
		case from == 'G' && to == 'R':
			return !p.Makes(oneWayJoin)
		case from == 'R' && to == 'G':
			return !p.Makes(greenJoinsRedOnly)
		default:
			return from == to
		}
	}
	return p.Numbers(first, len(fill.sizes()))
}
