package problems

import (
	"slices"

	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/search"
)

var robot = grid.Define(grid.Problem{
	Name: "robot", MinSide: 3, MaxSide: 100, Failure: "-1",
	Family: grid.Sliding, Counts: grid.CountsSlides, Lesson: 10,
}, grid.Rules{Solve: func(b *grid.Board) *grid.Proof { return search.Slide(b, &robotSurface, 1) }})

var programmers169199 = declare(grid.Spelling{Problem: robot, Judge: "Programmers", Number: "169199", Argument: grid.StringRows, Limits: assumed}, grid.Details{Title: "리코쳇 로봇", EnglishTitle: "Ricochet Robot"},
	grid.Any("D", grid.Wall), grid.Any(".", grid.Floor), grid.One('R', grid.Start), grid.One('G', grid.Exit))

var robotSurface = search.Surface{'D': search.Brakes, grid.Edge: search.Brakes}

const (
	slidOverVisited = "slid_over_visited"
	passingWins     = "passing_wins"
	edgeDoesNotStop = "edge_does_not_stop"
	slideOvershoots = "slide_overshoots"
)

var robotKit = kit.Kit{
	Spellings: []*grid.Spelling{programmers169199},
	Nicknames: []string{"로봇", "리코쳇", "ricochet"},
	Reference: func(p *kit.Program) string { return p.Verdict(kit.TimeTo(p.Exit(), walk(p, ricochet(p)))) },
	Mistakes: []kit.Mistake{
		{Name: slidOverVisited, AnyOrder: true}, {Name: passingWins}, {Name: edgeDoesNotStop}, {Name: slideOvershoots},
	},
	MaxCells: 100 * 100,
	Example:  "R..#. ..... #.... ..#.. .G...",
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
	Random: func(s *kit.Sketch) {
		s.Sprinkle('#', s.Pick(50, 100, 200, 300))
		placeRobot(s, s.Pick(0, 1, 2, 4, 8))
	},
	Twist: func(r *grid.Result) bool { return manySlides(r) && (r.Outcome == grid.Escaped || r.Passed) },
	Room: func(s *kit.Sketch) {
		lattice(s, 'G')
		s.Set(kit.At(0, 0), 'R')
	},
	Shapes: []kit.Shape{
		{Name: "rubble", Draw: func(s *kit.Sketch) {
			s.Sprinkle('#', 200)
			placeRobot(s, 100)
		}},
		{Name: "stairs", Draw: func(s *kit.Sketch) {
			s.Set(stairs(s, '.'), 'G')
			s.Set(kit.At(1, 1), 'R')
		}},
	},
}

func ricochet(p *kit.Program) kit.Move {
	passed := p.NewTable()
	return func(from kit.State, step kit.Point, _ int) (kit.State, bool) {
		stop, next := from.Point, from.Plus(step)
		for ; p.Bounds.Has(next) && p.Open(next); stop, next = next, next.Plus(step) {
			if passed.Set(stop, 0); p.At(next) == 'G' && p.Makes(passingWins) {
				return kit.State{Point: next}, true
			}
		}
		switch atEdge := !p.Bounds.Has(next); {
		case p.Makes(slideOvershoots) && atEdge:
			p.Risk()
			return from, false
		case p.Makes(slideOvershoots):
			return kit.State{Point: next}, true
		case p.Makes(edgeDoesNotStop) && atEdge, p.Makes(slidOverVisited) && passed.At(stop) != kit.Never:
			return from, false
		default:
			return kit.State{Point: stop}, true
		}
	}
}

// placeRobot puts R anywhere, and G on the furthest of so many of its stops, or
// with none anywhere.
func placeRobot(s *kit.Sketch, tries int) {
	start := s.Put('R')
	model := s.Model()
	slides, goal := model.Times([]kit.Point{start}, ricochet(model)), s.Elsewhere(start)
	stops := slices.DeleteFunc(s.Find('.'), func(c kit.Point) bool { return slides.At(c) == kit.Never })
	for range min(tries, len(stops)) {
		if c := stops[s.Rand.IntN(len(stops))]; slides.At(c) > slides.At(goal) {
			goal = c
		}
	}
	s.Set(goal, 'G')
}
