package search

import "mazebot/internal/grid"

// An enterFunc returns the runner's state after entering a cell that holds a
// symbol, and reports whether that is allowed.
type enterFunc func(symbol byte, state int) (next int, ok bool)

// A node is a cell in one state.
type node struct{ at, state int }

// timesByState is the breadth-first search over cells and states, from the start
// in state 0. It returns the times in each state, which are nil for a state that
// is never reached. waits, if not nil, reports whether a move with this number onto
// a symbol has to be put off by one.
func timesByState(b *grid.Board, states int, enter enterFunc, waits func(symbol byte, move int) bool) []grid.Times {
	times := make([]grid.Times, states)
	var current, next, afterNext []node
	reach := func(n node, time int, queue *[]node) {
		if times[n.state] == nil {
			times[n.state] = make(grid.Times, len(b.Cells))
		}
		if times[n.state][n.at] == 0 {
			times[n.state].Set(n.at, time)
			*queue = append(*queue, n)
		}
	}
	reach(node{b.Start(), 0}, 0, &next)
	for time := 1; len(next)+len(afterNext) > 0; time++ {
		current, next, afterNext = next, afterNext, current[:0]
		for _, from := range current {
			for _, offset := range b.Offsets() {
				at := from.at + offset
				if !b.Inside(at) {
					continue
				}
				state, ok := enter(b.Cells[at], from.state)
				switch {
				case !ok:
				case waits != nil && waits(b.Cells[at], time):
					reach(node{at, state}, time+1, &afterNext)
				default:
					reach(node{at, state}, time, &next)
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

// earliestOf returns each cell's least time over all states.
func earliestOf(byState []grid.Times) grid.Times {
	earliest := make(grid.Times, len(byState[0]))
	for _, times := range byState {
		for at, time := range times {
			if time != 0 && (earliest[at] == 0 || time < earliest[at]) {
				earliest[at] = time
			}
		}
	}
	return earliest
}
