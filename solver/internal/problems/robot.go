package problems

import (
	"slices"

	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/search"
)

var robot = grid.Define(grid.Problem{
	Name:    "robot",
	MinSide: 3,
	MaxSide: 100,
	Failure: "-1",
	Family:  grid.Sliding,
	Counts:  grid.CountsSlides,
}, grid.Rules{
	Solve: func(b *grid.Board) *grid.Solution { return search.Slide(b, &robotSurface, 1) },
})

var programmers169199 = declare(
	grid.Spelling{
		Problem:  robot,
		Judge:    "Programmers",
		Number:   "169199",
		Argument: grid.StringRows,
		Limits:   assumedLimits,
	},
	grid.Details{
		Title:        "리코쳇 로봇",
		EnglishTitle: "Ricochet Robot",
		Nicknames:    []string{"로봇", "리코쳇", "ricochet"},
	},
	grid.Any("D", grid.Wall),
	grid.Any(".", grid.Floor),
	grid.One('R', grid.Start),
	grid.One('G', grid.Exit),
)

var robotSurface = search.Surface{'D': search.StopBefore, grid.Edge: search.StopBefore}

const (
	slidOverVisited = "slid_over_visited"
	passingWins     = "passing_wins"
	edgeDoesNotStop = "edge_does_not_stop"
	slideOvershoots = "slide_overshoots"
)

var robotKit = kit.Kit{
	Spellings: []*grid.Spelling{programmers169199},
	Reference: referenceRobot,
	Mistakes: []kit.Mistake{
		{Name: slidOverVisited, OrderDependent: true},
		{Name: passingWins},
		{Name: edgeDoesNotStop},
		{Name: slideOvershoots},
	},
	MaxCells: 100 * 100,
	Examples: []string{"R..#. ..... #.... ..#.. .G..."},
	Traps: []kit.Trap{
		{Name: "stop_at_obstacle", Rows: "RG# ### ###"},
		{Name: "stop_at_edge", Rows: "R.. ... ..G"},
		{Name: "passes_goal", Rows: "RG. ... ..."},
		{Name: "stop_where_passed", Rows: "R.G.. ..... ..... ..... .#..."},
		{Name: "goal_in_the_open", Rows: "R.... ..... ..G.. ..... ....."},
		{Name: "wide", Rows: "R...G# ...... ......"},
		{Name: "tall", Rows: "R.. ... ... ... G.. #.."},
		{Name: "no_way", Rows: "R#. #.. ..G"},
	},
	Random: func(b *kit.Builder) {
		b.Sprinkle('#', b.Pick(50, 100, 200, 300))
		placeRobot(b, b.Pick(0, 1, 2, 4, 8))
	},
	Instructive: func(r *grid.Result) bool {
		return takesManySlides(r) && (r.Outcome == grid.Escaped || r.Passed)
	},
	OpenGrid: func(b *kit.Builder) {
		lattice(b, 'G')
		b.Set(kit.At(0, 0), 'R')
	},
	WorstCases: []kit.Shape{
		{Name: "rubble", Draw: func(b *kit.Builder) {
			b.Sprinkle('#', 200)
			placeRobot(b, 100)
		}},
		{Name: "stairs", Draw: func(b *kit.Builder) {
			b.Set(stairs(b, '.'), 'G')
			b.Set(kit.At(1, 1), 'R')
		}},
	},
}

func referenceRobot(p *kit.Program) string {
	return p.Verdict(kit.TimeTo(p.Exit(), searchFromStart(p, robotSlide(p))))
}

// robotSlide returns the move of one slide.
func robotSlide(p *kit.Program) kit.Move {
	passed := p.NewTable()
	return func(from kit.State, step kit.Point, _ int) (kit.State, bool) {
		stop, next := from.Cell, from.Cell.Plus(step)
		for p.Bounds.Has(next) && p.Open(next) {
			passed.Set(stop, 0)
			if p.At(next) == 'G' && p.Makes(passingWins) {
				return kit.State{Cell: next}, true
			}
			stop, next = next, next.Plus(step)
		}
		atEdge := !p.Bounds.Has(next)
		switch {
		case p.Makes(slideOvershoots) && atEdge:
			p.RiskCrash()
			return from, false
		case p.Makes(slideOvershoots):
			return kit.State{Cell: next}, true
		case p.Makes(edgeDoesNotStop) && atEdge:
			return from, false
		case p.Makes(slidOverVisited) && passed.At(stop) != kit.Never:
			return from, false
		default:
			return kit.State{Cell: stop}, true
		}
	}
}

// placeRobot puts R anywhere, and G on the furthest of so many random cells
// where R can stop. With no tries, G goes anywhere.
func placeRobot(b *kit.Builder, tries int) {
	start := b.Put('R')
	program := b.Program()
	slides := program.Times([]kit.Point{start}, robotSlide(program))
	goal := b.OtherCell(start)
	stops := slices.DeleteFunc(b.Find('.'), func(c kit.Point) bool { return slides.At(c) == kit.Never })
	for range min(tries, len(stops)) {
		c := stops[b.Rand.IntN(len(stops))]
		if slides.At(c) > slides.At(goal) {
			goal = c
		}
	}
	b.Set(goal, 'G')
}
