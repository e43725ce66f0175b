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

// raceBFS models the usual solution of a race. It finds when the hazard reaches each
// cell, and then returns the search for the runner. The hazard cannot enter the cells
// that hold the symbol shelter.
func raceBFS(p *kit.Program, shelter byte) iter.Seq2[kit.State, int] {
	sources := p.Input.Find(p.Spelling.Hazard)
	switch {
	case len(sources) == 0:
	case p.Makes(firstFireOnly):
		sources = sources[:1]
	case p.Makes(lastFireOnly):
		sources = sources[len(sources)-1:]
	}
	p.Bugs = kit.SearchBugs{TimePerItem: p.Makes(oneItemPerMinute), UnmarkedSources: p.Makes(unmarkedFires)}
	hazard := p.Times(sources, kit.StepIf(func(c kit.Point, _ int) bool {
		return p.At(c) != shelter && (p.Makes(fireThroughWalls) || p.Open(c))
	}))

	p.Bugs.UnmarkedSources = false
	p.Bugs.TimePerPush = p.Makes(sharedCounter)
	return p.BFS([]kit.Point{p.Start()}, kit.StepIf(func(c kit.Point, time int) bool {
		if !p.Open(c) || p.At(c) == p.Spelling.Hazard {
			return false
		}
		return p.At(c) == shelter || looksSafe(p, time, hazard.At(c))
	}))
}

// looksSafe reports whether a program lets the runner enter a cell, given when
// the runner and the hazard get there.
func looksSafe(p *kit.Program, runnerTime, hazardTime int) bool {
	switch hazardTime {
	case kit.Never:
		return !p.Makes(unreachedBurns)
	case runnerTime:
		return p.Makes(fireTieAllowed)
	default:
		return runnerTime < hazardTime
	}
}

// noShelter tells [raceBFS] that the hazard can enter every cell. No program finds
// this symbol, even outside its input.
const noShelter = grid.Edge

// atBorder reports whether a program sees that the runner has come to the border.
func atBorder(p *kit.Program, c kit.Point, time int) bool {
	return (p.Bounds.OnBorder(c) || !p.Bounds.Has(c)) && (time > 0 || !p.Makes(borderStart))
}

// isCloseRace reports whether a race is a tie, or is won by one step.
func isCloseRace(r *grid.Result) bool {
	if r.Outcome == grid.NoWay || r.HazardTime(r.Gate) == grid.Never {
		return false
	}
	lead := r.HazardTime(r.Gate) - r.RunnerTime(r.Gate)
	return lead == 0 || lead == 1
}

// raceSymbols are the symbols with which a race is drawn. If exit is floor, the
// exit is a gap in the border.
type raceSymbols struct{ runner, hazard, exit byte }

// openGrid draws one room, which the runner must cross with the hazard just behind.
func (symbols raceSymbols) openGrid(b *kit.Builder) {
	b.Enclose('#')
	b.Set(kit.At(1, 1), symbols.hazard)
	b.Set(kit.At(2, 2), symbols.runner)
	b.Set(kit.At(b.Rows-2, b.Cols-1), symbols.exit)
}

// worstCases returns the worst cases when walls stop the hazard.
func (symbols raceSymbols) worstCases() []kit.Shape {
	return []kit.Shape{
		{Name: "field", Draw: func(b *kit.Builder) {
			b.Set(kit.At(0, 0), symbols.hazard)
			b.Set(kit.At(b.Rows/2, b.Cols/2), symbols.runner)
			b.Set(b.Last(), symbols.exit)
		}},
		{Name: "snake", Draw: func(b *kit.Builder) {
			b.Set(b.Snake(), symbols.exit)
			b.Set(kit.At(1, 1), symbols.hazard)
			b.Set(kit.At(1, 3), symbols.runner)
		}},
		{Name: "crowd", Draw: func(b *kit.Builder) {
			runner := kit.At(b.Rows-max(b.Rows/50, 2), b.Cols/2)
			b.Sprinkle(symbols.hazard, 500)
			b.Square(runner, max(b.Rows/20, 4), '.')
			b.Set(runner, symbols.runner)
			b.Set(kit.At(b.Rows-1, runner.Col), symbols.exit)
		}},
		{Name: "sealed", Draw: func(b *kit.Builder) {
			b.Enclose('#')
			b.Set(kit.At(1, 1), symbols.runner)
			b.Set(b.Last(), symbols.exit)
		}},
		{Name: "tree", Draw: func(b *kit.Builder) {
			b.Set(b.Tree(), symbols.runner)
			b.Set(b.Last(), symbols.exit)
		}},
	}
}

// randomRaceToBorder draws a random race. It usually leaves few ways out, since
// with an open border most races end at once.
func (symbols raceSymbols) randomRaceToBorder(b *kit.Builder) {
	b.SparseWalls()
	start := b.AnyCell()
	if min(b.Rows, b.Cols) > 2 && b.Chance(900) {
		start = b.InnerCell()
		if b.Chance(750) {
			b.Enclose('#')
			openDoors(b, 1+b.Rand.IntN(3))
		}
	}
	b.Set(start, symbols.runner)
	distances := b.Distances(start, '#')
	exit := start // until the nearest one is found
	for _, at := range b.Find('.') {
		if !b.OnBorder(at) || distances.At(at) == kit.Never {
			continue
		}
		if exit == start || distances.At(at) < distances.At(exit) {
			exit = at
		}
	}
	b.PlaceHazards(symbols.hazard, distances.At(exit), b.Distances(exit, '#'))
}

// openDoors makes gaps in the border, each with floor behind it.
func openDoors(b *kit.Builder, doors int) {
	for range doors {
		c := b.InnerCell()
		step := kit.Steps[b.Rand.IntN(len(kit.Steps))]
		for !b.OnBorder(c.Plus(step)) {
			c = c.Plus(step)
		}
		b.Set(c, '.')
		b.Set(c.Plus(step), '.')
	}
}
