package search

import "mazebot/internal/grid"

// Slide finds the cheapest sequence of slides that ends on the exit. Each slide
// costs a fee, besides what the surface charges for its cells.
func Slide(b *grid.Board, surface *Surface, fee int32) *grid.Solution {
	table := newSlideTable(b, surface)
	exit := b.Exit()
	passesExit := false
	tree := dijkstra(b, func(from, d int) (stop int, cost int32) {
		stop, cost = table.slide(from, d)
		spansExit := stop != noStop && min(from, stop) < exit && exit < max(from, stop)
		if spansExit && (exit-from)%table.offsets[d] == 0 {
			passesExit = true
		}
		return stop, cost + fee
	})

	s := &grid.Solution{Trace: grid.Trace{Runner: tree.costs, Round: tree.moves}}
	if tree.costs.At(exit) == grid.Never {
		s.Result.Outcome = grid.NoWay
		s.Result.Passed = passesExit
		return s
	}
	s.Result.Time = tree.costs.At(exit)
	s.Result.Exit = b.Cell(exit)
	s.Result.Slides = tree.slidesTo(exit)
	s.Trace.Route = stepsOf(s.Result.Slides)
	return s
}

// stepsOf returns a route of slides as single steps.
func stepsOf(slides []grid.Slide) []grid.Direction {
	steps := 0
	for _, slide := range slides {
		steps += slide.Cells
	}
	route := make([]grid.Direction, 0, steps)
	for _, slide := range slides {
		for range slide.Cells {
			route = append(route, slide.Direction)
		}
	}
	return route
}

// SlideCost returns only the cost of [Slide] with no fee. After a slide it tries
// only the two turns: going back ends where sliding the other way in the first
// place would, and costs no less.
func SlideCost(b *grid.Board, surface *Surface) (cost int, escaped bool) {
	table := newSlideTable(b, surface)
	settled := make([]uint64, len(b.Cells)/64+1)
	isSettled := func(at int) bool { return settled[at/64]>>(at%64)&1 != 0 }

	// An entry of the queue is twice a cell's index, plus the axis along which to
	// leave the cell: 0 for up and down, and 1 for left and right.
	var queue radixQueue
	leave := func(at, axis int, cost uint64) {
		settled[at/64] |= 1 << (at % 64)
		for d := 2 * axis; d < 2*axis+2; d++ {
			stop, price := table.slide(at, d)
			if stop != noStop && !isSettled(stop) {
				queue.push(cost+uint64(price), 2*stop+1-axis)
			}
		}
	}
	start, exit := b.Start(), b.Exit()
	leave(start, 0, 0)
	leave(start, 1, 0)
	for queue.size > 0 {
		total, entry := queue.pop()
		at, axis := entry/2, entry%2
		if at == exit {
			return int(total), true
		}
		if !isSettled(at) {
			leave(at, axis, total)
		}
	}
	return 0, false
}
