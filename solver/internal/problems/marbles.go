package problems

import (
	"slices"
	"strings"

	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/search"
)

var marbles = grid.Define(grid.Problem{
	Name:    "marbles",
	MinSide: 3,
	MaxSide: 10,
	Failure: "-1",
	Family:  grid.Sliding,
	Counts:  grid.CountsSlides,
}, grid.Rules{Solve: solveMarbles})

const maxTilts = 10

var boj13460 = declare(
	grid.Spelling{
		Problem:  marbles,
		Judge:    "BOJ",
		Number:   "13460",
		MinCells: 15,      // three cells inside the border
		MaxCells: 20 * 20, // a state is a pair of cells
		Limits:   limits(2, 512),
	},
	grid.Details{
		Title:        "구슬 탈출 2",
		EnglishTitle: "Marble Escape 2",
		Nicknames:    []string{"구슬"},
		Format:       &grid.Format{Header: [][]grid.Field{{grid.Rows, grid.Cols}}, Cells: grid.Packed},
		Promises:     []grid.Promise{{Key: "walled_border", Required: true, Holds: hasWalledBorder}},
		Colours:      map[byte]grid.Colour{'R': grid.Red, 'B': grid.Blue},
	},
	hashesAndDots,
	grid.One('R', grid.Start),
	grid.One('B', grid.OtherPiece),
	grid.One('O', grid.Exit),
)

func hasWalledBorder(b *grid.Board) bool {
	for at := range b.Border() {
		if b.Cells[at] != b.Spelling.Wall {
			return false
		}
	}
	return true
}

// solveMarbles finds the fewest tilts. Its route is the red marble's, and it has a
// panel for each tilt, and one for the search of each marble.
func solveMarbles(b *grid.Board) *grid.Solution {
	found := search.Tilt(b, maxTilts)
	bare := *b
	bare.Cells = strings.NewReplacer("R", ".", "B", ".").Replace(b.Cells)
	s := &grid.Solution{Trace: grid.Trace{Runner: found.RunnerTilts, Round: found.RunnerTilts}}
	s.Trace.SearchPanels = func() []grid.Panel {
		panel := func(key string, tilts grid.Times) grid.Panel {
			return grid.NewPanel(grid.Fact{Key: key}, bare, &grid.Solution{Trace: grid.Trace{Runner: tilts, Round: tilts}})
		}
		return []grid.Panel{panel("red_stops_caption", found.RunnerTilts), panel("blue_stops_caption", found.OtherTilts)}
	}

	numbers := map[string]int{"tilts": len(found.Tilts)}
	if found.Tilts == nil || len(found.Tilts) > maxTilts {
		s.Result.Outcome = grid.NoWay
		s.Trace.Reason = &grid.Fact{Key: "never_alone", Numbers: numbers}
		if found.Tilts != nil {
			s.Trace.Reason.Key = "too_many_tilts"
		} else if !found.RunnerDrops {
			s.Trace.Reason.Key = "never_drops"
		}
		return s
	}

	s.Result.Time = len(found.Tilts)
	s.Result.Exit = b.Cell(b.Exit())
	s.Trace.Reason = &grid.Fact{Key: "tilts", Numbers: numbers}
	var panels []grid.Panel
	for i, tilt := range found.Tilts {
		s.Trace.Route = append(s.Trace.Route, tilt.Pieces[0].Route...)
		s.Trace.Reason.Items = append(s.Trace.Reason.Items, grid.Fact{Key: "tilt", Direction: tilt.Direction})
		caption := grid.Fact{Key: "tilt_caption", Numbers: map[string]int{"tilt": i + 1}, Direction: tilt.Direction}
		panels = append(panels, grid.NewPanel(caption, bare, &grid.Solution{Trace: grid.Trace{Pieces: tilt.Pieces}}))
	}
	s.Trace.AnswerPanels = func() []grid.Panel { return panels }
	return s
}

const (
	limitNine       = "limit_nine"
	limitEleven     = "limit_eleven"
	noTiltLimit     = "no_tilt_limit"
	bothDropWins    = "both_drop_wins"
	blueDropEnds    = "blue_drop_ends"
	marblesOverlap  = "marbles_overlap"
	wrongOneBacks   = "wrong_one_backs"
	visitedRedOnly  = "visited_red_only"
	stillRedSkipped = "still_red_skipped"
)

var marblesKit = kit.Kit{
	Spellings: []*grid.Spelling{boj13460},
	Reference: referenceMarbles,
	Mistakes: []kit.Mistake{
		{Name: limitNine},
		{Name: limitEleven},
		{Name: noTiltLimit},
		{Name: bothDropWins},
		{Name: blueDropEnds, OrderDependent: true},
		{Name: marblesOverlap},
		{Name: wrongOneBacks},
		{Name: visitedRedOnly, OrderDependent: true},
		{Name: stillRedSkipped},
	},
	// The border is all walls, so no program checks bounds, and 4^10 tilts are few enough to try them all.
	Except: []string{
		kit.SwappedHeader, kit.SwappedBounds, kit.RowsBoundBoth, kit.ColsBoundBoth, kit.LateMarking, kit.DeepRecursion,
	},
	Examples: []string{"###### #.RB.# #.##.# #..O## ######"},
	Traps: []kit.Trap{
		{Name: "one_tilt", Rows: "###### #R.O.# #B#### ######"},
		{Name: "both_drop", Rows: "##### #BRO# #####"},
		{Name: "blue_beside_the_hole", Rows: "##### #R..# #.OB# #####"},
		{Name: "marbles_collide", Rows: "#### #.B# #O.# ##R# ####"},
		{Name: "marbles_keep_order", Rows: "#### #.O# #RB# ####"},
		{Name: "only_blue_moves", Rows: "##### #.R.# #B.O# #####"},
		{Name: "ten_tilts", Rows: "###### #...R# ##.#B# #O..## #..#.# ######"},
		{Name: "eleven_tilts", Rows: "######## #.O#...# #.#.#..# #..#.R.# ##B..#.# ########"},
		{Name: "twelve_tilts", Rows: "####### ##RB#.# #.....# #.#.O## #######"},
	},
	Random: func(b *kit.Builder) {
		b.Sprinkle('#', b.Pick(0, 100, 200, 200, 300))
		b.Enclose('#')
		for _, symbol := range []byte("RBO") {
			c := b.InnerCell()
			for b.At(c) != '.' && b.At(c) != '#' {
				c = b.InnerCell()
			}
			b.Set(c, symbol)
		}
	},
	Instructive: func(r *grid.Result) bool {
		return r.Time >= 4 || r.Outcome == grid.NoWay && grid.TraceOf(r).Reason.Key != "never_drops"
	},
	OpenGrid: func(b *kit.Builder) { // neither marble can reach the hole, so a plain recursion tries every sequence
		b.Enclose('#')
		b.Set(kit.At(1, 1), 'R')
		b.Set(kit.At(1, 2), 'B')
		b.Set(kit.At(b.Rows/2, b.Cols/2), 'O')
	},
	WorstCases: []kit.Shape{{Name: "stairs", Draw: func(b *kit.Builder) {
		b.Set(stairs(b, '.'), 'O')
		b.Set(kit.At(1, 1), 'B')
		b.Set(kit.At(1, 2), 'R')
	}}},
}

// A marblePair is where the two marbles are.
type marblePair struct{ red, blue kit.Point }

func referenceMarbles(p *kit.Program) string {
	limit := maxTilts
	switch {
	case p.Makes(limitNine):
		limit--
	case p.Makes(limitEleven):
		limit++
	case p.Makes(noTiltLimit):
		limit = len(p.Input.Cells) * len(p.Input.Cells)
	}
	hole := p.Exit()
	current := []marblePair{{p.Start(), p.Input.Find('B')[0]}}
	visited := slices.Clone(current)
	for tilts := 1; tilts <= limit && len(current) > 0; tilts++ {
		var next []marblePair
		for _, from := range current {
			for _, step := range p.Steps {
				to := tiltMarbles(p, from, step)
				isVisited := slices.ContainsFunc(visited, func(old marblePair) bool {
					return old == to || old.red == to.red && p.Makes(visitedRedOnly)
				})
				switch {
				case to.red == hole && (to.blue != hole || p.Makes(bothDropWins)):
					return p.Verdict(tilts)
				case to.blue == hole && p.Makes(blueDropEnds):
					return p.Verdict(kit.Never)
				case to.blue == hole, isVisited, to.red == from.red && p.Makes(stillRedSkipped):
				default:
					visited = append(visited, to)
					next = append(next, to)
				}
			}
		}
		current = next
	}
	return p.Verdict(kit.Never)
}

// tiltMarbles rolls each marble as if it were alone. If they end in one cell, the one
// that rolled further steps back.
func tiltMarbles(p *kit.Program, from marblePair, step kit.Point) marblePair {
	roll := func(c kit.Point) (end kit.Point, distance int) {
		for p.At(c) != 'O' && p.Open(c.Plus(step)) {
			c = c.Plus(step)
			distance++
		}
		return c, distance
	}
	red, redDistance := roll(from.red)
	blue, blueDistance := roll(from.blue)
	if red != blue || p.At(red) == 'O' || p.Makes(marblesOverlap) {
		return marblePair{red, blue}
	}
	back := kit.At(-step.Row, -step.Col)
	if (redDistance > blueDistance) != p.Makes(wrongOneBacks) {
		return marblePair{red.Plus(back), blue}
	}
	return marblePair{red, blue.Plus(back)}
}
