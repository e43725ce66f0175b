package search

import (
	"slices"

	"mazebot/internal/grid"
)

// Moves are the rules of a runner who has moves of any kind, each of which takes one
// round, and a state that is a small number, such as how often something has been used.
type Moves struct {
	Directions []grid.Direction
	States     int // the runner starts in state 0
	// Next returns the state after a move in a direction onto a symbol, and reports
	// whether the move is allowed. Nil allows every move, and keeps the state.
	Next func(d grid.Direction, symbol byte, state int) (next int, ok bool)
}

// Shortest finds a route to the exit with the fewest moves, and of those one that ends
// in the lowest state. It is the plain breadth-first search, which keeps a table for
// each state, so a problem with many states needs a MaxCells. If there are several
// states, each is one of the result's layers, with the state as its Broken.
func Shortest(b *grid.Board, moves Moves) *grid.Solution {
	if moves.Next == nil {
		moves.Next = func(_ grid.Direction, _ byte, state int) (int, bool) { return state, true }
	}
	times := moves.times(b)
	earliest := earliestOf(times)
	s := &grid.Solution{Trace: grid.Trace{Runner: earliest, Round: earliest}}
	if moves.States > 1 {
		var layers []grid.Layer
		for state, inState := range times {
			if inState != nil {
				layers = append(layers, grid.NewLayer(b, inState, state, ""))
			}
		}
		s.Trace.States = func() ([]grid.Layer, int) { return layers, 0 }
	}

	exit := b.Exit()
	if earliest.At(exit) == grid.Never {
		s.Result.Outcome = grid.NoWay
		return s
	}
	s.Result.Time = earliest.At(exit)
	s.Result.Exit = b.Cell(exit)
	state := slices.IndexFunc(times, func(t grid.Times) bool { return t.At(exit) == s.Result.Time })
	s.Trace.Route = make([]grid.Direction, s.Result.Time)
	n := node{exit, state}
	for step := s.Result.Time - 1; step >= 0; step-- {
		n, s.Trace.Route[step] = moves.predecessor(b, times, n)
	}
	return s
}

// times returns when each cell is reached in each state, or nil for a state that never is.
func (m Moves) times(b *grid.Board) []grid.Times {
	times := make([]grid.Times, max(m.States, 1))
	var current, next []node
	reach := func(n node, time int) {
		if times[n.state] == nil {
			times[n.state] = make(grid.Times, len(b.Cells))
		}
		if times[n.state][n.at] == 0 {
			times[n.state].Set(n.at, time)
			next = append(next, n)
		}
	}
	reach(node{b.Start(), 0}, 0)
	for time := 1; len(next) > 0; time++ {
		current, next = next, current[:0]
		for _, from := range current {
			cell := b.Cell(from.at)
			for _, d := range m.Directions {
				to := cell.Step(d)
				if !b.Contains(to) {
					continue
				}
				at := b.Index(to)
				if state, ok := m.Next(d, b.Cells[at], from.state); ok {
					reach(node{at, state}, time)
				}
			}
		}
	}
	return times
}

// predecessor returns the node before n on a shortest route, and the move from there to n.
func (m Moves) predecessor(b *grid.Board, times []grid.Times, n node) (node, grid.Direction) {
	to := b.Cell(n.at)
	for _, d := range m.Directions {
		offset := grid.Cell{}.Step(d)
		from := grid.Cell{Row: to.Row - offset.Row, Col: to.Col - offset.Col}
		if !b.Contains(from) {
			continue
		}
		for state := range times {
			if times[state].At(b.Index(from)) != times[n.state].At(n.at)-1 {
				continue
			}
			if next, ok := m.Next(d, b.Cells[n.at], state); ok && next == n.state {
				return node{b.Index(from), state}, d
			}
		}
	}
	panic("search: a node that was reached has no predecessor")
}
