package search

import (
	"slices"
	"sync"

	"mazebot/internal/grid"
)

// BreakRules say when a runner may enter a wall.
type BreakRules struct {
	Allowed int // how many walls, up to 11
	// ByDayOnly allows it only in the first move, the third and so on. A runner who
	// comes to a wall at night waits for one move.
	ByDayOnly bool
}

// waitsAt reports whether a wall cannot be entered in the move with this number, counted from 1.
func (r BreakRules) waitsAt(move int) bool { return r.ByDayOnly && move%2 == 0 }

// Break finds a shortest route to the exit that enters no more walls than the rules
// allow, and of those one that enters the fewest.
func Break(b *grid.Board, rules BreakRules) *grid.Solution {
	search := newWallBreakBFS(b, rules)
	exit := b.Exit()
	strength := search.runTo(exit)
	for search.alive() {
		search.advance()
	}

	s := &grid.Solution{Trace: grid.Trace{Runner: search.times, Round: search.times}}
	s.Result.Allowed = rules.Allowed
	s.Trace.States = sync.OnceValues(func() ([]grid.Layer, int) { return layersByWallsBroken(b, rules) })
	if strength == 0 {
		s.Result.Outcome = grid.NoWay
		s.Result.Needed = FewestWalls(b)
		return s
	}
	steps := search.traceBack(b, exit, strength)
	s.Trace.Route = withWaits(b, steps, rules)
	s.Result.Time = len(s.Trace.Route)
	s.Result.Exit = b.Cell(exit)
	s.Result.Broken = wallsOn(b, steps)
	return s
}

// A wallBreakBFS is the breadth-first search of a runner who may break a few walls.
// The runner's strength is the number of walls that may still be broken, plus one.
//
// Reaching a cell later is useful only with more strength. So instead of a table
// for each number of walls broken, the search keeps one word for each cell.
type wallBreakBFS struct {
	rules    BreakRules
	cells    []cellState // by index in the board
	stride   int
	frontier []arrival
	spare    []arrival // a buffer for the next frontier
	waiting  []arrival // the runners who enter a wall in the next move, having waited in this one

	time  int32      // of the frontier, plus one
	times grid.Times // of each cell's first visit
}

// A cellState holds, from its lowest bit: the strength that a runner must exceed
// to enter the cell (4 bits), two flags, and then for each strength the direction
// of the step by which the cell was entered (2 bits each).
type cellState uint32

const (
	strengthMask cellState = 1<<4 - 1
	wallFlag     cellState = 1 << 4
	enteredFlag  cellState = 1 << 5

	directionsShift = 6
)

// wallCost returns 1 for a wall, and 0 for any other cell.
func (c cellState) wallCost() cellState { return c & wallFlag / wallFlag }

// An arrival is a runner on the frontier, with the strength left after entering the cell.
type arrival struct {
	at       int32
	strength cellState
}

func newWallBreakBFS(b *grid.Board, rules BreakRules) *wallBreakBFS {
	s := &wallBreakBFS{
		rules:  rules,
		cells:  make([]cellState, len(b.Cells)),
		stride: b.Stride(),
		time:   1,
		times:  make(grid.Times, len(b.Cells)),
	}
	var initial [256]cellState
	initial[b.Spelling.Wall] = wallFlag | 1
	initial[grid.Edge] = strengthMask // no runner is stronger than this
	for at := range s.cells {
		s.cells[at] = initial[b.Cells[at]]
	}

	start := b.Start()
	strength := cellState(rules.Allowed + 1)
	s.times[start] = 1
	s.cells[start] = enteredFlag | strength
	s.frontier = []arrival{{int32(start), strength}}
	return s
}

func (s *wallBreakBFS) alive() bool { return len(s.frontier)+len(s.waiting) > 0 }

// advance moves the frontier one step.
func (s *wallBreakBFS) advance() {
	s.time++
	cells, stride := s.cells, s.stride
	next := s.spare[:0]
	next = append(next, s.waiting...)
	enter := func(at int, strength, direction cellState) {
		if uint(at) >= uint(len(cells)) {
			return
		}
		old := cells[at]
		if strength <= old&strengthMask {
			return
		}
		cells[at] = old&^strengthMask | enteredFlag | strength | direction<<((directionsShift+2*strength)%32)
		next = append(next, arrival{int32(at), strength - old.wallCost()})
		if old&enteredFlag == 0 {
			s.times[at] = s.time
		}
	}
	for _, a := range s.frontier {
		at := int(a.at)
		enter(at-stride, a.strength, 0)
		enter(at+stride, a.strength, 1)
		enter(at-1, a.strength, 2)
		enter(at+1, a.strength, 3)
	}
	s.frontier, s.spare = next, s.frontier
	s.waiting = s.waiting[:0]
	if s.rules.waitsAt(int(s.time) - 1) {
		s.delayBreaks()
	}
}

// delayBreaks makes the runners who have just entered a wall do so one move later instead.
func (s *wallBreakBFS) delayBreaks() {
	onFloor := s.frontier[:0]
	for _, a := range s.frontier {
		if s.cells[a.at]&wallFlag == 0 {
			onFloor = append(onFloor, a)
			continue
		}
		s.waiting = append(s.waiting, a)
		if s.times[a.at] == s.time {
			s.times[a.at]++
		}
	}
	s.frontier = onFloor
}

// runTo advances until a cell is entered, and returns the greatest strength with
// which it was entered in that step, or 0 if it never is.
func (s *wallBreakBFS) runTo(at int) cellState {
	for s.cells[at]&enteredFlag == 0 && s.alive() {
		s.advance()
	}
	return s.cells[at] & strengthMask
}

// traceBack returns the steps by which a cell was first entered with a strength, without any waits.
func (s *wallBreakBFS) traceBack(b *grid.Board, at int, strength cellState) []grid.Direction {
	offsets := b.Offsets()
	start := b.Start()
	route := make([]grid.Direction, 0, s.times.At(at))
	for at != start {
		d := s.cells[at] >> (directionsShift + 2*strength) & 3
		route = append(route, grid.Directions[d])
		at -= offsets[d]
		strength += s.cells[at].wallCost()
	}
	slices.Reverse(route)
	return route
}

// withWaits returns a route from the start with a wait before each wall that the rules make it wait for.
func withWaits(b *grid.Board, steps []grid.Direction, rules BreakRules) []grid.Direction {
	if !rules.ByDayOnly {
		return steps
	}
	route := make([]grid.Direction, 0, len(steps)+rules.Allowed)
	for c, d := range grid.Follow(b.Cell(b.Start()), steps) {
		if b.Cells[b.Index(c.Step(d))] == b.Spelling.Wall && rules.waitsAt(len(route)+1) {
			route = append(route, grid.Wait)
		}
		route = append(route, d)
	}
	return route
}

// layersByWallsBroken returns the textbook's table of times for each number of
// walls broken, which is what people print from their own programs.
func layersByWallsBroken(b *grid.Board, rules BreakRules) (layers []grid.Layer, omitted int) {
	kept := min(rules.Allowed+1, max(grid.MaxLayerCells/len(b.Cells), 1))
	enter := func(symbol byte, broken int) (int, bool) {
		if symbol == b.Spelling.Wall {
			broken++
		}
		return broken, broken < kept
	}
	waits := func(symbol byte, move int) bool { return symbol == b.Spelling.Wall && rules.waitsAt(move) }
	byState := timesByState(b, kept, enter, waits)
	for broken, times := range byState {
		if times == nil {
			return layers, 0
		}
		layer := grid.NewLayer(b, times, broken, "")
		if rules.ByDayOnly && broken+1 < kept {
			layer = grid.WithWaits(layer, waitsForWall(b, rules, times, byState[broken+1]))
		}
		layers = append(layers, layer)
	}
	return layers, rules.Allowed + 1 - kept
}

// waitsForWall returns a function that reports whether the runner on a cell waits, and
// then breaks a wall beside it. It takes the times before that break, and after it.
func waitsForWall(b *grid.Board, rules BreakRules, before, after grid.Times) func(at int) bool {
	offsets := b.Offsets()
	return func(at int) bool {
		reached := before.At(at)
		if reached == grid.Never || !rules.waitsAt(reached+1) {
			return false
		}
		return slices.ContainsFunc(offsets[:], func(offset int) bool {
			beside := at + offset
			return b.Inside(beside) && b.Cells[beside] == b.Spelling.Wall && after.At(beside) == reached+2
		})
	}
}

// wallsOn returns the walls that a route from the start goes through. It counts
// them first, since a slice that grows to millions of cells leaves several times
// its size as garbage.
func wallsOn(b *grid.Board, route []grid.Direction) []grid.Cell {
	steps := grid.Follow(b.Cell(b.Start()), route)
	isWall := func(c grid.Cell) bool { return b.Cells[b.Index(c)] == b.Spelling.Wall }
	count := 0
	for c := range steps {
		if isWall(c) {
			count++
		}
	}
	if count == 0 {
		return nil
	}
	walls := make([]grid.Cell, 0, count)
	for c := range steps {
		if isWall(c) {
			walls = append(walls, c)
		}
	}
	return walls
}
