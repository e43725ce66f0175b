package search

import (
	"sync"

	"mazebot/internal/grid"
)

// Break finds a shortest route to the exit that enters at most so many walls, up
// to 11, and of those one that enters the fewest.
func Break(b *grid.Board, allowed int) *grid.Solution {
	search := newWallBreakBFS(b, allowed)
	exit := b.Exit()
	strength := search.runTo(exit)
	for len(search.frontier) > 0 {
		search.advance()
	}

	s := &grid.Solution{Trace: grid.Trace{Runner: search.times, Round: search.times}}
	s.Result.Allowed = allowed
	s.Trace.States = sync.OnceValues(func() ([]grid.Layer, int) { return layersByWallsBroken(b, allowed) })
	if strength == 0 {
		s.Result.Outcome = grid.NoWay
		s.Result.Needed = FewestWalls(b)
		return s
	}
	s.Trace.Route = search.traceBack(b, exit, strength)
	s.Result.Time = len(s.Trace.Route)
	s.Result.Exit = b.Cell(exit)
	s.Result.Broken = wallsOn(b, s.Trace.Route)
	return s
}

// A wallBreakBFS is the breadth-first search of a runner who may break a few walls.
// The runner's strength is the number of walls that may still be broken, plus one.
//
// Reaching a cell later is useful only with more strength. So instead of a table
// for each number of walls broken, the search keeps one word for each cell.
type wallBreakBFS struct {
	cells    []cellState // by index in the board
	stride   int
	frontier []arrival
	spare    []arrival // a buffer for the next frontier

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

func newWallBreakBFS(b *grid.Board, allowed int) *wallBreakBFS {
	s := &wallBreakBFS{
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
	strength := cellState(allowed + 1)
	s.times[start] = 1
	s.cells[start] = enteredFlag | strength
	s.frontier = []arrival{{int32(start), strength}}
	return s
}

// advance moves the frontier one step.
func (s *wallBreakBFS) advance() {
	s.time++
	cells, stride := s.cells, s.stride
	next := s.spare[:0]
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
}

// runTo advances until a cell is entered, and returns the greatest strength with
// which it was entered in that step, or 0 if it never is.
func (s *wallBreakBFS) runTo(at int) cellState {
	for s.cells[at]&enteredFlag == 0 && len(s.frontier) > 0 {
		s.advance()
	}
	return s.cells[at] & strengthMask
}

// traceBack returns the route by which a cell was first entered with a strength.
func (s *wallBreakBFS) traceBack(b *grid.Board, at int, strength cellState) []grid.Direction {
	offsets := b.Offsets()
	route := make([]grid.Direction, s.times.At(at))
	for step := len(route) - 1; step >= 0; step-- {
		d := s.cells[at] >> (directionsShift + 2*strength) & 3
		route[step] = grid.Directions[d]
		at -= offsets[d]
		strength += s.cells[at].wallCost()
	}
	return route
}

// layersByWallsBroken returns the textbook's table of times for each number of
// walls broken, which is what people print from their own programs.
func layersByWallsBroken(b *grid.Board, allowed int) (layers []grid.Layer, omitted int) {
	kept := min(allowed+1, max(grid.MaxLayerCells/len(b.Cells), 1))
	enter := func(symbol byte, broken int) (int, bool) {
		if symbol == b.Spelling.Wall {
			broken++
		}
		return broken, broken < kept
	}
	for broken, times := range timesByState(b, kept, enter) {
		if times == nil {
			return layers, 0
		}
		layers = append(layers, grid.NewLayer(b, times, broken, ""))
	}
	return layers, allowed + 1 - kept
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
