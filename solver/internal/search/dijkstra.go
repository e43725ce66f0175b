package search

import "mazebot/internal/grid"

// A moveFunc returns where a move in grid.Directions[d] ends, or noStop, and what it costs.
type moveFunc func(from, d int) (stop int, cost int32)

// noStop is the end of a move that is not allowed, or that loses.
const noStop = -1

// A routeTree holds the cheapest route from the start to every cell where a move can end.
type routeTree struct {
	board    *grid.Board
	costs    grid.Times
	moves    grid.Times // the number of moves in the route
	previous []int32    // where its last move begins
}

// dijkstra searches over moves in a straight line, ordered by cost and then by the
// number of moves. It makes no move from the exit, but otherwise runs to its end,
// so that every stop has its cost. The tie-break keeps a route from crossing a cell
// twice along one axis, so that the route can be drawn.
func dijkstra(b *grid.Board, move moveFunc) routeTree {
	costs := make(grid.Times, len(b.Cells))
	moves := make(grid.Times, len(b.Cells))
	previous := make([]int32, len(b.Cells))
	priority := func(cost, moves int32) uint64 { return uint64(cost)<<32 | uint64(moves) }

	start, exit := b.Start(), b.Exit()
	costs[start] = 1
	moves[start] = 1
	var queue radixQueue
	queue.push(priority(1, 1), start)
	for queue.size > 0 {
		key, at := queue.pop()
		if key != priority(costs[at], moves[at]) || at == exit {
			continue
		}
		for d := range grid.Directions {
			stop, price := move(at, d)
			if stop == noStop {
				continue
			}
			cost := costs[at] + price
			count := moves[at] + 1
			if costs[stop] == 0 || priority(cost, count) < priority(costs[stop], moves[stop]) {
				costs[stop] = cost
				moves[stop] = count
				previous[stop] = int32(at)
				queue.push(priority(cost, count), stop)
			}
		}
	}
	return routeTree{board: b, costs: costs, moves: moves, previous: previous}
}

// slidesTo returns the route to a cell, move by move.
func (t routeTree) slidesTo(at int) []grid.Slide {
	slides := make([]grid.Slide, t.moves.At(at))
	for i := len(slides) - 1; i >= 0; i-- {
		previous := int(t.previous[at])
		from, to := t.board.Cell(previous), t.board.Cell(at)
		slides[i] = grid.Slide{
			Direction: heading(from, to),
			Cells:     grid.Manhattan(from, to),
			Cost:      int(t.costs[at] - t.costs[previous]),
		}
		at = previous
	}
	return slides
}
