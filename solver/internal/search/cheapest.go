package search

import (
	"slices"

	"mazebot/internal/grid"
)

// A move returns where a move in grid.Directions[d] ends, or lost, and its cost.
type move func(from, d int) (stop int, cost int32)

// cheapest is Dijkstra's search over moves in a straight line, ordered by cost and
// then by the number of moves. It runs to its end, so that every stop has its
// cost. The tie-break keeps a route from crossing a cell twice along one axis, so
// it can be drawn.
func cheapest(b *grid.Board, try move) *grid.Proof {
	costs, moves, previous := make(grid.Times, len(b.Cells)), make(grid.Times, len(b.Cells)), make([]int32, len(b.Cells))
	rank := func(cost, moves int32) uint64 { return uint64(cost)<<32 | uint64(moves) }

	start, exit := b.Start(), b.Exit()
	costs[start], moves[start] = 1, 1
	var queue radixQueue
	queue.push(rank(1, 1), start)
	for queue.size > 0 {
		key, at := queue.pop()
		if key != rank(costs[at], moves[at]) || at == exit {
			continue
		}
		for d := range grid.Directions {
			stop, price := try(at, d)
			cost, count := costs[at]+price, moves[at]+1
			if stop != lost && (costs[stop] == 0 || rank(cost, count) < rank(costs[stop], moves[stop])) {
				costs[stop], moves[stop], previous[stop] = cost, count, int32(at)
				queue.push(rank(cost, count), stop)
			}
		}
	}

	p := &grid.Proof{Trail: grid.Trail{Runner: costs, Round: moves}}
	if costs[exit] == 0 {
		p.Outcome = grid.NoWay
		return p
	}
	p.Time, p.Exit, p.Slides = costs.At(exit), b.Cell(exit), make([]grid.Slide, moves.At(exit))
	for i, at := len(p.Slides)-1, exit; i >= 0; i, at = i-1, int(previous[at]) {
		from, to := b.Cell(int(previous[at])), b.Cell(at)
		p.Slides[i] = grid.Slide{Direction: heading(from, to), Cells: grid.Manhattan(from, to), Cost: int(costs[at] - costs[previous[at]])}
	}
	for _, s := range p.Slides {
		p.Way = append(p.Way, slices.Repeat([]grid.Direction{s.Direction}, s.Cells)...)
	}
	return p
}

// Slide finds the cheapest slides that end on the exit, each of which costs a fee
// besides its cells.
func Slide(b *grid.Board, surface *Surface, fee int32) *grid.Proof {
	rink, exit, passed := newRink(b, surface), b.Exit(), false
	p := cheapest(b, func(from, d int) (stop int, cost int32) {
		stop, cost = rink.slide(from, d)
		if stop != lost && min(from, stop) < exit && exit < max(from, stop) && (exit-from)%rink.offsets[d] == 0 {
			passed = true
		}
		return stop, cost + fee
	})
	p.Passed = passed && p.Outcome == grid.NoWay
	return p
}

// SlideCost returns the time of [Slide] with no fee. After a slide it tries only
// the two turns: going back ends where sliding the other way in the first place
// would, and costs no less.
func SlideCost(b *grid.Board, surface *Surface) (time int, escaped bool) {
	rink := newRink(b, surface)
	settled := make([]uint64, len(b.Cells)/64+1)
	isSettled := func(at int) bool { return settled[at/64]>>(at%64)&1 != 0 }

	// An entry is twice a cell, plus the axis along which to leave it.
	var queue radixQueue
	leave := func(at, axis int, cost uint64) {
		settled[at/64] |= 1 << (at % 64)
		for d := 2 * axis; d < 2*axis+2; d++ {
			if stop, price := rink.slide(at, d); stop != lost && !isSettled(stop) {
				queue.push(cost+uint64(price), 2*stop+1-axis)
			}
		}
	}
	start, exit := b.Start(), b.Exit()
	leave(start, 0, 0)
	leave(start, 1, 0)
	for queue.size > 0 {
		cost, entry := queue.pop()
		if at := entry / 2; at == exit {
			return int(cost), true
		} else if !isSettled(at) {
			leave(at, entry%2, cost)
		}
	}
	return 0, false
}
