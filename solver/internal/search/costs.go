package search

import (
	"slices"

	"mazebot/internal/grid"
)

// CheapestWalk finds a route of single steps to the exit whose cells' digits have the
// least sum, both ends included. Its rounds are those sums.
//
// It is Dijkstra's search with a queue for each of the next ten sums. A cell costs the
// same from every side, so the first sum that it is given is its least.
func CheapestWalk(b *grid.Board) *grid.Solution {
	costs := make(grid.Times, len(b.Cells))
	lastStep := make([]uint8, len(b.Cells)) // indexes into grid.Directions
	offsets := b.Offsets()
	var queues [10][]int32
	waiting := 0
	push := func(at, costBefore int) {
		cost := costBefore + int(b.Cells[at]-'0')
		costs.Set(at, cost)
		queues[cost%10] = appendDoubling(queues[cost%10], int32(at))
		waiting++
	}

	start, exit := b.Start(), b.Exit()
	push(start, 0)
	for cost := 0; waiting > 0; cost++ {
		queue := &queues[cost%10]
		for head := 0; head < len(*queue); head++ { //nolint:intrange // a cell that costs 0 joins this same queue
			from := int((*queue)[head])
			for d, offset := range &offsets {
				if at := from + offset; b.Inside(at) && costs[at] == 0 {
					lastStep[at] = uint8(d)
					push(at, cost)
				}
			}
		}
		waiting -= len(*queue)
		*queue = (*queue)[:0]
	}

	var route []grid.Direction
	for at := exit; at != start; at -= offsets[lastStep[at]] {
		route = appendDoubling(route, grid.Directions[lastStep[at]])
	}
	slices.Reverse(route)
	return &grid.Solution{
		Result: grid.Result{Time: costs.At(exit), Exit: b.Cell(exit)},
		Trace:  grid.Trace{Route: route, Runner: costs, Round: costs},
	}
}
