package problems

import (
	"iter"

	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
)

// The mistakes in racing a hazard that spreads, by their names in fire.
const (
	unreachedBurns   = "unreached_burns"
	firstFireOnly    = "first_fire_only"
	lastFireOnly     = "last_fire_only"
	fireTieAllowed   = "fire_tie_allowed"
	borderStart      = "border_start"
	oneItemPerMinute = "one_item_per_minute"
	fireThroughWalls = "fire_through_walls"
	unmarkedFires    = "unmarked_fires"
	sharedCounter    = "shared_counter"
)

// race finds when the hazard is in each cell, and then searches for the runner.
// The hazard cannot enter the cells that hold the symbol shelter.
func race(p *kit.Program, shelter byte) iter.Seq2[kit.State, int] {
	sources := p.Input.Find(p.Spelling.Hazard)
	switch {
	case len(sources) == 0:
	case p.Makes(firstFireOnly):
		sources = sources[:1]
	case p.Makes(lastFireOnly):
		sources = sources[len(sources)-1:]
	}
	p.Quirks = kit.Quirks{TimePerItem: p.Makes(oneItemPerMinute), UnmarkedSources: p.Makes(unmarkedFires)}
	hazard := p.Times(sources, kit.OnFoot(func(c kit.Point, _ int) bool {
		return p.At(c) != shelter && (p.Makes(fireThroughWalls) || p.Open(c))
	}))

	p.Quirks.UnmarkedSources, p.Quirks.TimePerPush = false, p.Makes(sharedCounter)
	return p.Explore([]kit.Point{p.Start()}, kit.OnFoot(func(c kit.Point, time int) bool {
		burns := hazard.At(c)
		safe := time < burns || burns == kit.Never && !p.Makes(unreachedBurns) || time == burns && p.Makes(fireTieAllowed)
		return p.Open(c) && p.At(c) != p.Spelling.Hazard && (safe || p.At(c) == shelter)
	}))
}

// noShelter is a symbol that no program finds, even outside its input.
const noShelter = grid.Edge

// atBorder reports whether a program sees that the runner has come to the border.
func atBorder(p *kit.Program, c kit.Point, time int) bool {
	return (p.Bounds.OnBorder(c) || !p.Bounds.Has(c)) && (time > 0 || !p.Makes(borderStart))
}

// closeRace is the Twist of a race to one exit.
func closeRace(r *grid.Result) bool {
	if r.Outcome == grid.NoWay || r.HazardTime(r.Gate) == grid.Never {
		return false
	}
	lead := r.HazardTime(r.Gate) - r.RunnerTime(r.Gate)
	return lead == 0 || lead == 1
}

// A cast is the symbols with which to draw a race. An exit of bare floor is a gap in the border.
type cast struct{ runner, hazard, exit byte }

// room has the hazard at the runner's heels, all across the grid.
func (c cast) room(s *kit.Sketch) {
	s.Enclose('#')
	s.Set(kit.At(1, 1), c.hazard)
	s.Set(kit.At(2, 2), c.runner)
	s.Set(kit.At(s.Rows-2, s.Cols-1), c.exit)
}

// shapes returns the worst cases when walls stop the hazard.
func (c cast) shapes() []kit.Shape {
	return []kit.Shape{
		{Name: "field", Draw: func(s *kit.Sketch) {
			s.Set(kit.At(0, 0), c.hazard)
			s.Set(kit.At(s.Rows/2, s.Cols/2), c.runner)
			s.Set(s.Last(), c.exit)
		}},
		{Name: "snake", Draw: func(s *kit.Sketch) {
			s.Set(s.Snake(), c.exit)
			s.Set(kit.At(1, 1), c.hazard)
			s.Set(kit.At(1, 3), c.runner)
		}},
		{Name: "crowd", Draw: func(s *kit.Sketch) {
			runner := kit.At(s.Rows-max(s.Rows/50, 2), s.Cols/2)
			s.Sprinkle(c.hazard, 500)
			s.Square(runner, max(s.Rows/20, 4), '.')
			s.Set(runner, c.runner)
			s.Set(kit.At(s.Rows-1, runner.Col), c.exit)
		}},
		{Name: "sealed", Draw: func(s *kit.Sketch) {
			s.Enclose('#')
			s.Set(kit.At(1, 1), c.runner)
			s.Set(s.Last(), c.exit)
		}},
		{Name: "tree", Draw: func(s *kit.Sketch) {
			s.Set(s.Tree(), c.runner)
			s.Set(s.Last(), c.exit)
		}},
	}
}

// toBorder draws a random race that leaves few ways out: with an open border,
// most runs end at once.
func (c cast) toBorder(s *kit.Sketch) {
	s.LayWalls()
	start := s.Anywhere()
	if min(s.Rows, s.Cols) > 2 && s.Chance(900) {
		start = s.Within()
		if s.Chance(750) {
			s.Enclose('#')
			openDoors(s, 1+s.Rand.IntN(3))
		}
	}
	s.Set(start, c.runner)
	distances, exit := s.Distances(start, '#'), start
	for _, at := range s.Find('.') {
		if s.OnBorder(at) && distances.At(at) != kit.Never && (exit == start || distances.At(at) < distances.At(exit)) {
			exit = at
		}
	}
	s.PlaceHazards(c.hazard, distances.At(exit), s.Distances(exit, '#'))
}

// openDoors makes gaps in the border, each with floor behind it.
func openDoors(s *kit.Sketch, doors int) {
	for range doors {
		c, step := s.Within(), kit.Steps[s.Rand.IntN(len(kit.Steps))]
		for !s.OnBorder(c.Plus(step)) {
			c = c.Plus(step)
		}
		s.Set(c, '.')
		s.Set(c.Plus(step), '.')
	}
}
