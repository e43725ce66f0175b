package search

import "mazebot/internal/grid"

// An enterFunc returns the runner's state after entering a cell that holds a
// symbol, and reports whether that is allowed.
type enterFunc func(symbol byte, state int) (next int, ok bool)

// A node is a cell in one state.
type node struct{ at, state int }

// timesByState is the breadth-first search over cells and states, from the start
// in state 0. It returns the times in each state, which are nil for a state that
// is never reached.
func timesByState(b *grid.Board, states int, enter enterFunc) []grid.Times {
	times := make([]grid.Times, states)
	var current, next []node
	reach := func(n node, time int32) {
		if times[n.state] == nil {
			times[n.state] = make(grid.Times, len(b.Cells))
		}
		if times[n.state][n.at] == 0 {
			times[n.state][n.at] = time
			next = append(next, n)
		}
	}
	reach(node{b.Start(), 0}, 1)
	for time := int32(2); len(next) > 0; time++ {
		current, next = next, current[:0]
		for _, from := range current {
			for _, offset := range b.Offsets() {
				at := from.at + offset
				if !b.Inside(at) {
					continue
				}
				if state, ok := enter(b.Cells[at], from.state); ok {
					reach(node{at, state}, time)
				}
			}
		}
	}
	return times
}

// predecessor returns the node before n on a shortest route, and the step from there to n.
func predecessor(b *grid.Board, times []grid.Times, enter enterFunc, n node) (node, grid.Direction) {
	for i, offset := range b.Offsets() {
		from := n.at + offset
		if !b.Inside(from) {
			continue
		}
		for state := range times {
			if times[state].At(from) != times[n.state].At(n.at)-1 {
				continue
			}
			if next, ok := enter(b.Cells[n.at], state); ok && next == n.state {
				return node{from, state}, grid.Directions[i^1]
			}
		}
	}
	panic("search: a node that was reached has no predecessor")
}
